"""`make bench`: regmend against the compilers, side by side."""
