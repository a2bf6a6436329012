"""Game codes: the dealer, the rules and the seed, short enough to read out. docs/formats.md has the layout."""

from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any

from ..dealing.catalogues import daily_seed
from ..dealing.dealers import dealer_for
from ..kinds import Kind
from ..levels import USUAL_LEVELS
from ..rules import Rules
from ..state.setup import Setup
from . import code_search
from .code_symbols import ALPHABET, CHECK_LENGTH, checked_codes, finished, number_of, symbols
from .code_tables import CODE_TABLES, CodeTable

SHORT_SEEDS = 32**7  # those that fit the shortest code
SEED_LIMIT = 2**64

_CUSTOM = "Z"
_KINDS = list(Kind)
MISTYPED = "That is not a game code. Check it for a wrong or missing letter."


def check_seed(seed: int) -> None:
    if not 0 <= seed < SEED_LIMIT:
        raise ValueError(f"The seed must be from 0 to {SEED_LIMIT - 1}.")


def encode(rules: Rules, seed: int) -> str:
    check_seed(seed)
    dealer = dealer_for(rules).number
    table = CODE_TABLES[dealer]
    named = ALPHABET[table.named.index(rules)] if rules in table.named else _CUSTOM + _pack(rules, table)
    return finished(symbols(dealer, 1) + named + symbols(seed, 7))


@lru_cache(maxsize=8)  # a game in hand is asked at every autosave
def code_of(setup: Setup) -> str | None:
    """None for a board that no code would deal again."""
    dealt = setup.dealer == dealer_for(setup.rules).number and 0 <= setup.seed < SEED_LIMIT
    return encode(setup.rules, setup.seed) if dealt else None


def decode(text: str) -> tuple[Rules, int]:
    """The rules and the seed of the one code in a text. Raises ValueError, with the cause, if there is not just one."""
    found = checked_codes(text)
    if (whole := code_search.symbols_of(text)) in found:
        with suppress(ValueError):
            return _read(whole)
    deals, refusal = set(), MISTYPED
    for code in found:
        try:
            deals.add(_read(code))
        except ValueError as error:
            refusal = str(error)
    if len(deals) > 1:
        raise ValueError(f"That holds {len(deals)} different game codes. Give just one.")
    if not deals:
        raise ValueError(refusal)
    return deals.pop()


def _read(code: str) -> tuple[Rules, int]:
    body = code[:-CHECK_LENGTH]
    if number_of(body[0]) > max(CODE_TABLES):
        raise ValueError("That game code comes from a newer release of Stormsweeper.")
    try:
        table = CODE_TABLES[number_of(body[0])]
        if body[1] == _CUSTOM:
            seed_starts = 2 + table.packed_symbols
            rules, seed = _unpack(body[2:seed_starts], table), number_of(body[seed_starts:])
        else:
            rules, seed = table.named[number_of(body[1])], number_of(body[2:])
        if encode(rules, seed).replace("-", "") == code:
            return rules, seed
    except (ValueError, LookupError):
        pass
    raise ValueError(MISTYPED)


def daily(kind: Kind, day: date) -> tuple[Rules, int]:
    """The same board for everyone on one day."""
    return USUAL_LEVELS[kind].rules, daily_seed(kind, day)


def _pack(rules: Rules, table: CodeTable) -> str:
    number = _KINDS.index(rules.kind)
    for name, radix in table.radixes.items():
        number = number * radix + getattr(rules, name)
    return symbols(number, table.packed_symbols)


def _unpack(packed: str, table: CodeTable) -> Rules:
    number = number_of(packed)
    values: dict[str, Any] = {}
    for name, radix in reversed(table.radixes.items()):
        number, value = divmod(number, radix)
        values[name] = bool(value) if radix == 2 else value
    return Rules(kind=_KINDS[number], **values)
