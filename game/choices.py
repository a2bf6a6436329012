"""What the player has chosen, remembered between runs. None of it changes a game's outcome."""

import json
from dataclasses import dataclass

from .logic.record import parse_json, take
from .vault import Vault

FILE, FORMAT = "choices.json", 1


@dataclass
class Choices:
    sound: bool = True
    story: bool = True
    item_animations: bool = True
    end_animations: bool = True
    flashes: bool = True
    aim_first: bool = False
    lesson_offered: bool = False
    name: str = "Player"

    @classmethod
    def load(cls, vault: Vault, *, touch: bool) -> "Choices":
        return vault.load(FILE, cls._parse) or cls(aim_first=touch)

    @classmethod
    def _parse(cls, text: str | bytes) -> "Choices":
        data = parse_json(text, FORMAT)
        return cls(**{key: take(data, key, type(default)) for key, default in vars(cls()).items()})

    def save(self, vault: Vault) -> None:
        vault.save(FILE, json.dumps({"format": FORMAT} | vars(self), indent=1))
