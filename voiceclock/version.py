"""Raise this with every release: a newer folder offers to update the icon only if it is higher."""

VERSION = "0.4.0"
