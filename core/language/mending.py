"""Mending a message's slips. A mended word is believed only where the slip is plain."""

from dataclasses import replace

from core.food.text.english import is_english
from core.language.limits import meaning
from core.language.pieces import Piece, pieces_of, tokens
from core.language.requests import Cookbook
from core.language.roles import JOINS, REFUSALS, THINGS, Role
from core.language.spelling import is_plain_slip, own_words, warning_meant

_LONGEST_TITLE = 16  # words
_MOST_LOOKUPS = 8  # a message with more strange words than this is not a search


def cut(text: str, cookbook: Cookbook) -> list[Piece]:
    """Slips are mended. A mended word stays unknown unless the slip is plain or a title has it."""
    typed = tokens(text)
    pieces = list(pieces_of(typed))
    strange = [piece.said for piece in pieces if piece.role is Role.UNKNOWN]
    if not strange:
        return pieces
    if named := _title_meant(typed, strange, cookbook):
        return _as_dish(list(pieces_of(named)))
    meant = {word: _mended(word, cookbook) for word in strange[:_MOST_LOOKUPS]}
    guessed = {part for word, parts in meant.items() if not _is_sure(word, parts) for part in parts}
    pieces = [
        replace(piece, role=Role.UNKNOWN)
        if len(piece.term.words) == 1 and piece.said in guessed
        else piece
        for piece in pieces_of([part for word in typed for part in meant.get(word, [word])])
    ]
    pieces = _titled(pieces, cookbook) if len(strange) <= _MOST_LOOKUPS else pieces
    as_typed = {
        parts[0]: word for word, parts in meant.items() if parts != [word] and len(parts) == 1
    }
    pieces = [replace(piece, slip=as_typed.get(piece.said, "")) for piece in pieces]
    return [
        piece.as_typed() if piece.role is Role.UNKNOWN or _is_out_of_place(pieces, at) else piece
        for at, piece in enumerate(pieces)
    ]


def _is_out_of_place(pieces: list[Piece], at: int) -> bool:
    """A word between two small ones links the foods of a message, and is no slip for another."""
    if not pieces[at].slip or pieces[at].role not in THINGS or not 0 < at < len(pieces) - 1:
        return False
    has_other = any(p.role is Role.FOOD for p in (*pieces[:at], *pieces[at + 1 :]))
    beside = {pieces[at - 1].role, pieces[at + 1].role}
    return has_other and beside.isdisjoint(THINGS | JOINS | {Role.WITH, Role.STOP})


def _is_sure(word: str, parts: list[str]) -> bool:
    if parts == [warning_meant(word)] and not meaning(parts[0]):
        return True
    return "".join(parts) == word or parts[-1] == "free" or is_plain_slip(word, " ".join(parts))


def _mended(word: str, cookbook: Cookbook) -> list[str]:
    if not _is_slip(word, cookbook):
        return [word]
    warning = warning_meant(word)
    guess = [warning] if warning else cookbook.guess(word) or [word]
    is_whole = len(guess) == 1 or all(p.role is not Role.UNKNOWN for p in pieces_of(guess))
    return guess if is_whole else [word]  # “office” is not “off ice”


def _titled(pieces: list[Piece], cookbook: Cookbook) -> list[Piece]:
    """Strange words are a dish's name if one title has them with every food of the message.

    A large cookbook has almost any word in some title, so beside a food that alone proves nothing.
    """
    strange = [p.said for p in pieces if p.role is Role.UNKNOWN]
    foods = [word for p in pieces if p.role is Role.FOOD for word in p.term.words]
    if not strange or len(foods) > _MOST_LOOKUPS or not all(map(str.isalnum, strange)):
        return pieces
    is_harmless = not foods and REFUSALS.isdisjoint(piece.role for piece in pieces)
    refusals = [word for p in pieces if p.role in REFUSALS for word in p.term.words]
    if cookbook.has_title([*strange, *foods, *refusals]) or (
        is_harmless and all(map(cookbook.uses, strange))
    ):
        return _as_dish(pieces)
    return pieces


def _title_meant(typed: list[str], strange: list[str], cookbook: Cookbook) -> list[str] | None:
    """The message with one slip mended, if it then names a dish and one title has every word."""
    slips = [word for word in strange[:_MOST_LOOKUPS] if _is_slip(word, cookbook)]
    if len(slips) != 1 or not 1 < len(typed) <= _LONGEST_TITLE or warning_meant(slips[0]):
        return None
    for guess in cookbook.near(slips[0]):
        mended = [guess if word == slips[0] else word for word in typed]
        is_name = len(typed) > 2 or any(p.is_dish or p.in_dish for p in pieces_of(mended))
        if is_name and cookbook.has_title([*filter(str.isalnum, mended)]):
            return mended
    return None


def _is_slip(word: str, cookbook: Cookbook) -> bool:
    is_known = word in own_words() or (is_english(word) and not meaning(warning_meant(word) or ""))
    return word.isalpha() and not is_known and not cookbook.uses(word)


def _as_dish(pieces: list[Piece]) -> list[Piece]:
    return [
        replace(p, role=Role.DISH) if p.role is Role.UNKNOWN and p.said.isalnum() else p
        for p in pieces
    ]
