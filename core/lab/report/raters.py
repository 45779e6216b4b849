"""How people rate, after Freyne et al.: careless raters (3.2) and reasoning groups (3.3)."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain
from typing import TypeAlias

import numpy as np
import pandas as pd

from core.arrays import Floats, Ints
from core.catalogue import Catalogue
from core.lab.formats import number
from core.lab.report.markup import Html, folded, join, note, nothing, share, table, tag
from core.lab.statistics.inference import FEWEST
from core.taste.items import items_of
from core.taste.paper import predictive
from core.taste.signals import Signals

TOO_FAST_SECONDS = 1.0
JUDGED_FROM = 10  # ratings; with fewer, equal scores or quick answers may be chance
PAPER_MINIMUM = 35  # the fewest ratings that anyone gave in the paper
MOST_PROFILES = 500  # enough to know each share within five points
_LISTED, _COMMONEST = 200, 7
_Selections: TypeAlias = list[list[str]]  # each person's features, the most predictive first


def careless(ratings: pd.DataFrame, too_fast: float) -> pd.DataFrame:
    """By participant, for those who are flagged: count, seconds, fast, flat."""
    people = ratings.groupby("participant").agg(
        count=("rating", "size"), scores=("rating", "nunique"), ms=("response_ms", "median")
    )
    people["seconds"] = people.ms.astype(float) / 1000
    people["fast"], people["flat"] = people.seconds < too_fast, people.scores == 1
    return people[(people["count"] >= JUDGED_FROM) & (people.fast | people.flat)]


def quality(ratings: pd.DataFrame, flagged: pd.DataFrame, too_fast: float) -> Html:
    if ratings.empty:
        return nothing("nobody has rated a dish")
    spread, judged = Counter(ratings.rating), sum(ratings.participant.value_counts() >= JUDGED_FROM)
    flags = [
        (f"Too fast: a median answer under {too_fast:g} s", share(flagged.fast.sum(), judged)),
        ("All one score", share(flagged.flat.sum(), judged)),
        ("Either", share(len(flagged), judged)),
    ]
    who = [
        (id, row["count"], number(row.seconds, ".1f"), "yes" if row.flat else "no")
        for id, row in flagged.head(_LISTED).iterrows()
    ]
    listing = table(["Participant", "Ratings", "Median seconds", "All one score"], who)
    return join(
        table(
            ["Appeal", "1 (not at all)", "2", "3", "4", "5 (a lot)"],
            [("Ratings", *(share(spread[score], len(ratings)) for score in range(1, 6)))],
        ),
        tag("h3", "Careless raters"),
        note(
            f"Of the {judged:,} people with {JUDGED_FROM} ratings or more. Those flagged are left "
            "out of the reasoning groups and of prediction error, and of nothing else."
        ),
        table(["Flag", "People"], flags),
        folded(f"Who ({len(who)} listed)", listing) if who else None,
    )


def reasoning(ratings: pd.DataFrame, catalogue: Catalogue) -> Html:
    """The paper's tables III to VI."""
    profiles = ratings.drop_duplicates(["participant", "recipe_id"], keep="last")
    sizes = profiles.participant.value_counts()
    sizes = sizes[sizes >= JUDGED_FROM]
    if len(sizes) < FEWEST:
        return nothing(f"{len(sizes)} gave {JUDGED_FROM} careful ratings, and {FEWEST} are needed")
    sampled = f"; drawn at random from {len(sizes):,}" if len(sizes) > MOST_PROFILES else ""
    sizes = sizes.sort_index().sample(min(len(sizes), MOST_PROFILES), random_state=0)
    chosen, by_chance = _selections(profiles[profiles.participant.isin(sizes.index)], catalogue)
    headers = ["People", "With ratings shuffled"]

    def tally(title: str, keys: Callable[[list[str]], Iterable[str]]) -> Html:
        real, chance = (Counter(chain(*map(keys, each))) for each in (chosen, by_chance))
        rows = real.most_common(_COMMONEST)
        cells = ((key, share(n, len(sizes)), share(chance[key], len(sizes))) for key, n in rows)
        return table([title, *headers], cells)

    return join(
        note(
            f"The features that CFS selects from each of {len(sizes):,} people's ratings (median "
            f"{sizes.median():g} a person{sampled}). In the paper everyone gave {PAPER_MINIMUM} "
            f"or more; here {sum(sizes >= PAPER_MINIMUM):,} did. From few ratings CFS picks "
            "features with many values by chance, so believe only what differs from the shuffled "
            "column."
        ),
        tally("Number of features", lambda names: [str(len(names))]),
        tally("Selected", lambda names: names),
        tally("Most predictive", lambda names: names[:1]),
        tally("Combination", lambda names: [", ".join(sorted(names)) or "none"]),
    )


def _selections(profiles: pd.DataFrame, catalogue: Catalogue) -> tuple[_Selections, _Selections]:
    """Each person's features, and those from the same scores dealt to their dishes at random."""
    items, rng = items_of(catalogue), np.random.default_rng(0)

    def select(rows: Ints, scores: Floats) -> list[str]:
        features = predictive(items, Signals.rated(rows, scores))
        return [feature.name.replace("_", " ") for feature in features]

    chosen, by_chance = [], []
    for _, profile in profiles.groupby("participant"):
        rows, found = catalogue.locate(profile.recipe_id.to_numpy())
        scores = profile.rating.to_numpy(float)[found]
        chosen.append(select(rows, scores))
        by_chance.append(select(rows, rng.permutation(scores)))
    return chosen, by_chance
