"""Typed limits and wishes, each sent by a new person through the whole conversation.

    python -m tests.benchmarks.typed_limits tests/core/language/messages/*.jsonl

A line of a file is a JSON object: `at` (chat, first, diet, find or shopping), `text`, the foods
that it has `excluded` and `wanted`, and whether it is a `plain` wish.
"""

from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.conversation.responding import APOLOGY
from db.people import decks
from db.recipes import store
from tests.support.fake_telegram import World
from tests.support.plans import limits
from tests.support.typed_cases import cases, holds, rules_out


def send(chat, case):
    chat.say("/start")
    if case["at"] != "first":
        chat.tap("I eat everything")
    if case["at"] == "diet":
        chat.say("/diet")
    if case["at"] == "shopping":
        chat.say("/shopping").tap("Add items")
    return chat.say("/find " * (case["at"] == "find") + case["text"])


def judge(chat, case):
    """What became of one message. Capitals mark a failure."""
    db, held = chat.world.db, limits(chat)
    ids = [id for deck in decks.latest(db, chat.participant, 5) for id in deck.recipes]
    shown = [store.get(db, id, chat.participant) for id in ids]
    offered = any(label.startswith("Always") for label in chat.labels)
    if APOLOGY in chat.text:
        yield "FAILED"
    if case["excluded"]:
        yield "excluding"
        if any(holds(recipe, name) for recipe in shown for name in case["excluded"]):
            yield "BROUGHT AN EXCLUDED FOOD"
        if all(rules_out(held, name) for name in case["excluded"]):
            yield "excluding: stored"
        else:
            yield "excluding: offered" if offered else "excluding: neither"
    if any(rules_out(held, name) for name in case["wanted"]):
        yield "BANNED A WANTED FOOD"
    if case["plain"]:
        yield "plain"
        if not shown and "Nothing was saved" in chat.text:
            yield "plain: got a question"


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--show", is_flag=True, help="Print each message that went less than well.")
def main(files, show):
    with TemporaryDirectory() as folder, closing(World(Path(folder, "tastebud.db"))) as world:
        for number, file in enumerate(files, 1):
            counts = Counter({"BROUGHT AN EXCLUDED FOOD": 0, "BANNED A WANTED FOOD": 0})
            for id, case in enumerate(cases(file), number * 1_000_000):
                chat = send(world.chat(id), case)
                outcomes = list(judge(chat, case))
                counts.update(["messages", *outcomes])
                poor = [o for o in outcomes if o.isupper() or o.endswith(("neither", "question"))]
                if show and poor:
                    click.echo(f"{poor} {case} -> {chat.text[:130]!r}")
            click.echo(file.name)
            for outcome, count in sorted(counts.items()):
                click.echo(f"{count:5} {outcome}")


if __name__ == "__main__":
    main()
