"""The owner's page: the phones at the table, removing one, and who may log what."""

from flask import Blueprint, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from referee.web import fields
from referee.web.access import needs, phone
from referee.web.context import store
from referee.wording.time import ago

blueprint = Blueprint("phones", __name__, url_prefix="/t/<table>/phones")


@blueprint.get("")
@needs("owner")
def page() -> str:
    now, phones = store().database.now(), store().tables.phones(phone().table)
    joined = [(one, ago(now - one.joined)) for one in phones]
    return render_template("joining/phones.html", own=phone(), phones=joined)


@blueprint.post("/remove")
@needs("owner")
def remove() -> ResponseReturnValue:
    if fields.number("phone") == phone().id:
        abort(422, _("This phone cannot remove itself."))
    store().tables.remove_phone(phone().table, fields.number("phone"))
    return redirect(url_for(".page"), 303)


@blueprint.post("/limit")
@needs("owner")
def limit() -> ResponseReturnValue:
    store().tables.set_own_turns_only(phone().table, fields.text("own-turns") == "yes")
    return redirect(url_for(".page"), 303)
