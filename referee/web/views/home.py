"""The first page."""

from flask import Blueprint, render_template

from referee.web.lobby.game_list import game_card, game_list
from referee.web.lobby.recent import deleted_cards, match_cards
from referee.web.lobby.saved_rules import saved_sets

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    saved = [(rules, game_card(rules.game)) for rules in saved_sets()]
    return render_template(
        "home.html", matches=match_cards(), deleted=deleted_cards(), saved=saved, games=game_list()
    )
