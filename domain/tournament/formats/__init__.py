"""One module for each format: which series it has, and who meets whom."""
