"""Running `referee check` inside the test's own process."""

import argparse

from referee.commands.check import add_arguments, run


def check(*arguments):
    """The exit status."""
    parser = argparse.ArgumentParser()
    add_arguments(parser)
    return run(parser.parse_args(list(map(str, arguments))))
