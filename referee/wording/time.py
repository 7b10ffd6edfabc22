"""When something happened. The server does not know a phone's time zone."""

from datetime import UTC, datetime, timedelta

from flask_babel import format_date, format_timedelta
from flask_babel import gettext as _


def ago(seconds: int) -> str:
    if seconds < 60:
        return _("just now")
    return format_timedelta(timedelta(seconds=-seconds), add_direction=True)


def day(at: int) -> str:
    return format_date(datetime.fromtimestamp(at, UTC))
