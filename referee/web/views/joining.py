"""Bringing more phones to a table: the invitation, its links and code, and choosing a seat."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from referee.store import TooMany
from referee.web import fields, security
from referee.web.access import needs, phone, saved_match
from referee.web.context import settings, store
from referee.web.errors import too_many_text
from referee.web.invitations import is_nearby, link, qr_svg
from referee.web.own_turns import is_limited

blueprint = Blueprint("joining", __name__)


@blueprint.get("/j/<secret>")
def by_link(secret: str) -> ResponseReturnValue:
    """The link is exchanged for the cookie, and its secret leaves the address bar."""
    joined = store().tables.join(secret, security.device())
    if joined is None:
        abort(404, _("This link is not valid, or has been replaced. Ask for the new one."))
    big = "?big" if "big" in request.args else ""
    return redirect(url_for("table.page", table=joined.table) + big)


@blueprint.route("/join", methods=["GET", "POST"])
def by_code() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("joining/code.html")
    code = fields.text("code")
    try:
        joined = store().tables.join_by_code(code, security.device(), security.address())
    except TooMany as error:
        return render_template("joining/code.html", code=code, error=too_many_text(error)), 429
    if joined is None:
        message = _("No table has that code. Look at Invite on a phone that is at the table.")
        return render_template("joining/code.html", code=code, error=message), 422
    return redirect(url_for("table.page", table=joined.table), 303)


@blueprint.get("/t/<table>/invite")
@needs("watcher")
def invite() -> str:
    watching = not phone().may_log or "watch" in request.args
    tables, table = store().tables, phone().table
    # A watcher must never learn a link or code that writes.
    links = None if watching else tables.links(table)
    url = link(links.play if links else tables.watch_link(table))
    return render_template(
        "joining/invite.html",
        phone=phone(),
        url=url,
        qr=qr_svg(url),
        code=links and links.code,
        address=settings().public_url,
        nearby=is_nearby(settings().public_url),
    )


@blueprint.get("/t/<table>/seat")
@needs("player")
def seat() -> str:
    players = saved_match().logbook.setup.players
    return render_template("joining/seat.html", players=players, phone=phone())


@blueprint.post("/t/<table>/seat")
@needs("player")
def sit() -> ResponseReturnValue:
    player, players = request.form.get("player") or None, saved_match().logbook.setup.players
    if player is not None and player not in players:
        abort(422, _("Nobody of that name is in this match."))
    if is_limited() and phone().player in players and player != phone().player:
        abort(403, _("At this table each player logs only their own turns."))
    store().tables.sit(phone(), player)
    return redirect(url_for("table.page"), 303)
