"""The score sheet, as a page and as CSV."""

from flask import Blueprint, Response, render_template

from referee.web.access import needs, saved_match
from referee.web.sheet.chart import chart
from referee.web.sheet.rows import sheet_rows
from referee.web.sheet.spreadsheet import as_csv
from referee.web.table.summary import sum_of, summary
from referee.wording.games import game_name
from referee.wording.names import side_name
from referee.wording.scores import outcome_text
from referee.wording.time import day

blueprint = Blueprint("sheet", __name__, url_prefix="/t/<table>/m/<int:number>")


@blueprint.get("/sheet")
@needs("watcher")
def page(number: int) -> str:
    logbook = saved_match(number).logbook
    match, setup = logbook.match, logbook.setup
    rows = sheet_rows(match)
    return render_template(
        "sheet/page.html",
        game=game_name(setup.game),
        date=day(logbook.changes[0].stamp.at),
        sides=[side_name(setup, side) for side in range(len(match.totals))],
        outcome=outcome_text(match),
        rows=rows,
        chart=chart(match, rows),
        rounds=[
            (
                row.number,
                row.round and summary(setup, row.round),
                [sum_of(item, setup) for item in row.items],
            )
            for row in rows
        ],
    )


@blueprint.get("/sheet.csv")
@needs("watcher")
def spreadsheet(number: int) -> Response:
    match = saved_match(number).logbook.match
    headers = {"Content-Disposition": f"attachment; filename={match.setup.game}-{number}.csv"}
    return Response(as_csv(match), mimetype="text/csv", headers=headers)
