"""The running game in either edition: the loop, the ports that it uses, and the one way to start it."""
