"""Dealing decks of recipes: the bridge from a person's turn to the critique strategies."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from bot.conversation.turn import Turn
from bot.features.modes.everyday import Everyday
from bot.features.modes.mode import Mode, diversities
from bot.features.modes.task import Task
from core.arrays import Ints, Mask
from core.errors import Refusal
from core.explore.critique import Bound, Critique
from core.explore.diversitybite import page
from core.explore.view import Round, View, adventure_from
from core.explore.zoom import Wishes, Zoom, around, hard, met, zoom
from core.exploring import explored
from core.plan.rules import COURSES_FOR, fitting
from core.plan.week import Slot
from core.recipe import Recipe
from db.people import decks
from db.people.decks import Deck

REMEMBERED_DECKS, REMEMBERED_ANSWERS = 5, 10  # how far back a dish counts as just seen


def adventure(mode: Mode) -> float:
    """How far lists stray from the sure bets: the arm's choice, the person's, or their ratings'."""
    if mode.arm.adventure is not None:
        return mode.arm.adventure
    if (chosen := mode.adventure()) is not None:
        return chosen
    signals = mode.profile.signals
    rated = signals.values > 0
    return adventure_from(mode.turn.catalogue, signals.rows[rated], signals.values[rated])


def pages(mode: Mode) -> bool:
    """Whether they browse as in the paper's Sim-Rec: by paging through one list."""
    return mode.lists and mode.arm.strategy == "similarity"


def opened(turn: Turn, id: int) -> tuple["Browser", Deck]:
    """A stored deck, in the mode that it was dealt in."""
    deck = decks.get(turn.db, turn.person.id, id, _group(turn))
    if deck is None:
        raise Refusal("Those cards have expired. Send /discover for new ones.")
    return Browser(Task(turn, deck.task) if deck.task else Everyday(turn), deck.slot), deck


def recent_decks(mode: Mode, count: int) -> list[Deck]:
    """Newest first."""
    return decks.latest(mode.turn.db, mode.turn.person.id, count, mode.place, _group(mode.turn))


def deal(mode: Mode, deck: Deck, **ranking: object) -> Deck:
    """Store a new deck and log it as a round."""
    turn = mode.turn
    deck = decks.add(
        turn.db, turn.person.id, replace(deck, task=mode.place, group=_group(turn)), turn.now
    )
    mode.log(
        "round",
        deck.anchor,
        round=deck.id,
        parent=deck.parent,
        origin=deck.origin,
        recipes=deck.recipes,
        **ranking,
        number=mode.count_round(critiqued=bool(deck.parent)),
        bounds=[key for key, _ in deck.bounds],  # not their values, which may be a private dish's
        **diversities(mode, deck.recipes),
        strategy=turn.guard.served("strategy", mode.arm.strategy),
        representation=mode.arm.representation,
        predictor=turn.guard.served("predictor", mode.arm.predictor),
        seed=deck.seed,
        compute_ms=turn.compute_ms,
    )
    return deck


def asked(keys: str | None) -> list[Critique]:
    """The critiques of a deck or a button."""
    return [Critique.named(key) for key in keys.split("|")] if keys else []


