"""One module for each subcommand of `referee`."""
