"""Where an experiment's recipes and ratings come from."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from bot.cli.database import prepared_database
from bot.cli.listing import report
from core.catalogue import Catalogue
from core.food.analysis import analyse
from core.lab.taste.raters import simulate
from core.lab.taste.rating_table import Sampling, Survey
from core.limits import Limits
from core.recipe import NOT_DISHES
from core.taste.items import items_of
from db.importing.staging import Stage
from db.people import opinions
from db.recipes import store

_SIMULATED = 85  # people


def catalogue_from(paths: Sequence[Path]) -> Catalogue:
    """Of these files, or with none, of the database."""
    if not paths:
        with prepared_database() as db:
            return store.catalogue(db)
    with closing(Stage()) as stage:
        stage.read(paths)
        report(stage.skipped(), stage.skipped(refused=True))
        return Catalogue.of(map(analyse, stage.drafts()))


def stored_survey() -> Survey:
    """The ratings that the bot has gathered."""
    with prepared_database() as db:
        catalogue, (who, ids, values) = store.catalogue(db), opinions.shared(db).T
    rows, found = catalogue.locate(ids)
    items, ratings = items_of(catalogue), values[found].astype(float)
    return Survey.of("the bot's database", items, who[found], rows, ratings)


def simulated_survey(sampling: Sampling) -> Survey:
    """Simulated people's ratings of the bot's recipes."""
    catalogue = catalogue_from([])
    dishes = catalogue.allowed(Limits()) & ~catalogue.course.among(NOT_DISHES)
    people = max(sampling.people or 0, _SIMULATED)
    return simulate(items_of(catalogue), np.flatnonzero(dishes), people, sampling.rng(0, 0, 1))
