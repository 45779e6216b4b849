"""A part of a message that may be one request."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from core.language.acts.marks import Kind, Mark
from core.language.pieces import Piece, pieces_of, tokens
from core.language.refusals import negate
from core.language.requests import Context
from core.language.roles import Role

_ONE = (
    "me|myself|wife|husband|partner|hubby|girlfriend|boyfriend|son|daughter|baby|toddler|mum|mom"
    "|dad|mother|father|sister|brother|friend|guest|flatmate|roommate|nan|gran|grandma|NAME"
)
_WORDY = re.compile(r"[^\W_]")
_HEADS = re.compile(rf"\b(?:(\d+)(?: (?:{_ONE}))?|(parents|laws|grandparents|twins|both)|{_ONE})\b")
_NO_COUNT = re.compile(
    r"\b((not|instead of|rather than|from|than|usual) \d+|for me$|(give|make|show|let|tell|put) me"
    r"|\d+ years? olds?|(DAY|this|that|new|another) 1(?! more| extra)|at my \w+"
    r"|at \d+(?! people| of)|both (of )?my)\b"
)
_TOTAL = re.compile(
    r"\b(?:(\d+) (?:of us|in total|total|in all|altogether)|(?:so|makes?|making|were|be|to|for)"
    r"(?: it| us| that)? (\d+)(?! (?:more|extra|guests?|friends?|adults|kids|children)))\b"
)
_GUESTS = re.compile(
    r"\b(more|extra|plus|guests?|friends?|visitors?|join\w*|coming|staying|visiting|another"
    r"|with us)\b"
)


@dataclass(frozen=True)
class Clause:
    message: str
    marks: Sequence[Mark]
    context: Context

    @cached_property
    def span(self) -> tuple[int, int]:
        """In the message, with what is no mark but may matter, as in “eggs = 🤢”."""
        start, end = (self.marks[0].start, self.marks[-1].end) if self.marks else (0, 0)
        later = _WORDY.search(self.message, end)
        is_first = not _WORDY.search(self.message, 0, start)
        return 0 if is_first else start, later.start() if later else len(self.message)

    @property
    def text(self) -> str:
        return self.message[slice(*self.span)]

    @cached_property
    def said(self) -> str:
        return " ".join(mark.said for mark in self.marks)

    @cached_property
    def shape(self) -> str:
        """What was said, with kinds in place of days, times, money and names."""
        plain = (Kind.WORD, Kind.JOINT, Kind.NUMBER, Kind.FOOD, Kind.UNIT, Kind.CUISINE)
        return " ".join(
            mark.said if mark.kind in plain else mark.kind for mark in self.marks
        ).strip(" ,")

    @cached_property
    def pieces(self) -> list[Piece]:
        """As the rules for limits see it, with no slip mended."""
        return list(pieces_of(tokens(self.text)))

    @cached_property
    def is_grave(self) -> bool:
        """Whether it has a word that only a limit would have."""
        roles = {piece.role for piece in negate(self.pieces)}
        is_harm = Role.HARM in roles and not self.says("(go|goes|gone|going) bad|bad for you")
        is_harm = is_harm or bool(self.says(r"diagnos\w+|allergist|co?eliac"))
        return is_harm or not roles.isdisjoint({Role.ALLERGY, Role.AVOID})

    def typed(self, marks: Sequence[Mark]) -> str:
        return self.message[marks[0].start : marks[-1].end] if marks else ""

    def says(self, pattern: str) -> re.Match[str] | None:
        """Whether whole words of `shape` match."""
        return re.search(rf"\b(?:{pattern})\b", self.shape)

    def of(self, *kinds: Kind) -> list[Mark]:
        return [mark for mark in self.marks if mark.kind in kinds]

    def values(self, kind: Kind) -> list[Any]:
        return [mark.value for mark in self.of(kind)]

    def before(self, mark: Mark, count: int = 3) -> str:
        """The words that lead up to a mark, less articles, with a space at each end."""
        earlier = (each.said for each in self.marks if each.start < mark.start)
        words = [word for word in earlier if word not in ("a", "an", "the", "some", "any", "my")]
        return f" {' '.join(words[-count:])} "

    def after(self, mark: Mark) -> str:
        return f" {' '.join(each.said for each in self.marks if each.start > mark.start)} "

    def heads(self) -> tuple[int, bool] | None:
        """How many people are spoken of, and whether they come on top of the household."""
        shape = re.sub(r"(\d.* DAY) \d+$", r"\1", _NO_COUNT.sub("", self.shape))  # “8 on Sat 9”
        if totals := _TOTAL.findall(shape):
            return int("".join(totals[-1])), False
        if re.search(r"\b(alone|(my|your) own|by myself|solo)\b", shape):
            return 1, False
        count = sum(int(number or 1 + bool(pair)) for number, pair in _HEADS.findall(shape))
        is_more = _GUESTS.search(shape) and not re.search(r"\bme\b", shape)
        return (count, bool(is_more)) if count else None
