"""The routes, a blueprint for each screen or job."""

from referee.web.views import (
    counting,
    home,
    joining,
    phones,
    results,
    new_match,
    records,
    rounds,
    rulebook,
    sheet,
    table,
    turns,
)

BLUEPRINTS = [
    home.blueprint,
    new_match.blueprint,
    rulebook.blueprint,
    records.blueprint,
    joining.blueprint,
    table.blueprint,
    turns.blueprint,
    counting.blueprint,
    rounds.blueprint,
    sheet.blueprint,
    results.blueprint,
    phones.blueprint,
]
