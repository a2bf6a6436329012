"""Game codes: the dealer, the rules and the seed, short enough to read out. docs/formats.md has the layout."""

from contextlib import suppress
from datetime import date
from typing import Any

from ..dealing.dealers import dealer_for
from ..layout import Setup
from ..levels import USUAL_LEVELS
from ..rules import Kind, Rules
from . import code_search
from .code_tables import CODE_TABLES, KINDS, CodeTable

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
SHORT_SEEDS = 32**7  # those that fit the shortest code
SEED_LIMIT = 2**64
LONGEST_TEXT = 20_000  # characters

_SYMBOLS = set(ALPHABET)
_AS_BASE_32 = str.maketrans(ALPHABET, "0123456789ABCDEFGHIJKLMNOPQRSTUV")
_CHECK_PRIME = 32749  # the largest that fits three symbols; no wrong symbol or swapped pair keeps the remainder
_CUSTOM = "Z"
MISTYPED = "That is not a game code. Check it for a wrong or missing letter."


def check_seed(seed: int) -> None:
    if not 0 <= seed < SEED_LIMIT:
        raise ValueError(f"The seed must be from 0 to {SEED_LIMIT - 1}.")


def encode(rules: Rules, seed: int) -> str:
    check_seed(seed)
    dealer = dealer_for(rules).number
    table = CODE_TABLES[dealer]
    named = ALPHABET[table.named.index(rules)] if rules in table.named else _CUSTOM + _pack(rules, table)
    body = _symbols(dealer, 1) + named + _symbols(seed, 7)
    code = body + _check(body)
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def code_of(setup: Setup) -> str | None:
    """None for a board that no code would deal again."""
    dealt = setup.dealer == dealer_for(setup.rules).number and 0 <= setup.seed < SEED_LIMIT
    return encode(setup.rules, setup.seed) if dealt else None


def decode(text: str) -> tuple[Rules, int]:
    """The rules and the seed of the one code in a text. Raises ValueError, with the cause, if there is not just one."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"That is too long to look for a code in: the limit is {LONGEST_TEXT:,} characters.")
    if _passes_check(whole := code_search.symbols_of(text)):
        with suppress(ValueError):
            return _read(whole)
    deals, refusal = set(), MISTYPED
    for code in filter(_passes_check, dict.fromkeys([whole, *code_search.candidates(text)])):
        try:
            deals.add(_read(code))
        except ValueError as error:
            refusal = str(error)
    if len(deals) > 1:
        raise ValueError(f"That holds {len(deals)} different game codes. Give just one.")
    if not deals:
        raise ValueError(refusal)
    return deals.pop()


def _passes_check(code: str) -> bool:
    fits = code_search.SHORTEST <= len(code) <= code_search.LONGEST and set(code) <= _SYMBOLS
    return fits and code[-3:] == _check(code[:-3])


def _read(code: str) -> tuple[Rules, int]:
    body = code[:-3]
    if _number(body[0]) > max(CODE_TABLES):
        raise ValueError("That game code comes from a newer release of Stormsweeper.")
    try:
        table = CODE_TABLES[_number(body[0])]
        if body[1] == _CUSTOM:
            seed_starts = 2 + table.packed_symbols
            rules, seed = _unpack(body[2:seed_starts], table), _number(body[seed_starts:])
        else:
            rules, seed = table.named[_number(body[1])], _number(body[2:])
        if encode(rules, seed).replace("-", "") == code:
            return rules, seed
    except (ValueError, LookupError):
        pass
    raise ValueError(MISTYPED)


def daily(kind: Kind, day: date) -> tuple[Rules, int]:
    """The same board for everyone on one day."""
    return USUAL_LEVELS[kind].rules, int(f"{day:%Y%m%d}{KINDS.index(kind)}")


def _pack(rules: Rules, table: CodeTable) -> str:
    number = KINDS.index(rules.kind)
    for name, radix in table.radixes.items():
        number = number * radix + getattr(rules, name)
    return _symbols(number, table.packed_symbols)


def _unpack(symbols: str, table: CodeTable) -> Rules:
    number = _number(symbols)
    values: dict[str, Any] = {}
    for name, radix in reversed(table.radixes.items()):
        number, value = divmod(number, radix)
        values[name] = bool(value) if radix == 2 else value
    return Rules(kind=KINDS[number], **values)


def _check(body: str) -> str:
    """Makes the whole code leave a remainder of 1. With a remainder of 0, a 0 could be added or dropped unnoticed."""
    return _symbols((1 - _number(body + "000")) % _CHECK_PRIME, 3)


def _symbols(number: int, at_least: int) -> str:
    symbols = ""
    while number or len(symbols) < at_least:
        number, digit = divmod(number, 32)
        symbols = ALPHABET[digit] + symbols
    return symbols


def _number(symbols: str) -> int:
    return int(symbols.translate(_AS_BASE_32) or "0", 32)
