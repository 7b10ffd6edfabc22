"""Choosing this phone's language."""

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from referee.web.language import own_page, remember
from referee.wording.catalogues import LANGUAGES

blueprint = Blueprint("language", __name__)


@blueprint.post("/language")
def choose() -> ResponseReturnValue:
    language = request.form.get("language", "")
    if language not in LANGUAGES:
        abort(422, _("The referee does not speak that language."))
    remember(language)
    return redirect(own_page(request.form.get("back", "")), 303)
