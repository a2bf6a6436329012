"""Game codes: the dealer, the rules and the seed, short enough to read out. docs/formats.md has the layout."""

from dataclasses import replace
from datetime import date
from typing import Any

from .deal import DEALER
from .rules import PRESETS, Kind, Rules, preset_name

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
SHORT_SEEDS = 32**7  # those that fit the shortest code
SEED_LIMIT = 2**64

_LOOKALIKES = str.maketrans("OILU", "011V", "-\u2010\u2011\u2012\u2013\u2014")
_CHECK_PRIME = 32749  # the largest that fits three symbols; no wrong symbol or swapped pair keeps the remainder
_NAMED = [replace(rules, fair=fair) for fair in (True, False) for rules in PRESETS.values()]
_CUSTOM = ALPHABET[-1]
_RADIXES = {
    "width": 161,
    "height": 161,
    "mines": 25_600,
    "storm_seconds": 1000,
    "ghosts": 9,
    "freeze_guns": 10,
    "radars": 10,
    "craters": 2,
    "fair": 2,
    "restless": 2,
}
_CUSTOM_SYMBOLS = 11
MISTYPED = "That is not a game code. Check it for a wrong or missing letter."


def check_seed(seed: int) -> None:
    if not 0 <= seed < SEED_LIMIT:
        raise ValueError(f"The seed must be from 0 to {SEED_LIMIT - 1}.")


def encode(rules: Rules, seed: int, dealer: int = DEALER) -> str:
    check_seed(seed)
    named = ALPHABET[_NAMED.index(rules)] if preset_name(rules) else _CUSTOM + _pack(rules)
    body = _symbols(dealer, 1) + named + _symbols(seed, 7)
    code = body + _check(body)
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def decode(text: str) -> tuple[Rules, int]:
    """The rules and the seed. Raises ValueError for a code that is mistyped, or from a newer release."""
    code = "".join(text.split()).upper().translate(_LOOKALIKES)
    body = code[:-3]
    if not 12 <= len(code) <= 40 or set(code) - set(ALPHABET) or code[-3:] != _check(body):
        raise ValueError(MISTYPED)
    if _number(body[0]) > DEALER:
        raise ValueError("That game code comes from a newer release of Stormsweeper.")
    try:
        if body[1] == _CUSTOM:
            rules, seed = _unpack(body[2 : 2 + _CUSTOM_SYMBOLS]), _number(body[2 + _CUSTOM_SYMBOLS :])
        else:
            rules, seed = _NAMED[_number(body[1])], _number(body[2:])
        if encode(rules, seed).replace("-", "") == code:
            return rules, seed
    except (ValueError, IndexError):
        pass
    raise ValueError(MISTYPED)


def daily(kind: Kind, day: date) -> tuple[Rules, int]:
    """The same board for everyone on one day."""
    return PRESETS[f"{kind}-medium"], int(f"{day:%Y%m%d}{list(Kind).index(kind)}")


def _pack(rules: Rules) -> str:
    number = list(Kind).index(rules.kind)
    for name, radix in _RADIXES.items():
        number = number * radix + getattr(rules, name)
    return _symbols(number, _CUSTOM_SYMBOLS)


def _unpack(symbols: str) -> Rules:
    number = _number(symbols)
    values: dict[str, Any] = {}
    for name, radix in reversed(_RADIXES.items()):
        number, value = divmod(number, radix)
        values[name] = bool(value) if radix == 2 else value
    return Rules(kind=list(Kind)[number], **values)


def _check(body: str) -> str:
    """Makes the whole code leave a remainder of 1. With none, a 0 could be added or dropped unnoticed."""
    return _symbols((1 - _number(body + "000")) % _CHECK_PRIME, 3)


def _symbols(number: int, at_least: int) -> str:
    symbols = ""
    while number or len(symbols) < at_least:
        number, digit = divmod(number, 32)
        symbols = ALPHABET[digit] + symbols
    return symbols


def _number(symbols: str) -> int:
    return sum(ALPHABET.index(symbol) << 5 * place for place, symbol in enumerate(reversed(symbols)))
