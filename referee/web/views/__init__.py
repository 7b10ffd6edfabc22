"""The routes, a blueprint for each screen or job."""

from referee.web.views import counting, home, joining, new_match, rounds, sheet, table, turns

BLUEPRINTS = [
    home.blueprint,
    new_match.blueprint,
    joining.blueprint,
    table.blueprint,
    turns.blueprint,
    counting.blueprint,
    rounds.blueprint,
    sheet.blueprint,
]
