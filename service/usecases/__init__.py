"""What people can do, whichever way they come in."""
