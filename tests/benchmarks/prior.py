"""Fit the prior's tables, and say how well appeal is guessed for dishes that were left out.

python -m tests.benchmarks.prior [--write]

The cuisines need `ratings/food-world-cup/ratings.csv` under TASTEBUD_DATA.
"""

import argparse
import csv
import os
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict

from core.taste.prior import appeal
from core.taste.prior.terms import named, parts
from tests.benchmarks.taste import cookbook

FOLDER = Path(appeal.__file__).parent
# How freely each kind of term may move the guess.
FREEDOM = {"word": 1.0, "food": 0.4, "category": 0.3, "course": 0.3, "form": 0.4, "cuisine": 0.25}
RIDGE = 1.5
SMALLEST = 0.01  # effect that is kept
DIRECTIONS = 3
FEW = 50  # people, who weigh as much as the assumption of no covariance
COUNTRIES = """Algerian, Argentinian, Australian, Belgian, Bosnian, Brazilian, Cameroonian, Chilean,
Colombian, Costa Rican, Croatian, Ecuadorian, British, French, German, Ghanaian, Greek, Honduran,
Persian, Italian, Ivorian, Japanese, Mexican, Dutch, Nigerian, Portuguese, Russian, Korean, Spanish,
Swiss, American, Uruguayan, Chinese, Indian, Thai, Turkish, Cuban, Ethiopian, Vietnamese, Irish"""


def design(catalogues):
    """(dishes, terms), and the terms."""
    every = [list(parts(catalogue)) for catalogue in catalogues]
    terms = sorted({t for own in every for part in own for each in part.terms for t in each})
    code = {term: i for i, term in enumerate(terms)}

    def spread(part):
        pairs = [(value, code[term]) for value, each in enumerate(part.terms) for term in each]
        places = np.array(pairs, np.int32).reshape(-1, 2).T
        meaning = sparse.csr_array((np.ones(len(pairs)), places), (len(part.terms), len(terms)))
        return sparse.diags_array(part.shares) @ part.uses @ meaning

    return sparse.vstack([sum(map(spread, own)) for own in every], format="csr"), terms


def effects():
    book, common = cookbook(), appeal.table("common_foods")
    matrix, terms = design([book, named(list(common))])
    labels = np.concatenate([book.measure("appeal"), np.ravel(list(common.values()))])
    freedom = np.array([FREEDOM[term.partition(":")[0]] for term in terms])
    known = np.flatnonzero(~np.isnan(labels))
    matrix, target = (matrix * freedom).tocsr()[known], labels[known] - appeal.TYPICAL
    model = Ridge(RIDGE, fit_intercept=False, tol=1e-8)
    guesses = cross_val_predict(model, matrix, target, cv=KFold(10, shuffle=True, random_state=0))
    for name, own in ("cookbook", known < len(book)), ("common foods", known >= len(book)):
        guess, truth = guesses[own], target[own]
        print(
            f"{name}: {own.sum()} labels, r = {np.corrcoef(guess, truth)[0, 1]:.2f}, MAE"
            f" {np.abs(guess - truth).mean():.2f};"
            f" that of their mean {np.abs(truth - truth.mean()).mean():.2f}"
        )
    fitted = model.fit(matrix, target).coef_ * freedom
    rows = [(term, f"{e:.2f}") for term, e in zip(terms, fitted, strict=True) if abs(e) >= SMALLEST]
    return [("term", "effect"), *rows]


def cuisines():
    """Means and covariances once each person's generosity is taken out."""
    path = Path(os.environ["TASTEBUD_DATA"], "ratings/food-world-cup/ratings.csv")
    ratings = np.genfromtxt(path, delimiter=",", skip_header=1)
    ratings = ratings[(~np.isnan(ratings)).sum(1) > 1]
    given, means = ~np.isnan(ratings), np.zeros(ratings.shape[1])
    for _ in range(20):
        own = ratings - np.nanmean(ratings - means, axis=1, keepdims=True)
        means = np.nanmean(own, axis=0)
    tastes = np.nan_to_num(own - means)
    covariance = tastes.T @ tastes / (given.T.astype(float) @ given + FEW)
    np.fill_diagonal(covariance, 0)  # a cuisine's own variance is a feature's, or noise
    values, vectors = (each[..., ::-1][..., :DIRECTIONS] for each in np.linalg.eigh(covariance))
    columns = np.column_stack(
        [means - np.average(means, weights=given.sum(0)), vectors * values**0.5]
    )
    names = [" ".join(name.split()) for name in COUNTRIES.split(",")]
    rows = [(name, *(f"{x:.2f}" for x in row)) for name, row in zip(names, columns, strict=True)]
    return [("cuisine", "mean", *(f"loading_{i + 1}" for i in range(DIRECTIONS))), *sorted(rows)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="replace the tables")
    write = parser.parse_args().write
    for make in (effects, cuisines) if "TASTEBUD_DATA" in os.environ else (effects,):
        rows = make()
        if write:
            with (FOLDER / f"{make.__name__}.csv").open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    main()
