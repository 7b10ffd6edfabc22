"""What each game is called, and the line that says what it is."""

from flask_babel import gettext as _

from referee.engine.catalogue import GAMES, Family
from referee.wording.marks import N_

_GAMES = {
    "muggins": (N_("Muggins"), N_("Score when the ends add up to 5, 10, 15…")),
    "block": (N_("Block"), N_("The plain game: play a tile or pass.")),
    "draw": (N_("Draw"), N_("Stuck? Draw until a tile fits.")),
    "sebastopol": (N_("Sebastopol"), N_("Four arms grow from the top double.")),
    "goat": (N_("Goat"), N_("Pips left in your hand count against you.")),
    "team-goat": (N_("Team Goat"), N_("Goat for two pairs, partners opposite.")),
    "classic": (N_("Classic"), N_("Goat in which every pip is written down.")),
    "donkey": (N_("Donkey"), N_("Goat with a cross and doubles that close.")),
    "team-donkey": (N_("Team Donkey"), N_("Donkey in pairs.")),
    "first-game": (N_("First Game"), N_("Lay all the tiles you can. First out wins.")),
    "blind": (N_("Blind"), N_("Turn up a tile and see if it fits.")),
    "doubles": (N_("Doubles"), N_("Every other tile must be a double.")),
    "partnership": (N_("Partnership"), N_("Two pairs, all tiles dealt, no drawing.")),
    "dominican": (N_("Dominican"), N_("Pairs, with capicúa and pass-around.")),
    "puerto-rican": (N_("Puerto Rican"), N_("Pairs, with big bonuses, to 500.")),
    "cuban": (N_("Cuban"), N_("Pairs, with a double-nine set.")),
    "jamaican": (N_("Jamaican"), N_("Six-love: pairs must win six unanswered.")),
    "all-fives": (N_("All Fives"), N_("Fives score in full, with one spinner.")),
    "fives-and-threes": (N_("Fives and Threes"), N_("The pub game: land exactly on 61.")),
}
_FAMILIES: dict[Family, str] = {
    "block": N_("Block and its relatives"),
    "goat": N_("Goat and Donkey"),
    "beginners": N_("For beginners"),
    "world": N_("Around the world"),
}


def game_name(key: str) -> str:
    return _(_GAMES[key][0])


def game_line(key: str) -> str:
    return _(_GAMES[key][1])


def family_name(family: Family) -> str:
    return _(_FAMILIES[family])


def players_text(key: str) -> str:
    """How many can play, in a few characters."""
    game = GAMES[key]
    least, most = min(game.players), max(game.players)
    if game.rules(most).teams:
        return _("Two pairs") if least == most else _("Two, or two pairs")
    return _("%(least)d to %(most)d players", least=least, most=most)
