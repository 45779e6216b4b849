"""Dealing decks of recipes: the bridge from a person's turn to the critique strategies."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from bot.conversation.turn import Turn
from bot.features.plan import queries
from bot.features.study import progress
from core.arrays import Ints
from core.errors import Refusal
from core.explore.critique import CRITIQUES, Bound, Critique
from core.explore.strategies import STRATEGIES
from core.explore.view import View, adventure_from
from core.explore.zoom import Wishes, Zoom, zoom
from core.recipe import Recipe
from db.people import decks
from db.people.decks import Deck
from db.research import studies

REMEMBERED_DECKS, REMEMBERED_ANSWERS = 5, 10  # how far back a dish counts as just seen


def wishes(turn: Turn) -> Wishes:
    held = turn.task.wishes if turn.task else turn.state("wishes") or {}
    return Wishes(**{kind: frozenset(names) for kind, names in held.items()})


def adventure(turn: Turn) -> float:
    """How far lists stray from the sure bets: the person's choice, or else what ratings suggest."""
    chosen: float | None = turn.state("adventure")
    if chosen is not None and not turn.task:
        return chosen
    rated = turn.signals.values > 0
    return adventure_from(turn.catalogue, turn.signals.rows[rated], turn.signals.values[rated])


def stored_deck(turn: Turn, id: int) -> Deck:
    """A deck of a study's task takes the turn into that task."""
    deck = decks.get(turn.db, turn.person.id, id)
    if deck is None:
        raise Refusal("Those cards have expired. Send /discover for new ones.")
    if deck.task:
        turn.enter_task(deck.task)
    return deck


def recent_decks(turn: Turn, count: int) -> list[Deck]:
    """Newest first."""
    return decks.latest(turn.db, turn.person.id, count, turn.task.place if turn.task else None)


def deal(turn: Turn, deck: Deck) -> Deck:
    """Store a new deck and log it as a round."""
    number = None
    if task := turn.task:
        deck, number = replace(deck, task=task.place), task.rounds + 1 if deck.parent else 0
        if deck.parent:
            studies.count_round(turn.db, task)
            turn.reread_study()
            turn.enter_task(task.place)
    deck = decks.add(turn.db, turn.person.id, deck, turn.now)
    turn.log(
        "round",
        deck.anchor,
        round=deck.id,
        parent=deck.parent,
        origin=deck.origin,
        recipes=deck.recipes,
        number=number,
        bounds=[key for key, _ in deck.bounds],  # not their values, which may be a private dish's
        **progress.diversities(turn, deck.recipes),
        strategy=turn.arm.strategy,
        representation=turn.arm.representation,
        predictor=turn.arm.predictor,
        seed=deck.seed,
        compute_ms=turn.compute_ms,
    )
    return deck


class Browser:
    """One turn's view of the recipes open to a person, for browsing or for one slot of the plan."""

    def __init__(self, turn: Turn, slot: str | None = None) -> None:
        self.turn, self.slot = turn, slot
        self._strategy = STRATEGIES[turn.arm.strategy]

    def start(self, heading: str) -> Deck:
        rows = self._strategy.start(replace(self._view, seed=self.turn.seed))
        origin = "swap" if self.slot else "discover"
        deck = Deck(self._ids(rows), heading, self.turn.seed, origin, slot=self.slot)
        return deal(self.turn, deck)

    def offer(self, deck: Deck, recipe_id: int, *, every: bool = False) -> tuple[Critique, ...]:
        """A card's suggested critiques, or every one that has results."""
        choose = self._strategy.possible if every else self._strategy.offer
        rows = self.turn.catalogue.rows([recipe_id])
        return choose(self._for(deck), int(rows[0]), _bounds(deck)) if len(rows) else ()

    def follow(self, deck: Deck, recipe_id: int, recipe: Recipe, critique: Critique | None) -> Deck:
        """The next deck, not yet dealt: like this recipe, and passing the critique."""
        rows = self.turn.catalogue.rows([recipe_id])
        if not len(rows):
            raise Refusal("I'm still filing that recipe. Try again in a few seconds.")
        result = self._strategy.apply(self._for(deck), int(rows[0]), critique, _bounds(deck))
        return replace(
            deck,
            recipes=self._ids(result.rows),
            heading=f"Like {recipe.title}",
            origin="swap" if self.slot else "discover",
            parent=deck.id,
            anchor=recipe_id,
            critique=critique.key if critique else None,
            bounds=[(bound.critique.key, float(bound.value)) for bound in result.bounds],
        )

    @cached_property
    def planned(self) -> list[int]:
        return list(progress.meals(self.turn)) if self.turn.task else queries.planned(self.turn)

    @cached_property
    def zoom(self) -> Zoom:
        turn, catalogue = self.turn, self.turn.catalogue
        open_to_them = turn.welcome
        open_to_them[catalogue.rows(self.planned)] = False
        if self.slot:
            return zoom(catalogue, *queries.candidates(turn, self.slot, open_to_them))
        return zoom(catalogue, open_to_them, wishes(turn))

    @cached_property
    def _view(self) -> View:
        turn, catalogue = self.turn, self.turn.catalogue
        recent = recent_decks(turn, REMEMBERED_DECKS)
        seen = [id for deck in recent for id in deck.recipes]
        seen += [opinion.recipe_id for opinion in turn.opinions[-REMEMBERED_ANSWERS:]]
        return View(
            space=turn.library.space,
            mask=self.zoom.mask,
            liking=turn.taste.liking,
            planned=catalogue.rows(self.planned),
            seen=np.unique(catalogue.rows(seen)),
            adventure=adventure(turn),
            representation=turn.arm.representation,
            seed=0,
        )

    def _for(self, deck: Deck) -> View:
        """With the deck's own seed, so that a card keeps its buttons from one look to the next."""
        return replace(self._view, seed=deck.seed)

    def _ids(self, rows: Ints) -> list[int]:
        ids: list[int] = self.turn.catalogue.ids[rows].tolist()
        return ids


def _bounds(deck: Deck) -> tuple[Bound, ...]:
    return tuple(Bound(CRITIQUES[key], value) for key, value in deck.bounds)
