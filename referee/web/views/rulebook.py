"""The rules: of any game, or as one table plays it."""

from flask import Blueprint, render_template, request

from referee.engine.catalogue import GAMES
from referee.engine.refusals import Refused
from referee.web.access import needs, saved_match
from referee.web.lobby.draft import Draft
from referee.web.lobby.game_list import game_card, game_list
from referee.web.rulebook.page import rules_page
from referee.wording.refusals import refusal_text

blueprint = Blueprint("rulebook", __name__)


@blueprint.get("/rules")
def index() -> str:
    return render_template("rulebook/index.html", games=game_list())


@blueprint.get("/rules/<game>")
def game(game: str) -> str:
    card, allowed = game_card(game), GAMES[game].players
    asked = request.args.get("players", type=int)
    players = asked if asked in allowed else allowed[0]
    draft, too_few_tiles = Draft(game, ("",) * players), ""
    try:
        setup = draft.nameless()
    except Refused as refused:
        too_few_tiles = refusal_text(refused)
        setup = draft.with_rules({"set": str(refused.facts["larger_set"])}).nameless()
    return render_template(
        "rulebook/game.html",
        game=card,
        page=rules_page(setup),
        players=players,
        allowed=allowed,
        too_few_tiles=too_few_tiles,
    )


@blueprint.get("/t/<table>/m/<int:number>/rules")
@needs("watcher")
def at_table(number: int) -> str:
    setup = saved_match(number).logbook.setup
    card = game_card(setup.game)
    return render_template("rulebook/at_table.html", game=card, page=rules_page(setup))
