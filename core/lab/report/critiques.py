"""Which critiques people choose, after Abbas 4.6.4.3 and 4.7.4.3."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence

import pandas as pd

from core.explore.critique import CRITIQUES
from core.lab.formats import NONE, number
from core.lab.report.comparisons import untested, verdict
from core.lab.report.markup import Html, average, folded, join, note, nothing, share, table, tag
from core.lab.statistics import inference
from core.recipe import FLAVOURS, NUTRIENTS

_COMMONEST = 8
_PLAIN = ""  # stands for “More like this”


def use(groups: Mapping[str, pd.DataFrame]) -> Html:
    """A column for each group of rows of the `critiques` view."""
    chosen = {name: Counter(rows.critique.fillna(_PLAIN).tolist()) for name, rows in groups.items()}
    overall = sum(chosen.values(), Counter[str]())
    if not overall:
        return nothing("nobody has chosen a critique")
    offered = {name: _offered(rows) for name, rows in groups.items()}
    rows = [
        (_label(key), *(_cell(key, chosen[name], offered[name]) for name in groups))
        for key, _ in overall.most_common()
    ]
    others = table(["Critique", *groups], rows[_COMMONEST:])
    return join(
        note("Times chosen, and times that it was among the buttons when one was chosen."),
        table(["Critique", *groups], rows[:_COMMONEST]),
        folded("The other critiques", others) if rows[_COMMONEST:] else None,
        leanings(groups),
    )


def leanings(groups: Mapping[str, pd.DataFrame]) -> Html | None:
    """Flavour against nutrition. Rows need a `unit`."""
    rows = [_leaning(name, group) for name, group in groups.items() if group.critique.notna().any()]
    headers = ["Critiques a person", "N", "Flavour", "Nutrition", "Difference", "t test"]
    hint = note("There are six flavours and ten nutrients to choose from.")
    return join(table(headers, rows), hint) if rows else None


def _offered(rows: pd.DataFrame) -> Counter[str]:
    offered = Counter[str]()
    for keys, times in Counter(rows.offered.dropna().tolist()).items():
        offered.update(dict.fromkeys(json.loads(keys), times))
    return offered


def _label(key: str) -> str:
    if key not in CRITIQUES:
        return key or "More like this"
    return CRITIQUES[key].label.encode("ascii", "ignore").decode().strip()


def _cell(key: str, chosen: Counter[str], offered: Counter[str]) -> Html:
    if not (chosen[key] or offered[key]):
        return Html(NONE)
    among = tag("small", f"offered {offered[key]:,}") if key != _PLAIN else None
    return join(share(chosen[key], chosen.total()), among)


def _leaning(name: str, rows: pd.DataFrame) -> Sequence[object]:
    measures = rows.critique.fillna(_PLAIN).str[:-1]
    flavour, nutrition = (
        measures.isin(kind)
        .groupby([rows.unit, rows.participant])
        .sum()
        .groupby("unit")
        .mean()
        .to_numpy(float)
        for kind in (FLAVOURS, NUTRIENTS)
    )
    means = name, f"{len(flavour):,}", f"{flavour.mean():.2f}", f"{nutrition.mean():.2f}"
    test = inference.difference(flavour - nutrition)
    if test is None:
        return *means, NONE, untested(len(flavour) >= inference.FEWEST)
    t = f"t({len(flavour) - 1}) = {number(test.t, '.2f')}, "
    effect = tag("small", f"dz = {number(test.dz, '.2f')}")
    return *means, average(test.interval, ".2f"), join(t, verdict(test.p), effect)
