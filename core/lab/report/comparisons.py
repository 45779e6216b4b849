"""How a comparison of conditions is set out: means, the ANOVA, then Tukey's pairs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.arrays import Floats
from core.lab.formats import NONE, number, p_value
from core.lab.report.markup import Html, average, estimate, folded, join, table, tag
from core.lab.statistics import inference
from core.lab.statistics.anova import ALPHA, Comparison, Pair
from core.lab.statistics.intervals import interval


class Measured(NamedTuple):
    label: str
    groups: Mapping[str, Floats]  # one value a person in each condition
    form: str = ".3f"


def compared(measures: Sequence[Measured], *, within: bool) -> Html | None:
    if not measures:
        return None
    results = [(each, inference.compare(each.groups, within=within)) for each in measures]
    rows = [
        (
            each.label,
            _people(each, within),
            *(average(interval(values), each.form) for values in each.groups.values()),
            _anova(result, within) if result else untested(inference.is_enough(each.groups)),
        )
        for each, result in results
    ]
    headers = ["Mean [95% interval]", "People", *measures[0].groups, "ANOVA"]
    if len(measures[0].groups) == 1:
        return table(headers[:-1], (row[:-1] for row in rows))
    pairs = [_pair(each, pair) for each, result in results if result for pair in result.tukey]
    headers_of_pairs = ["Measure", "Pair", "Difference", "Tukey", "dz" if within else "d"]
    tukey = folded("Tukey's test of each pair", table(headers_of_pairs, pairs))
    return join(table(headers, rows), tukey if pairs else None)


def untested(enough: bool) -> Html:
    return tag("span", "no variation to test" if enough else "too few people", class_="few")


def verdict(p: float) -> Html:
    return tag("strong" if p < ALPHA else "span", p_value(p))


def _people(measured: Measured, within: bool) -> str:
    sizes = [f"{len(values):,}" for values in measured.groups.values()]
    return sizes[0] if within else ", ".join(sizes)


def _anova(result: Comparison, within: bool) -> Html:
    anova = result.anova
    corrected = f"; corrected {p_value(anova.p_corrected)}" if within else ""
    return join(
        f"F({anova.df[0]}, {anova.df[1]}) = {anova.f:.2f}, ",
        verdict(anova.p),
        tag("small", f"η²ₚ = {anova.partial_eta_squared:.2f}{corrected}"),
    )


def _pair(measured: Measured, pair: Pair) -> Sequence[object]:
    return (
        measured.label,
        f"{pair.first} − {pair.second}",
        estimate(pair.difference, pair.low, pair.high, measured.form),
        verdict(pair.p),
        NONE if pair.dz is None else number(pair.dz, ".2f"),
    )
