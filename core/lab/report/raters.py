"""How people rate, after Freyne et al.: careless raters (3.2) and reasoning groups (3.3)."""

from collections import Counter

import pandas as pd

from core.catalogue import Catalogue
from core.lab.report.inference import FEWEST
from core.lab.report.markup import Html, folded, join, note, number, share, table, tag, too_few
from core.taste.items import items_of
from core.taste.paper import predictive
from core.taste.signals import Signals

TOO_FAST_SECONDS = 1.0
JUDGED_FROM = 10  # ratings; with fewer, equal scores or quick answers may be chance
PAPER_MINIMUM = 35  # the fewest ratings that anyone gave in the paper
_LISTED = 200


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
        return too_few("nobody has rated a dish")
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
        return too_few(f"{len(sizes)} gave {JUDGED_FROM} careful ratings, and {FEWEST} are needed")
    chosen = _selections(profiles[profiles.participant.isin(sizes.index)], catalogue)
    by_size = Counter(map(len, chosen))
    combinations = Counter(", ".join(sorted(names)) for names in chosen if names)
    leading = Counter(names[0] for names in chosen if names)
    anywhere = Counter(name for names in chosen for name in names)
    total = len(chosen)
    return join(
        note(
            f"The features that CFS selects from each of {total:,} people's ratings (median "
            f"{sizes.median():g} a person). In the paper everyone gave {PAPER_MINIMUM} or more; "
            f"here {sum(sizes >= PAPER_MINIMUM):,} did. With fewer, selections are unstable."
        ),
        table(
            ["Predictive features", "People"],
            ((size, share(by_size[size], total)) for size in sorted(by_size)),
        ),
        table(
            ["Feature", "Selected", "Most predictive"],
            ((n, share(c, total), share(leading[n], total)) for n, c in anywhere.most_common()),
        ),
        table(
            ["Commonest combinations", "People"],
            ((names, share(count, total)) for names, count in combinations.most_common(6)),
        ),
    )


def _selections(profiles: pd.DataFrame, catalogue: Catalogue) -> list[list[str]]:
    items, chosen = items_of(catalogue), []
    for _, profile in profiles.groupby("participant"):
        rows, found = catalogue.locate(profile.recipe_id.to_numpy())
        features = predictive(items, Signals.rated(rows, profile.rating.to_numpy(float)[found]))
        chosen.append([feature.name.replace("_", " ") for feature in features])
    return chosen
