"""Matches as plain text: `judge` reads a record, and `write_record` writes one."""

from referee.record.problems import Flaw, Problem, Unreadable
from referee.record.verdict import Verdict, judge
from referee.record.writing import write_record

__all__ = ["Flaw", "Problem", "Unreadable", "Verdict", "judge", "write_record"]
