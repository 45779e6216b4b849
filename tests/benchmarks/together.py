"""How often a household is served what one of them dislikes, with real raters in groups of four.

TASTEBUD_DATA=path/to/data python -m tests.benchmarks.together

Ten random ratings of each member are known. Seven dishes are picked from those that all four have
rated and nobody has been asked about. A serving is disliked if it was rated 1 or 2 of 4.
"""

import os
from collections import defaultdict
from pathlib import Path

import numpy as np

from core.taste.predictors import PREDICTORS
from core.taste.together import shared_liking
from db.research.rating_files import read_survey

GROUPS, MEMBERS, KNOWN, PICKS = 200, 4, 10, 7


def trial(survey, alone, rng):
    people = rng.choice(len(survey.profiles), MEMBERS, replace=False)
    truth = np.full((MEMBERS, len(survey.items)), np.nan)
    signals = []
    for row, person in zip(truth, people, strict=True):
        known, rest = np.split(rng.permutation(survey.profiles[person]), [KNOWN])
        row[survey.rows[rest]] = survey.ratings[rest]
        signals.append(survey.signals(known))
    open_rows = rng.permutation(np.flatnonzero(~np.isnan(truth).any(axis=0)))
    for setting, crowd in (("new install", alone), ("with a crowd", survey.crowd(people))):
        likings = [PREDICTORS["default"](survey.items, crowd, each).liking for each in signals]
        scores = {
            "Shuffle": np.zeros(len(survey.items)),
            "Popularity alone": crowd.appeal,
            "One member's taste": likings[0],
            "The members' mean": np.mean(likings, axis=0),
            "Tastebud": shared_liking(likings),
        }
        for name, score in scores.items():
            picked = open_rows[np.argsort(-score[open_rows], kind="stable")[:PICKS]]
            yield (setting, name), np.mean(truth[:, picked] <= 2)


def main():
    for name in ("menumate", "openneuro"):
        folder = Path(os.environ["TASTEBUD_DATA"], "ratings", name)
        survey = read_survey(folder / "ratings.csv", folder / "items.csv")
        alone, rng, shares = (
            survey.crowd(survey.people),
            np.random.default_rng(0),
            defaultdict(list),
        )
        for _ in range(GROUPS):
            for method, share in trial(survey, alone, rng):
                shares[method].append(share)
        for (setting, method), each in shares.items():
            print(f"{name:10}{setting:14}{method:20}{np.mean(each):6.1%}")


if __name__ == "__main__":
    main()
