"""Where the facts about groceries come from, and whether people accept the substitutes.

Needs TASTEBUD_DATA. The substitutes are never changed to suit the judges.
"""

import csv
import os
import statistics
import time
from collections import defaultdict
from pathlib import Path

from scipy.stats import binomtest

from core.food.groceries import build_groceries, read_rows
from core.food.substitutes import all_substitutes
from core.food.table import food_table
from core.food.text.names import food_names
from core.food.text.words import words


def food_named(text):
    """Only when the whole text is the name of one food."""
    stems = words(text.replace("_", " "))
    whole = (food for start, end, food in food_names().find(stems) if end - start == len(stems))
    return next((food.name for food in whole if food), None)


def verdicts():
    """Every judge's verdict on each pair of different foods of the table."""
    found = defaultdict(list)
    path = Path(os.environ["TASTEBUD_DATA"], "truth", "substitutions.csv")
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            pair = food_named(row["ingredient"]), food_named(row["substitute"])
            if all(pair) and pair[0] != pair[1]:
                found[pair] += [int(row["judge1"]), int(row["judge2"])]
    return found


def report(label, judged):
    shares = []
    for name, rule in (("every judge", all), ("any judge", any)):
        test = binomtest(sum(map(rule, judged)), len(judged))
        low, high = test.proportion_ci()
        shares.append(f"{name} {test.statistic:.0%} ({low:.0%} to {high:.0%})")
    print(f"{label}: {len(judged)} pairs, accepted by {', '.join(shares)}")


def load_time():
    table, start = food_table(), time.process_time()
    build_groceries(read_rows(), table)
    return time.process_time() - start


def main():
    rows, swaps = read_rows(), [swap for each in all_substitutes().values() for swap in each]
    print(f"{len(food_table().foods)} foods, {len(rows)} rows")
    for column in ("foodkeeper", "price_source"):
        print(f"Rows with {column}: {sum(column in row for row in rows)}")
    print(f"Loading: {1000 * statistics.median(load_time() for _ in range(9)):.1f} ms")
    print(f"{len(swaps)} swaps for {len(all_substitutes())} foods")
    ours = {(swap.missing.food, swap.parts[0].food) for swap in swaps if len(swap.parts) == 1}
    judged = verdicts()
    shared = ours & judged.keys()
    missing = {food for food, _ in shared}
    report("Ours", [judged[pair] for pair in shared])
    report("All for the same foods", [said for pair, said in judged.items() if pair[0] in missing])
    report("All", list(judged.values()))


if __name__ == "__main__":
    main()
