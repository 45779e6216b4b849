"""Twelve people take the dissertation's first study, and the report is worked out a second way.

Only the raw events and the recipes are used: no view, no logged summary, and none of the report's
statistics.
"""

import json
from collections import Counter, defaultdict
from itertools import combinations, permutations
from random import Random

import numpy as np
from scipy import stats

from db.recipes import store
from tests.support.participants import example, join, open_study, take_part
from tests.support.report_page import lead, report, row, text

ARMS = ("similarity", "static", "dynamic")
PEOPLE = 12
ERROR_DF = 2 * (PEOPLE - 1)


def test_twelve_people_in_balanced_orders_give_the_reports_numbers(world):
    open_study(world, example("critiques"))
    rng, quitter = Random(0), world.chat(99)
    for id in range(1, PEOPLE + 1):
        take_part(join(world.chat(id), "critiques"), rng)
        world.telegram.shown.clear()  # every tap searches it
        if id == 8:
            join(quitter, "critiques").tap("Leave").tap("Yes")
    people = _logs(world.db)
    del people[quitter.participant]
    assert Counter(tuple(arms) for arms in people.values()) == dict.fromkeys(permutations(ARMS), 2)

    page = report(world.db)
    foods = {id: set(recipe.foods) for id, recipe in store.public(world.db)}
    scores = [[_measures(arms[arm], foods) for arm in ARMS] for arms in people.values()]
    lists, plans, adds, dislikes = np.moveaxis(np.array(scores), 2, 0)
    best = plans.mean(0).argmax()
    assert f"Plan diversity averaged {plans.mean(0)[best]:.3f} in {ARMS[best]}, " in lead(page)
    assert row(page, "All") == ["13", "12", "0", "1", "0"]
    _check(page, "List diversity", lists, ".3f")
    _check(page, "Plan diversity", plans, ".3f")
    _check(page, "Add rate", adds, ".1%")
    _check(page, "Dislike rate", dislikes, ".1%")
    for arm, x, y in zip(ARMS, lists.T, plans.T, strict=True):
        assert row(page, arm, "Pearson")[0].startswith(f"{np.corrcoef(x, y)[0, 1]:.2f} ")
    _check_answers(page, people)
    chosen = Counter(
        e["critique"] for arms in people.values() for e in _of(arms["static"], "critique")
    )
    assert row(page, "Spicier")[1].startswith(f"{chosen['spicy+']} (")


def _logs(db):
    """Each person's events by arm, in the order that they met them."""
    people = defaultdict(lambda: defaultdict(list))
    for event in db["events"].rows:
        event |= json.loads(event["data"])
        arms = people[event["participant"]]
        if "arm" in event:
            arms[event["arm"]].append(event)
    return people


def _of(events, kind):
    return [event for event in events if event["kind"] == kind]


def _measures(events, foods):
    def diversity(ids):
        pairs = combinations([foods[id] for id in ids], 2)
        return np.mean([1 - len(a & b) / (len(a) * len(b)) ** 0.5 for a, b in pairs])

    lists = [event["recipes"] for event in _of(events, "round")]
    plan = [event["recipe_id"] for event in _of(events, "plan_add")]
    shown = len({id for e in _of(events, "shown") for id in e.get("recipes", [e["recipe_id"]])})
    assert len(_of(events, "critique")) >= 7 and len(set(plan)) >= 7
    browsed = np.mean([diversity(ids) for ids in lists[1:] if len(ids) > 1])
    return browsed, diversity(plan), len(plan) / shown, len(_of(events, "dislike")) / shown


def _check(page, label, table, form):
    """`table` is (people, arms)."""
    count, *means, anova = row(page, label)
    assert count == str(PEOPLE)
    for shown, values in zip(means, table.T, strict=True):
        low, high = stats.t.interval(0.95, PEOPLE - 1, values.mean(), stats.sem(values))
        assert shown == f"{values.mean():{form}} [{low:{form}}, {high:{form}}]"
    total = ((table - table.mean()) ** 2).sum()
    arms = PEOPLE * ((table.mean(0) - table.mean()) ** 2).sum()
    error = total - arms - 3 * ((table.mean(1) - table.mean()) ** 2).sum()
    f = (arms / 2) / (error / ERROR_DF)
    assert anova.startswith(f"F(2, {ERROR_DF}) = {f:.2f}, {_p(stats.f.sf(f, 2, ERROR_DF))}")
    assert anova.endswith(f"η²ₚ = {arms / (arms + error):.2f}")
    if stats.f.sf(f, 2, ERROR_DF) >= 0.05:
        assert label not in page[page.index("Tukey") :].split("</table>")[0]
        return
    gaps = table[:, 0] - table[:, 1]
    p = stats.studentized_range.sf(
        abs(gaps.mean()) / (error / ERROR_DF / PEOPLE) ** 0.5, 3, ERROR_DF
    )
    pair, gap, tukey, dz = row(page, label, "Tukey")
    assert pair == "similarity - static" and gap.startswith(f"{gaps.mean():{form}} ")
    assert (tukey, dz) == (_p(p), f"{gaps.mean() / gaps.std(ddof=1):.2f}")


def _check_answers(page, people):
    said = Counter(
        (arm, event["answer"])
        for arms in people.values()
        for arm in ARMS
        for event in _of(arms[arm], "survey")
        if event["question"] == "new"
    )
    counts = np.array([[said[arm, answer] for arm in ARMS] for answer in ("Yes", "No")])
    expected = counts.mean(axis=1, keepdims=True)
    assert row(page, "Yes") == [f"{n} ({n / PEOPLE:.0%})" for n in counts[0]]
    assert f"χ²(2, N = 36) = {((counts - expected) ** 2 / expected).sum():.2f}" in text(page)


def _p(p):
    return "p < .001" if p < 0.001 else f"p = {p:.3f}".replace("0.", ".")
