"""Simulated people who take part in a study through the real conversation."""

from importlib.resources import files

from core.explore.critique import CRITIQUES
from db.database import transaction
from db.research import studies

SCALE = ("Not at all", "Not really", "Neutral", "A little", "A lot")
ONWARD = {critique.label for critique in CRITIQUES.values()} | {"More like this"}
ADD = "➕ Add to plan"


def example(name):
    return (files("core.study") / "examples" / f"{name}.toml").read_text(encoding="utf-8")


def open_study(world, toml):
    with transaction(world.db):
        return studies.create(world.db, toml, world.now)


def join(chat, name):
    return chat.say(f"/start {name}").tap("I agree").tap("I eat everything")


def critique(chat, rng):
    while not (labels := [label for label in chat.labels if label in ONWARD]):
        chat.tap("▶")
    return chat.tap(rng.choice(labels))


def browse(chat, rng):
    """From a task's card until it may be finished, adding a dish in each round."""
    while not any("Finish" in label for label in chat.labels):
        critique(chat, rng)
        for label in ("Not for me", "▶"):
            if rng.random() < 0.2 and "▶" in chat.labels:
                chat.tap(label)
        chat.tap(ADD)
    return chat


def take_part(chat, rng):
    """From any screen of a study to its end."""
    while "end of the study" not in chat.text:
        if "Question" in chat.text:
            chat.tap(
                rng.choice(chat.labels[: chat.labels.index("Skip") - ("↩ Back" in chat.labels)])
            )
        elif "▶ Start" in chat.labels:
            chat.tap("▶ Start")
        elif "appeal" in chat.text:
            chat.tap(rng.choice(SCALE))
        else:
            browse(chat, rng).tap("Finish")
    return chat
