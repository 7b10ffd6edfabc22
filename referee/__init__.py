"""A referee for dominoes played with real tiles."""
