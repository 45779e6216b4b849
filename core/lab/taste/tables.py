"""The first paper's results as tables, for a terminal and for files."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from core.lab.formats import number, text_table
from core.lab.statistics.intervals import Interval
from core.lab.taste.cold_start import ColdStart, Curves

if TYPE_CHECKING:
    from core.lab.taste.reasoning import Combination, Reasoning

NEW_INSTALL = ("default_alone", "default_alone_no_prior", "prior_mean", "own_mean", "paper")
_HEADLINE = (5, 10, 20, 30, 50, 75, 100)  # the sizes that a terminal has room for
_COMMONEST = 6  # combinations of features
_NUMERALS = {2: "Table IV. ", 3: "Table V. ", 4: "Table VI. "}
CURVE_TITLES = {
    "count_error": "Figure 2. Error in the number of features selected",
    "mae": "Figure 3. MAE of M5P on the selected features",
    "f1": "Figure 4. F1 of the selected features",
    "precision": "Figures 5 to 8. Precision of the selected features",
    "recall": "Figures 5 to 8. Recall of the selected features",
}


class ResultTable(NamedTuple):
    name: str  # of its file
    title: str
    rows: list[tuple[object, ...]]  # the header first
    brief: list[tuple[object, ...]] | None = None  # what to print, if not the rows

    def lines(self) -> list[str]:
        header, *rows = ([_text(cell) for cell in row] for row in self.brief or self.rows)
        return ["", self.title, *text_table(header, rows)]


def cold_start_tables(result: ColdStart) -> list[ResultTable]:
    rivals = {name: curve for name, curve in result.mae_over_default.items() if name != "default"}
    alone = {name: result.mae_over_alone[name] for name in NEW_INSTALL[1:]}
    learners = {name: result.mae_over_paper[name] for name in ("paper_entropy", "paper_random")}
    tables = [
        _by_size("mae", "MAE after k ratings", result.mae),
        _by_size("mae-rounded", "MAE, every prediction rounded to a rating", result.mae_rounded),
        _by_size("mae-over-alone", "MAE less a new install's, person by person", alone),
        _by_size("mae-over-paper", "MAE of M5P less that under the paper's learner", learners),
        _by_size("mae-over-default", "MAE less the default's, person by person", rivals),
        _by_size("top-three", "Mean real rating of the top three picks", result.top_three),
    ]
    for count, curves in result.by_features.items():
        title = f"MAE for {group_name(count, curves)}"
        tables.append(_by_size(f"mae-{count}-features", title, curves))
    return tables


def group_name(count: int, curves: Curves) -> str:
    people = next(iter(curves["default"].values())).n
    return f"{count}{'+' * (count == 4)} predictive feature{'s' * (count != 1)} (n = {people})"


def reasoning_tables(result: "Reasoning") -> list[ResultTable]:
    shares = [(count, n, n / result.people) for count, n in result.predictors.items()]
    title = "Table III. People by their number of predictive features"
    tables = [ResultTable("predictors", title, [("features", "people", "share"), *shares])]
    tables += [_combinations(*each) for each in result.combinations.items()]
    for measure, title in CURVE_TITLES.items():
        if groups := {str(count): curve for count, curve in result.curves[measure].items()}:
            tables.append(_by_size(measure.replace("_", "-"), title, groups, "features"))
    title = "MAE of one M5P tree for all against CFS and M5P for each person, by 10 folds"
    tables.append(_intervals("global-and-per-person", title, result.m5p_mae))
    if result.planted:
        title = "Selected features against those that were planted"
        tables.append(_intervals("planted", title, result.planted))
    return tables


def _combinations(count: int, found: list["Combination"]) -> ResultTable:
    rows: list[tuple[object, ...]] = [("people", "share", "features (how often each is dominant)")]
    for each in found:
        features = ", ".join(f"{name} ({share:.0%})" for name, share in each.dominance.items())
        rows.append((each.people, each.share, features))
    brief = rows[: _COMMONEST + 1]
    if rest := found[_COMMONEST:]:
        brief.append((sum(c.people for c in rest), sum(c.share for c in rest), "other"))
    title = f"{_NUMERALS.get(count, '')}People with {count} predictive feature{'s' * (count > 1)}"
    return ResultTable(f"combinations-{count}", title, rows, brief)


def _by_size(name: str, title: str, curves: Curves, label: str = "system") -> ResultTable:
    rows = [(key, k, *each) for key, curve in curves.items() for k, each in curve.items()]
    sizes = list(next(iter(curves.values())))
    shown = [k for k in sizes if k in _HEADLINE or k == sizes[-1] or len(sizes) < 6]
    brief = [(key, *(curve[k] for k in shown)) for key, curve in curves.items()]
    header = (label, *(f"k = {k}" for k in shown))
    return ResultTable(name, title, [(label, "k", *Interval._fields), *rows], [header, *brief])


def _intervals(name: str, title: str, values: Mapping[str, Interval]) -> ResultTable:
    rows = [(key, *each) for key, each in values.items()]
    return ResultTable(name, title, [("measure", *Interval._fields), *rows])


def _text(cell: object) -> str:
    if isinstance(cell, Interval):
        margin = "" if np.isnan(cell.high) else f" ±{cell.high - cell.mean:.3f}"
        return number(cell.mean) + margin
    return number(cell) if isinstance(cell, float) else str(cell)
