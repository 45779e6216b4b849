"""A message's pieces by position, and what has been settled about each."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum, auto

from core.food.text.words import stem
from core.language.pieces import Piece
from core.language.roles import ASKING_NOUNS, BREAKS, FILLER_VERBS, THINGS, Role

_ROLES = frozenset(Role)


class Stance(Enum):
    WANTED = auto()
    FINE = auto()  # may be eaten, and was not asked for
    UNCLEAR = auto()
    LEFT_OUT = auto()  # of this search
    AVOIDED = auto()  # for good


@dataclass
class Clauses:
    pieces: list[Piece]
    stances: dict[int, Stance] = field(default_factory=dict)
    causes: dict[int, Role] = field(default_factory=dict)  # the refusal behind a stance
    dishes_refused: set[int] = field(default_factory=set)  # the food of that name, or the dish?
    loose: list[Role] = field(default_factory=list)  # the refusals that reach nothing

    def role(self, at: int) -> Role:
        return self.pieces[at].role if 0 <= at < len(self.pieces) else Role.STOP

    def said(self, at: int) -> str:
        return self.pieces[at].said if 0 <= at < len(self.pieces) else ""

    def having(self, *stances: Stance) -> list[int]:
        return sorted(at for at, stance in self.stances.items() if stance in stances)

    def places(self, *roles: Role) -> list[int]:
        return [at for at, piece in enumerate(self.pieces) if piece.role in roles]

    def skip(self, at: int, roles: Collection[Role], step: int = 1) -> int:
        while self.role(at) in roles and 0 <= at < len(self.pieces):
            at += step
        return at

    def item(self, at: int) -> range:
        """The things that stand together with the one at this place: “smoked salmon pasta”."""
        if self.role(at) not in THINGS:
            return range(at, at)
        return range(self.skip(at, THINGS, -1) + 1, self.skip(at, THINGS))

    def clause(self, at: int, breaks: Collection[Role] = BREAKS) -> range:
        inside = _ROLES.difference(breaks)
        return range(self.skip(at, inside, -1) + 1, self.skip(at, inside))

    def roles(self, span: range) -> set[Role]:
        return {self.role(at) for at in span}

    def is_subject(self, end: int) -> bool:
        """Whether a verb follows, so that something is being said of the things that end here."""
        role, word = self.role(end), stem(self.said(end).partition(" ")[0])
        is_verb = role is Role.FILLER and (word in FILLER_VERBS or word in ("have", "has"))
        return (
            is_verb
            or role in (Role.BE, Role.HAVE)
            or (role is Role.ASK and word not in ASKING_NOUNS)
        )

    def is_one_person(self) -> bool:
        people = {piece.said for piece in self.pieces if piece.role is Role.PERSON}
        return people <= {"i", "im", "ive"} or people <= {"we", "were"}

    def names_a_dish(self, item: range) -> bool:
        return any(self.pieces[at].is_dish or self.pieces[at].in_dish for at in item)
