"""The rules of dominoes. Pure: standard library only, and no I/O, clock or randomness."""
