"""A match on paper: the score sheet's rows, its chart and its CSV, and a table's tally."""
