"""A large catalogue for the benchmarks, made by varying real recipes.

    python -m tests.benchmarks.varied 120000 recipes.jsonl

The originals are the starter cookbook, with the Wikibooks recipes when TASTEBUD_DATA is set.
"""

import os
import random
import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import click
import orjson

from core.recipe import Draft
from db.importing.cookbook import COOKBOOK
from db.importing.staging import Stage

STYLES = (
    "Classic", "Rustic", "Country", "Sunday", "Family", "Everyday", "Winter", "Summer",
    "Autumn", "Spring", "Market", "Village", "Holiday", "Favourite", "Old-fashioned", "Homely",
)  # fmt: skip
_COUNT = re.compile(r"^\d+(?= [^\d¼-¾⅐-⅞])")


def originals() -> list[Draft]:
    data = os.environ.get("TASTEBUD_DATA")
    with closing(Stage()) as stage:
        stage.read([Path(data, "recipes", "wikibooks.json"), COOKBOOK] if data else [COOKBOOK])
        return list(stage.drafts())


def varied(count: int, seed: int = 0) -> Iterator[dict[str, object]]:
    """Different recipes, as the records of a JSON Lines import."""
    rng, drafts = random.Random(seed), originals()
    pantry = [line for draft in drafts for line in draft.lines if not line.endswith(":")]
    names = sorted(
        {word for draft in drafts for word in re.findall(r"[A-Z][a-z]{3,}", draft.title)}
    )
    for number in range(count):
        draft = drafts[number % len(drafts)]
        yield {
            "title": f"{rng.choice(STYLES)} {draft.title} ({rng.choice(names)} style)",
            "ingredients": _varied_lines(list(draft.lines), pantry, rng),
            "steps": draft.steps,
            "servings": draft.servings or rng.choice((None, 2, 4, 6)),
            "minutes": draft.minutes and max(5, draft.minutes + rng.choice((-5, 0, 5, 10))),
            "cuisine": draft.cuisine,
            "course": draft.course,
        }


def write(path: Path, count: int, seed: int = 0) -> None:
    with path.open("wb") as file:
        file.writelines(orjson.dumps(record) + b"\n" for record in varied(count, seed))


def _varied_lines(lines: list[str], pantry: list[str], rng: random.Random) -> list[str]:
    if len(lines) > 3 and rng.random() < 0.5:
        del lines[rng.randrange(len(lines))]
    lines[rng.randrange(len(lines))] = rng.choice(pantry)
    if rng.random() < 0.5:
        lines.append(rng.choice(pantry))
    return [
        _COUNT.sub(lambda count: str(max(1, round(int(count[0]) * rng.uniform(0.6, 1.6)))), line)
        for line in lines
    ]


@click.command(help=__doc__)
@click.argument("count", type=click.IntRange(0))
@click.argument("path", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--seed", default=0)
def main(count: int, path: Path, seed: int) -> None:
    write(path, count, seed)


if __name__ == "__main__":
    main()