class Browser:
    """One turn's view of the recipes open to a person, for browsing or for one slot of the plan."""

    def __init__(self, mode: Mode, slot: str | None = None) -> None:
        self.mode, self.turn, self.slot = mode, mode.turn, slot
        self._slots = [Slot.of(slot)] if slot else []
        self.diners = mode.diners(*self._slots)
        self._strategy = mode.turn.guard.within(mode.place).strategy(mode.arm.strategy)
        self._ranking: dict[str, object] = {}  # what the log says of the list that was last made

    def start(self, heading: str) -> Deck:
        if pages(self.mode):
            return self.turn_page([])
        view = replace(self._view, seed=self.turn.seed)
        rows = self._explored(view, Round(self._strategy.start(view), ())).rows
        origin = "swap" if self.slot else "discover"
        deck = Deck(self._ids(rows), heading, self.turn.seed, origin, slot=self.slot)
        return self.deal(deck)

    def turn_page(self, read: Sequence[Deck]) -> Deck:
        """The page after these. The list takes no notice of what is planned or disliked."""
        space = zoom(self.turn.catalogue, self.diners.allowed, self._hard_wishes).mask
        number, rows = page(replace(self._view, mask=space), len(read))
        ids = self._ids(self._explored(self._view, Round(rows, ())).rows)
        parent = read[-1].id if read else None
        return self.deal(Deck(ids, f"Page {number}", self.turn.seed, parent=parent))

    def deal(self, deck: Deck) -> Deck:
        return deal(self.mode, deck, **self._ranking)

    def offer(self, deck: Deck, recipe_id: int, *, every: bool = False) -> tuple[Critique, ...]:
        """A card's suggested critiques, or the longer choice."""
        choose = self._strategy.possible if every else self._strategy.offer
        rows = self.turn.catalogue.rows([recipe_id])
        return (
            choose(self._for(deck, int(rows[0])), int(rows[0]), _bounds(deck)) if len(rows) else ()
        )

    def follow(
        self, deck: Deck, recipe_id: int, recipe: Recipe, critiques: Sequence[Critique]
    ) -> Deck:
        """The next deck, not yet dealt: like this recipe, and passing all the critiques."""
        rows = self.turn.catalogue.rows([recipe_id])
        if not len(rows):
            raise Refusal("I'm still filing that recipe. Try again in a few seconds.")
        row = int(rows[0])
        view = self._for(deck, row)
        result = self._strategy.apply(view, row, critiques, _bounds(deck))
        result = self._explored(view, result, row)
        return replace(
            deck,
            recipes=self._ids(result.rows),
            heading=f"Like {recipe.title}",
            origin="swap" if self.slot else "discover",
            parent=deck.id,
            anchor=recipe_id,
            critique="|".join(critique.key for critique in critiques) or None,
            near=result.near,
            bounds=[(bound.critique.key, float(bound.value)) for bound in result.bounds],
        )

    @cached_property
    def planned(self) -> list[int]:
        return self.mode.planned()

    @cached_property
    def zoom(self) -> Zoom:
        catalogue, open_to_them = self.turn.catalogue, self._open
        if not self.slot:
            return zoom(catalogue, open_to_them, self._hard_wishes)
        slot, household = Slot.of(self.slot), self.turn.home.settings
        fit = open_to_them & fitting(catalogue, household, slot)
        return zoom(catalogue, fit, Wishes(courses=COURSES_FOR[slot.meal]))

    @property
    def _hard_wishes(self) -> Wishes:
        return hard(self.mode.wishes(), self.mode.soft)

    @cached_property
    def _open(self) -> Mask:
        open_to_them = self.mode.welcome(*self._slots)
        open_to_them[self.turn.catalogue.rows(self.planned)] = False
        return open_to_them

    @cached_property
    def _view(self) -> View:
        mode, catalogue = self.mode, self.turn.catalogue
        recent = recent_decks(mode, REMEMBERED_DECKS)
        seen = [id for deck in recent for id in deck.recipes]
        seen += [opinion.recipe_id for opinion in mode.profile.opinions[-REMEMBERED_ANSWERS:]]
        return View(
            space=self.turn.library.space,
            mask=self.zoom.mask,
            liking=mode.liking(next(iter(self._slots), None)),
            planned=catalogue.rows(self.planned),
            seen=np.unique(catalogue.rows(seen)),
            adventure=adventure(mode),
            representation=mode.arm.representation,
            seed=0,
            soft=met(catalogue, mode.wishes(), mode.soft),
        )

    def _for(self, deck: Deck, row: int) -> View:
        """With the deck's own seed, so that a card keeps its buttons from one look to the next."""
        view = replace(self._view, seed=deck.seed)
        if self.slot or self.mode.arm.strategy != "default":
            return view
        return replace(view, mask=around(self.turn.catalogue, self._open, self.mode.wishes(), row))

    def _explored(self, view: View, result: Round, *card: int) -> Round:
        """With the arm's share of random dishes, which pass the same critiques as the others."""
        self._ranking = {"probabilities": None}
        if share := self.mode.arm.explore:
            among = view.unplanned()
            among[list(card)] = False
            for bound in result.bounds:
                among &= view.passing(bound)
            rows, chances = explored(result.rows, among, share, self.turn.rng)
            result, self._ranking = Round(rows, result.bounds), {"probabilities": chances.tolist()}
        self._ranking["scores"] = view.liking[result.rows].astype(float).round(3).tolist()
        return result

    def _ids(self, rows: Ints) -> list[int]:
        ids: list[int] = self.turn.catalogue.ids[rows].tolist()
        return ids


def _group(turn: Turn) -> int | None:
    return turn.group.id if turn.group else None


def _bounds(deck: Deck) -> tuple[Bound, ...]:
    return tuple(Bound(Critique.named(key), value) for key, value in deck.bounds)
