"""The score sheet."""

from flask import Blueprint, render_template

from referee.web.access import needs, saved_match
from referee.web.sheet import sheet_rounds
from referee.wording.games import game_name
from referee.wording.names import side_name
from referee.wording.scores import outcome_text

blueprint = Blueprint("sheet", __name__, url_prefix="/t/<table>/m/<int(max=1000000):number>")


@blueprint.get("/sheet")
@needs("watcher")
def page(number: int) -> str:
    match = saved_match(number).logbook.match
    return render_template(
        "sheet/page.html",
        number=number,
        game=game_name(match.setup.game),
        sides=[side_name(match.setup, side) for side in range(len(match.totals))],
        rounds=sheet_rounds(match),
        match=match,
        outcome=outcome_text(match),
    )
