"""CFS and M5P against Weka 3.6 (Debian's `weka`, and a JDK) on varied tables.

python -m tests.benchmarks.weka [--seed N] [--record]

With TASTEBUD_DATA set, real people's ratings are compared too. `--record` rewrites the tests'
fixture.
"""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from core.taste.estimators import CFSSelector, M5PRegressor
from core.taste.paper import table_of
from db.research.rating_files import read_survey

JAR = "/usr/share/java/weka.jar"
FIXTURE = Path(__file__).parents[1] / "core" / "taste" / "weka.jsonl"


def made_up(rng, sizes, held_out):
    """Nominal, count and real columns, some redundant or with holes; steps, slopes and noise."""
    size, width = int(rng.choice(sizes)), int(rng.integers(2, 9))
    rows = size + held_out
    columns, nominal, target = [], [], rng.normal(0, rng.uniform(0.2, 1), rows)
    for place in range(width):
        shape = rng.choice(["nominal", "count", "real", "copy"], p=[0.45, 0.2, 0.2, 0.15])
        if shape == "copy" and nominal:
            column = np.where(rng.random(rows) < 0.8, columns[nominal[-1]] // 2, 0)
        elif shape == "count":
            column = rng.poisson(8, rows).astype(float)
        elif shape == "real":
            column = rng.normal(size=rows).round(2)
        else:
            column = rng.integers(0, rng.integers(2, 12), rows).astype(float)
        if shape in ("nominal", "copy"):
            nominal.append(place)
            effect = rng.normal(size=12)[column.astype(int)]
        else:
            z = (column - column.mean()) / column.std()
            effect = [z, np.abs(z), 2.0 * (z > 0)][rng.integers(3)]
        target += (rng.random() < 0.5) * (effect - effect.mean())
        columns.append(column)
    table = np.array(columns).T
    table[rng.random(table.shape) < rng.choice([0, 0, 0.08])] = np.nan
    return case(table, nominal, np.rint(3 + target).clip(1, 5), size)


def real(folder, rng):
    survey = read_survey(folder / "ratings.csv", folder / "items.csv")
    for entries in survey.profiles:
        for size in (10, 30, 70):
            some = rng.permutation(entries)[: size + 25]
            table, nominal = table_of(survey.items.paper, survey.rows[some])
            yield case(table, np.flatnonzero(nominal).tolist(), survey.ratings[some], size)


def case(table, nominal, target, size):
    cells = [[None if np.isnan(x) else int(x) if x == int(x) else x for x in row] for row in table]
    return {"table": cells, "nominal": nominal, "target": list(map(int, target)), "size": size}


def arff(case, reverse):
    lines = [f"@relation {case['size']}"]
    for place, column in enumerate(zip(*case["table"], strict=True)):
        values = ",".join(map(str, sorted(set(column) - {None}, reverse=reverse)))
        lines.append(
            f"@attribute a{place} " + (f"{{{values}}}" if place in case["nominal"] else "numeric")
        )
    lines += ["@attribute rating numeric", "@data"]
    for row, rating in zip(case["table"], case["target"], strict=True):
        lines.append(",".join("?" if x is None else str(x) for x in [*row, rating]))
    return "\n".join(lines)


def ask_weka(cases, reverse=False):
    """The cases with Weka's answers, but for those of one class, which its CFS refuses."""
    cases = [each for each in cases if len(set(each["target"][: each["size"]])) > 1]
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}") for number in range(len(cases))]
        for file, each in zip(files, cases, strict=True):
            file.write_text(arff(each, reverse))
        command = ["java", "-cp", JAR, Path(__file__).with_name("Weka.java"), *files]
        lines = subprocess.check_output(command, text=True).splitlines()
    return [each | json.loads(line) for each, line in zip(cases, lines, strict=True)]


def compare(case):
    """Whether both selections agree, our error, and the widest gap in prediction."""
    table, target, size = np.array(case["table"], float), np.array(case["target"]), case["size"]
    training = (table[:size], target[:size])
    agree = [
        CFSSelector(case["nominal"], locally).fit(*training).get_support(True).tolist() == case[key]
        for key, locally in (("local", True), ("search", False))
    ]
    ours = M5PRegressor(case["nominal"]).fit(*training).predict(table[size:])
    return *agree, error(case, ours), np.abs(ours - case["predictions"]).max()


def error(case, predictions):
    return np.abs(np.subtract(predictions, case["target"][case["size"] :])).mean()


def report(name, cases):
    """Weka orders nominal values of equal mean by chance, so it is also compared with itself."""
    answers = ask_weka(cases)
    local, search, ours, gap = np.array([compare(each) for each in answers]).T
    theirs = np.array([error(each, each["predictions"]) for each in answers])
    again = np.array([error(each, each["predictions"]) for each in ask_weka(cases, reverse=True)])
    near = [np.mean(np.abs(each - theirs) <= 0.03 * theirs + 1e-9) for each in (ours, again)]
    print(
        f"{name}: {len(answers)} tables. Same features {local.mean():.1%} (search alone"
        f" {search.mean():.1%}). MAE {ours.mean():.4f} against Weka's {theirs.mean():.4f};"
        f" the same predictions on {np.mean(gap < 1e-3):.1%}; within 3% on {near[0]:.1%}"
        f" (Weka with its nominal values declared in reverse: {near[1]:.1%})."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--record", action="store_true")
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)
    if options.record:
        cases = ask_weka([made_up(rng, (8, 15, 30, 60), 8) for _ in range(40)])
        for each in cases:
            each["predictions"] = np.round(each["predictions"], 5).tolist()
        FIXTURE.write_text("".join(json.dumps(each, separators=",:") + "\n" for each in cases))
        return
    report("made up", [made_up(rng, (5, 10, 20, 50, 100, 300), 100) for _ in range(600)])
    if data := os.environ.get("TASTEBUD_DATA"):
        for folder in sorted(Path(data, "ratings").iterdir()):
            report(folder.name, list(real(folder, rng)))


if __name__ == "__main__":
    main()
