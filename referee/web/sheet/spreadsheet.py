"""The score sheet as CSV."""

import csv
import io
import re

from flask_babel import gettext as _

from referee.engine.state import Match
from referee.web.sheet.rows import sheet_rows
from referee.wording.names import side_name
from referee.wording.scores import ending_text, item_text

# Where a spreadsheet would see a formula begin. That includes after a semicolon, at which
# Excel splits cells in much of Europe whatever the quoting.
FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')


def as_csv(match: Match) -> bytes:
    """A line for each side in each round, so that any number of sides has the same columns."""
    setup, file = match.setup, io.StringIO()
    writer = csv.writer(file)
    writer.writerow(
        [_("Round"), _("Ending"), _("Side"), _("Points"), _("Total"), _("Held"), _("How")]
    )
    for row in sheet_rows(match):
        ending = ending_text(row.round, setup) if row.round else ""
        for side, points in enumerate(row.gained):
            how = " | ".join(item_text(item, setup) for item in row.items if item.side == side)
            name, numbers = side_name(setup, side), (points, row.totals[side], row.held[side])
            writer.writerow([row.number, _text(ending), _text(name), *numbers, _text(how)])
    # Without the byte-order mark Excel misreads names in other scripts.
    return file.getvalue().encode("utf-8-sig")


def _text(cell: str) -> str:
    return FORMULA.sub(r"\1'", cell)
