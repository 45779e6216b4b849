"""The diversity experiment's results as text, with tables that read as Markdown too."""

from collections.abc import Iterator

from core.explore.space import REPRESENTATIONS
from core.lab.diversity.experiment import Results, gain
from core.lab.formats import number, p_value, text_table
from core.lab.statistics.anova import Comparison

_COLUMNS = {
    "list_diversity": ("List diversity", ".3f"),
    "plan_diversity": ("Plan diversity", ".3f"),
    "similarity": ("Likeness", ".3f"),
    "liking": ("Liking", ".2f"),
    "true_liking": ("True liking", ".2f"),
    "noticeable": ("Noticeable", ".0%"),
    "list_size": ("Results", ".1f"),
    "ms": ("ms", ".1f"),
}


def tables(results: Results) -> Iterator[str]:
    """Line by line."""
    regions = ", ".join(f"{name} {people}" for name, people in results.regions.items())
    yield f"{results.dishes:,} dishes, {results.rounds} rounds, seed {results.seed}."
    goal = results.goal
    yield f"Goals of {goal.size} recipes, {goal.draws} draws, {goal.strongest} strongest leanings."
    yield f"{results.profiles} simulated people: {regions}."
    for section in _strategies, _buttons, _tests, _representations:
        yield ""
        yield from section(results)


def _strategies(results: Results) -> list[str]:
    rows = [
        [name, *(number(own[key], form) for key, (_, form) in _COLUMNS.items())]
        for name, own in results.strategies.items()
    ]
    return text_table(["Strategy", *(title for title, _ in _COLUMNS.values())], rows)


def _buttons(results: Results) -> list[str]:
    rows = [
        [
            f"{name} + {ranking}",
            number(own["list_diversity"]),
            number(gain(means, name), "+.3f"),
            number(own["similarity"]),
            number(own["plan_diversity"]),
        ]
        for ranking, means in results.buttons.items()
        for name, own in means.items()
    ]
    titles = ["Buttons + ranking", "List diversity", "Gain", "Likeness", "Plan diversity"]
    return text_table(titles, rows)


def _tests(results: Results) -> Iterator[str]:
    for key, test in results.tests.items():
        yield f"{_COLUMNS[key][0]}: {_anova(test)}"
    if test := results.tests["list_diversity"]:
        rows = [
            [
                f"{pair.first} - {pair.second}",
                number(pair.difference, "+.3f"),
                " to ".join(number(end, "+.3f") for end in (pair.low, pair.high)),
                p_value(pair.p).lstrip("p ="),
                number(pair.dz, "+.2f"),
            ]
            for pair in test.tukey
        ]
        yield ""
        yield from text_table(
            ["Tukey, list diversity", "Difference", "95% interval", "p", "dz"], rows
        )


def _representations(results: Results) -> Iterator[str]:
    yield "A week's diversity when ADG explores with each representation (Table 4.2):"
    yield ""
    rows = [
        [name, *map(number, means.values()), _anova(results.representation_tests[name])]
        for name, means in results.representations.items()
    ]
    yield from text_table(["Measured by", *REPRESENTATIONS, "ANOVA"], rows)


def _anova(test: Comparison | None) -> str:
    if test is None:
        return "nothing to test"
    anova = test.anova
    return f"F{anova.df} = {anova.f:.1f}, {p_value(anova.p)}, η²p = {anova.partial_eta_squared:.2f}"
