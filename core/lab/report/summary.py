"""What a study found on its primary outcome, in sentences and one figure."""

from core.lab.formats import number, p_value
from core.lab.report import plots
from core.lab.report.comparisons import constant, statistic, tested
from core.lab.report.markup import Html, join, note, picture, tag
from core.lab.report.scores import Measured, Scores
from core.lab.statistics.anova import ALPHA, Comparison, Pair
from core.lab.statistics.inference import FEWEST, is_enough
from core.study.outcomes import OUTCOMES, primary

_NAMED_PAIRS = 3


def summary(scores: Scores) -> Html:
    study, name = scores.study, primary(scores.study)
    measured = scores.outcome(name)
    scored = any(map(len, measured.groups.values()))
    subject = measured.label if name in OUTCOMES else f"The score for “{measured.label}”"
    if scored:
        finding = f"{subject} {_means(measured)}. {_evidence(measured, scores)}"
    elif scores.counted.empty:
        owed = (
            "no household's days are over"
            if study.days
            else "nobody has completed the study's tasks"
        )
        finding = f"There is no result yet: {owed}."
    else:
        finding = f"{subject} has no result: nobody's score counts."
    dots = f"A dot for each of the {scores.units}, and each arm's mean with its 95% interval."
    chosen = "The study declared this as its primary outcome."
    usual = "The study declared no primary outcome, so this is the usual one for its kind."
    return join(
        tag("p", finding.strip(), class_="finding"),
        tag("p", measured.remark) if measured.remark else None,
        tag("p", _people(scores, measured if scored else None)),
        tag("p", f"This study cannot run now: {study.fault}", class_="few")
        if study.fault
        else None,
        picture(plots.by_arm(measured), f"{dots} {chosen if study.primary_outcome else usual}")
        if scored
        else None,
        note("Below, all else is exploratory: no allowance is made for testing many measures.")
        if scored
        else None,
    )


def _people(scores: Scores, measured: Measured | None) -> str:
    status = scores.consents.status
    midway = f", with {sum(status == 'active'):,} still midway" if any(status == "active") else ""
    who = " people" if scores.units != "people" and len(status) != 1 else ""
    flow = f"{len(status):,}{who} joined and {sum(status == 'finished'):,} finished{midway}."
    if measured is None:
        return flow
    sizes = [len(values) for values in measured.groups.values()]
    count = sizes[0] if scores.study.within else sum(sizes)
    one = {"people": "person", "households": "household"}[scores.units]
    design = "every arm" if scores.study.within else "one arm"
    return (
        f"{flow} This rests on {count:,} {one if count == 1 else scores.units}, each in {design}."
    )


def _means(measured: Measured) -> str:
    means = {arm: values.mean() for arm, values in measured.groups.items() if len(values)}
    said = {
        arm: number(means[arm], measured.form) for arm in sorted(means, key=lambda a: -means[a])
    }
    if value := constant(measured):
        return f"was {value} for everyone"
    *others, last = (f"{mean} in {arm}" for arm, mean in said.items())
    return f"averaged {', '.join(others)} and {last}" if others else f"averaged {last}"


def _evidence(measured: Measured, scores: Scores) -> str:
    if len(measured.groups) == 1 or constant(measured):
        return ""
    if not is_enough(measured.groups):
        fewest = min(map(len, measured.groups.values()))
        return f"A test needs {FEWEST} {scores.units} in each arm, and the smallest has {fewest}."
    if result := tested(measured, within=scores.study.within):
        return _conclusion(result, measured.form)
    return "There is no variation to test."


def _conclusion(result: Comparison, form: str) -> str:
    p = result.anova.p_corrected
    test = (
        f"{statistic(result)}, {'corrected ' * (p_value(p) != p_value(result.anova.p))}{p_value(p)}"
    )
    pairs = sorted(result.tukey, key=lambda pair: -abs(pair.difference))
    if p >= ALPHA:
        higher, lower, _, low, high = _upwards(pairs[0], form)
        lead = f" The lead of {higher} over {lower} may be from {low} to {high} (95% interval)."
        return f"Chance could explain this ({test}).{lead if pairs[0].p >= ALPHA else ''}"
    clear = [_upwards(pair, form) for pair in pairs if pair.p < ALPHA]
    gaps = [
        f"{higher} is above {lower} by {gap} (95% interval {low} to {high})"
        for higher, lower, gap, low, high in clear[:_NAMED_PAIRS]
    ]
    which = "; ".join(gaps) or "no single pair stands apart"
    more = f" {len(clear)} pairs differ in all." if clear[_NAMED_PAIRS:] else ""
    return f"The arms differ by more than chance would explain ({test}): {which}.{more}"


def _upwards(pair: Pair, form: str) -> tuple[str, ...]:
    """The higher arm, the lower, their gap and its bounds."""
    if pair.difference < 0:
        gaps = -pair.difference, -pair.high, -pair.low
        return pair.second, pair.first, *(number(n, form) for n in gaps)
    gaps = pair.difference, pair.low, pair.high
    return pair.first, pair.second, *(number(n, form) for n in gaps)
