"""What all turns share: the catalogue, the models built over it and their latest predictions."""

from dataclasses import dataclass, field, replace

import numpy as np
from sqlite_utils import Database

from bot.memory import give_back
from core.arrays import Floats, Ints
from core.catalogue import Catalogue
from core.columns import kept
from core.explore.look_ahead import LookAhead
from core.explore.space import Space
from core.explore.view import View
from core.food.analysis import analyse
from core.limits import Limits
from core.plan.goods import goods
from core.recipe import Draft
from core.taste.crowd import Crowd, learn_crowd
from core.taste.items import Items, items_of
from core.taste.predictors import PREDICTORS, Predictor, Taste
from core.taste.signals import Signals
from core.taste.together import shared_liking, with_dislikes
from db.people import opinions
from db.recipes import store
from db.recipes.search import search

_WARMING = "onion, garlic, rice, tomatoo"  # foods on hand, one of them misspelt
_TASTES_KEPT, _LIKINGS_KEPT = 48, 8  # each takes half a megabyte at 120,000 recipes


@dataclass(frozen=True)
class Library:
    """Built away from the conversation and swapped in whole, so its parts always agree."""

    revision: int
    catalogue: Catalogue
    space: Space
    items: Items
    crowd: Crowd
    _tastes: dict[object, Taste] = field(default_factory=dict, init=False)  # oldest use first
    _likings: dict[object, Floats] = field(default_factory=dict, init=False)

    @classmethod
    def load(cls, db: Database, *, crowd: bool = True) -> "Library":
        """Without the crowd it is ready sooner."""
        revision = store.revision(db)
        catalogue = store.catalogue(db)
        give_back()
        items = items_of(catalogue)
        rated = opinions.shared(db) if crowd else np.zeros((0, 3), np.int64)
        learnt = _crowd(catalogue, items, rated)  # before the space, since it needs the most room
        return cls(revision, catalogue, Space(catalogue), items, learnt)

    def refreshed(self, db: Database) -> "Library":
        """With the recipes and ratings that the database holds now."""
        if store.revision(db) == self.revision:
            return replace(self, crowd=_crowd(self.catalogue, self.items, opinions.shared(db)))
        library = self.load(db)
        library.warm_up(db)
        return library

    def taste(self, name: str, signals: Signals, predictor: Predictor | None = None) -> Taste:
        """Kept for the latest people, since most taps say nothing new of their taste."""
        predict = predictor or PREDICTORS[name]
        taste = kept(
            self._tastes,
            _key(name, signals),
            _TASTES_KEPT,
            lambda: predict(self.items, self.crowd, signals),
        )
        taste.liking.setflags(write=False)
        return taste

    def liking(self, tastes: tuple[Taste, ...], dislikes: frozenset[str]) -> Floats:
        """(n,) of people who eat together, kept likewise."""

        def together() -> Floats:
            return with_dislikes(
                self.catalogue, shared_liking([t.liking for t in tastes]), dislikes
            )

        if len(tastes) == 1 and not dislikes:
            return tastes[0].liking
        return kept(self._likings, (tastes, dislikes), _LIKINGS_KEPT, together)

    def forget(self, name: str, signals: Signals) -> None:
        del self._tastes[_key(name, signals)]

    def warm_up(self, db: Database) -> None:
        """Build what the first search and card would wait for."""
        everything, none = self.catalogue.allowed(Limits()), np.zeros(0, np.intp)
        search(db, self.catalogue, _WARMING, everything, limit=1)
        self.space.vectors("flavour")
        if len(everything):
            LookAhead().offer(View(self.space, everything, self.crowd.appeal, none, none), 0, ())


def build_tables() -> None:
    """Build what the first message, pasted recipe and plan would wait for."""
    from core.language import understanding  # which other commands start without

    understanding.warm_up()
    analyse(Draft(_WARMING, (_WARMING,)))
    goods()


def _key(name: str, signals: Signals) -> object:
    return name, signals.rows.tobytes(), signals.values.tobytes(), signals.kinds


def _crowd(catalogue: Catalogue, items: Items, rated: Ints) -> Crowd:
    people, ids, values = rated.T
    rows, found = catalogue.locate(ids)
    give_back()
    crowd = learn_crowd(items, people[found], rows, values[found].astype(float))
    give_back()
    return crowd
