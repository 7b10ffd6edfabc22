"""The sets of house rules that this phone has saved."""

from flask import session
from flask_babel import gettext as _
from flask_babel import ngettext

from referee import limits
from referee.engine.catalogue import GAMES
from referee.engine.refusals import Code, Refused
from referee.engine.setup import check_names, name_key
from referee.store import HouseRules
from referee.web.context import store
from referee.web.lobby.draft import Draft
from referee.web.security import device

MOST_SETS = 100


class NotSaved(Exception):
    """Its text tells the player why."""


def saved_sets(game: str | None = None) -> list[HouseRules]:
    """For one game, or for all. The last saved comes first."""
    known = session.get("device")
    sets = store().house_rules.of_device(known) if known else []
    return [saved for saved in sets if saved.game in GAMES and game in (None, saved.game)]


def saved_set(game: str, id: str) -> HouseRules | None:
    return next((saved for saved in saved_sets(game) if str(saved.id) == id), None)


def save_set(draft: Draft, typed_name: str) -> None:
    """A set of the same name is replaced. Raises `NotSaved`."""
    name = _checked_name(typed_name)
    try:
        draft.nameless()
    except Refused:
        raise NotSaved(_("These rules cannot be played yet. Mend them, then save.")) from None
    if not draft.chosen:
        raise NotSaved(_("These are the usual rules. Change one, then save."))
    same = (draft.game, name_key(name))
    if sum((saved.game, name_key(saved.name)) != same for saved in saved_sets()) >= MOST_SETS:
        raise NotSaved(_("This phone has no room for more house rules. Delete some first."))
    store().house_rules.save(device(), name, draft.game, draft.chosen)


def delete_set(game: str, id: str) -> None:
    if saved := saved_set(game, id):
        store().house_rules.delete(device(), saved.id)


def _checked_name(typed: str) -> str:
    try:
        return check_names([typed])[0]
    except Refused as refused:
        if refused.code is not Code.LONG_NAME:
            raise NotSaved(_("Type a name for these rules.")) from None
        too_long = ngettext(
            "Keep the name to %(num)d character.",
            "Keep the name to %(num)d characters.",
            limits.NAME_LENGTH,
        )
        raise NotSaved(too_long) from None
