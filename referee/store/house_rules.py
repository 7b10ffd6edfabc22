"""Sets of house rules that a phone has saved under a name."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import delete, insert
from sqlmodel import col, select

from referee.engine.setup import name_key
from referee.store.database import Database
from referee.store.keys import digest, number_key
from referee.store.schema import HouseRulesRow


@dataclass(frozen=True, slots=True)
class HouseRules:
    id: int
    name: str
    game: str
    options: Mapping[str, str]


class HouseRulesShelf:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, device: str, name: str, game: str, options: Mapping[str, str]) -> None:
        """Replaces this phone's set of the same name for the same game."""
        owner, key = digest(device), digest(f"{game} {name_key(name)}")
        body = json.dumps({"v": 1, "name": name, "game": game, "options": dict(options)})
        same = (col(HouseRulesRow.device) == owner, col(HouseRulesRow.key) == key)
        with self._database.writing() as connection:
            self._database.lock(connection, owner)
            connection.execute(delete(HouseRulesRow).where(*same))
            connection.execute(insert(HouseRulesRow).values(device=owner, key=key, body=body))

    def of_device(self, device: str) -> list[HouseRules]:
        """The last saved comes first."""
        query = (
            select(HouseRulesRow.id, HouseRulesRow.body)
            .where(HouseRulesRow.device == digest(device))
            .order_by(col(HouseRulesRow.id).desc())
        )
        with self._database.reading() as connection:
            bodies = {id: json.loads(body) for id, body in connection.execute(query)}
        return [
            HouseRules(id, body["name"], body["game"], body["options"])
            for id, body in bodies.items()
        ]

    def delete(self, device: str, id: int) -> None:
        own = col(HouseRulesRow.device) == digest(device)
        with self._database.writing() as connection:
            connection.execute(
                delete(HouseRulesRow).where(own, col(HouseRulesRow.id) == number_key(id))
            )
