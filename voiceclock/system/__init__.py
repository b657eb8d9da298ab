"""What hearing and the desktop both need of a computer: workers, downloads and folders."""
