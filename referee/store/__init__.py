"""Tables, their phones and their matches, kept in SQLite or PostgreSQL."""

from referee.store.changes import Notice
from referee.store.errors import NoMatch, StoreError, TooMany
from referee.store.house_rules import HouseRules
from referee.store.links import Links
from referee.store.matches import SavedMatch
from referee.store.phones import Phone, Role
from referee.store.store import Store

__all__ = [
    "HouseRules",
    "Links",
    "NoMatch",
    "Notice",
    "Phone",
    "Role",
    "SavedMatch",
    "Store",
    "StoreError",
    "TooMany",
]
