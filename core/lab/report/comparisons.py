"""How a comparison of conditions is set out: the means, one test, and the pairs that differ."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Floats
from core.lab.formats import NONE, number, p_value
from core.lab.report.markup import Html, average, estimate, folded, join, note, table, tag
from core.lab.report.scores import Measured
from core.lab.statistics import inference
from core.lab.statistics.anova import ALPHA, Comparison, Pair, independent_groups, repeated_measures
from core.lab.statistics.intervals import interval


def compared(measures: Sequence[Measured], units: str, *, within: bool) -> Html | None:
    same = {each.label: value for each in measures if (value := constant(each))}
    said = "; ".join(f"{label} {value}" for label, value in same.items())
    varying = [each for each in measures if each.label not in same]
    return join(
        _tables(varying, units, within) if varying else None,
        note(f"The same for everyone, so not tested: {said}.") if same else None,
    )


def tested(measured: Measured, *, within: bool) -> Comparison | None:
    """None with too few, or with no spread in any condition as far as its numbers are written."""
    if len(measured.groups) < 2 or not inference.is_enough(measured.groups):
        return None
    if all(len(_ends(values, measured.form)) == 1 for values in measured.groups.values()):
        return None
    return (repeated_measures if within else independent_groups)(measured.groups)


def constant(measured: Measured) -> str | None:
    """The one value that everybody has, if there are enough of them to say so."""
    if not inference.is_enough(measured.groups):
        return None
    ends = _ends(np.concatenate(list(measured.groups.values())), measured.form)
    return ends.pop() if len(ends) == 1 else None


def statistic(result: Comparison) -> str:
    """With two conditions F is the square of t, and the two tests are one."""
    anova = result.anova
    if len(result.tukey) > 1:
        return f"F({anova.df[0]}, {anova.df[1]}) = {anova.f:.2f}"
    t = np.copysign(anova.f**0.5, result.tukey[0].difference)
    return f"t({anova.df[1]}) = {number(t, '.2f')}"


def untested(enough: bool) -> Html:
    why = "no variation to test" if enough else f"a test needs {inference.FEWEST} in each"
    return tag("span", why, class_="few")


def verdict(p: float) -> Html:
    return tag("strong" if p < ALPHA else "span", p_value(p))


def _tables(measures: Sequence[Measured], units: str, within: bool) -> Html:
    results = [(each, tested(each, within=within)) for each in measures]
    rows = [
        (
            join(each.label, tag("small", each.remark) if each.remark else None),
            _sizes(each, within),
            *(average(interval(values), each.form) for values in each.groups.values()),
            _test(each, result, within) if result else untested(inference.is_enough(each.groups)),
        )
        for each, result in results
    ]
    conditions = list(measures[0].groups)
    headers = ["Mean [95% interval]", units.capitalize(), *conditions]
    if len(conditions) == 1:
        return table(headers, (row[:-1] for row in rows))
    if len(conditions) == 2:
        return table([*headers, "t test"], rows)
    differing = [(each, test) for each, test in results if test and test.anova.p_corrected < ALPHA]
    pairs = [_pair(each, pair) for each, result in differing for pair in result.tukey]
    tukey = table(["Measure", "Pair", "Difference", "Tukey", "dz" if within else "d"], pairs)
    return join(
        table([*headers, "ANOVA"], rows),
        folded("Tukey's test of each pair, where the ANOVA finds a difference", tukey)
        if pairs
        else None,
    )


def _ends(values: Floats, form: str) -> set[str]:
    return {number(values.min(), form), number(values.max(), form)}


def _sizes(measured: Measured, within: bool) -> str:
    sizes = [f"{len(values):,}" for values in measured.groups.values()]
    return sizes[0] if within else ", ".join(sizes)


def _test(measured: Measured, result: Comparison, within: bool) -> Html:
    anova, pair = result.anova, result.tukey[0]
    if len(result.tukey) == 1:
        gap, low, high = (number(n, measured.form) for n in (pair.difference, pair.low, pair.high))
        effect = f"difference {gap} [{low}, {high}]; {'dz' if within else 'd'} = {_effect(pair)}"
    else:
        effect = f"η²ₚ = {anova.partial_eta_squared:.2f}"
    lead = f"{statistic(result)}, "
    if p_value(anova.p_corrected) != p_value(anova.p):
        lead += f"{p_value(anova.p)}, corrected "
    return join(lead, verdict(anova.p_corrected), tag("small", effect))


def _pair(measured: Measured, pair: Pair) -> Sequence[object]:
    return (
        measured.label,
        f"{pair.first} − {pair.second}",
        estimate(pair.difference, pair.low, pair.high, measured.form),
        verdict(pair.p),
        _effect(pair),
    )


def _effect(pair: Pair) -> str:
    return NONE if pair.dz is None else number(pair.dz, ".2f")
