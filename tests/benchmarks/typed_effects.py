"""Typed requests, each sent through the whole conversation, and the effects that they have.

    python -m tests.benchmarks.typed_effects tests/core/language/requests/*.jsonl

A line of a file is a JSON object: `text`, whether it is typed under a `card`, and its `effects`.
It is Monday morning, two people have a dinner planned on each day, and the card is a chicken
curry. A message is right if it has every effect and changes nothing else.
"""

import json
from collections import Counter
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.conversation.responding import APOLOGY
from core.food.text.names import foods_in
from core.food.text.words import word_set
from db.households import settings, shopping
from db.people import decks
from db.recipes import store
from tests.support.fake_telegram import MONDAY, World, plain
from tests.support.plans import limits, plan_of, set_household

DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
FIRST = MONDAY.day
CRITIQUES = {
    "milder": "spicy-", "spicier": "spicy+", "quicker": "minutes-", "cheaper": "price-",
    "simpler": "effort-", "lighter": "calories-", "more_protein": "protein+",
    "less_salt": "sodium-", "less_sweet": "sweet-", "vegetarian": "vegetarian+",
    "for_children": "child_friendly+", "different_protein": "main_protein!",
}  # fmt: skip


def arrange(chat, case):
    """So that each effect is a change: what is to be removed is there, what is to be set is not."""
    chat.say("/start").tap("I eat everything").say("/plan").tap("Fill")
    for kind, *args in case["effects"]:
        if kind in ("list_remove", "list_got"):
            chat.say("/shopping " + ", ".join(args))
        elif kind == "remind_off":
            chat.say("/remind sun 10:00").say("/remind daily 16:00")
        elif kind == "units":
            set_household(chat, units="us" if args == ["metric"] else "metric")
        elif kind == "size" and args == [2]:
            set_household(chat, size=3)
    is_to_be_hotter = any("spicier" in effect for effect in case["effects"])
    curry = "chicken balti" if is_to_be_hotter else "thai red chicken curry"
    chat.say(f"/find {curry}").tap("1") if case["card"] else chat.say("/help")


def state(chat):
    db, home = chat.world.db, chat.household
    reminders = db.execute(
        "select kind, weekday, hour, minute from reminders where participant = ?",
        [chat.participant],
    )
    guests = db.execute("select day, guests from attendance where household = ?", [home])
    ticks = db.execute("select count(*) from ticks where household = ?", [home]).fetchone()[0]
    return {
        **{("day", day): (m.kind, m.dish) for day, m in plan_of(chat).items()},
        **{("set", name): value for name, value in asdict(settings.get(db, home)).items()},
        **{("item", e.text): e.ticked for e in shopping.extras(db, home, MONDAY.date())},
        **{("remind", kind): (day, f"{h:02}:{m:02}") for kind, day, h, m in reminders},
        **{("guests", int(day[-2:])): count for day, count in guests if count},
        ("ticks", ""): ticks,
        ("limits", ""): limits(chat),
    }


def alike(one, other):
    one, other = word_set(one), word_set(other)
    return one <= other or other <= one


def met(chat, effect, before, after, shown, several):
    """Whether the effect is there, and the keys of the state that it may change."""
    kind, *args = effect
    days = [("day", FIRST + DAYS.index(arg)) for arg in args if arg in DAYS]
    now = after.get(days[0]) if days else None
    items = [
        k for k in {*before, *after} if k[0] == "item" and any(alike(k[1], str(a)) for a in args)
    ]
    match kind:
        case "show_day":
            is_day = f"{MONDAY.replace(day=days[0][1]):%A} {days[0][1]}" in shown
            is_tonight = days[0][1] == FIRST and "📅" not in shown
            title = store.get(chat.world.db, before[days[0]][1]).title
            return (is_day or is_tonight or several) and title[:20] in shown, []
        case "show_plan":
            return "📅 This week" in shown, []
        case "show_list":
            return "🛒 This week" in shown, []
        case "plan_next_week":
            week = [("day", FIRST + 7 + n) for n in range(7)]
            return all(day in after for day in week), week
        case "swap":
            return now and now[1] and now != before[days[0]], days
        case "exchange":
            return [after.get(day) for day in days] == [before[day] for day in days[::-1]], days
        case "put":
            dish = store.get(chat.world.db, now[1]) if now and now[1] else None
            about = dish and " ".join(
                [dish.title, dish.form or "", dish.cuisine or "", *dish.foods]
            )
            is_there = dish and (
                word_set(args[1]) <= word_set(about)
                or (foods_in(args[1]) and {*foods_in(args[1])} <= {*dish.foods})
            )
            return is_there, [*days, *(key for key in before if before[key] == now)]
        case "out" | "leftovers":
            return now and now[0] == kind, days
        case "remove":
            return now is None, days
        case "servings":
            key = "guests", days[0][1]
            return after["set", "size"] + after.get(key, 0) == args[1], [key]
        case "list_add":
            return all(any(alike(key[1], arg) for key in items) for arg in args), items
        case "list_remove":
            return not any(key in after for key in items), [*items, ("ticks", "")]
        case "list_got":
            return all(after.get(key) for key in items), [*items, ("ticks", "")]
        case "remind_off":
            kinds = [("remind", "daily"), ("remind", "weekly")]
            return any(key not in after for key in kinds), kinds
        case "remind_weekly" | "remind_daily":
            key = "remind", kind.removeprefix("remind_")
            return after.get(key) == (days[0][1] - FIRST if days else None, args[-1]), [key]
        case "tweak":
            asked = decks.latest(chat.world.db, chat.participant, 1)[0].critique or ""
            wanted = {CRITIQUES.get(a) or f"with {(foods_in(a[5:]) or [a])[0]}+" for a in args}
            return set(asked.split("|")) == wanted, []
    value = True if kind == "cheap" else DAYS.index(args[0]) if days else args[0]
    return after["set", kind] == value, [("set", kind)]


def judge(chat, case):
    """What became of one message. Capitals mark a failure."""
    arrange(chat, case)
    before, seen = state(chat), len(chat.received)
    chat.say(case["text"])
    after, shown = state(chat), "\n".join(plain(each.html) for each in chat.received[seen:])
    several = [kind for kind, *_ in case["effects"]].count("show_day") > 1  # the week shows them
    results = [met(chat, effect, before, after, shown, several) for effect in case["effects"]]
    changed = {key for key in {*before, *after} if before.get(key) != after.get(key)}
    if APOLOGY in shown:
        return "FAILED"
    if all(ok for ok, _ in results) and changed <= {key for _, keys in results for key in keys}:
        return "right"
    if not changed:
        return "missed, and changed nothing"
    for button in [label for label in chat.labels if "Undo" in label][:1]:
        chat.tap(button)
    return "wrong, and undone by Undo" if state(chat) == before else "WRONG WITHOUT UNDO"


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--show", is_flag=True, help="Print each message that was not right.")
def main(files, show):
    with TemporaryDirectory() as folder, closing(World(Path(folder, "tastebud.db"))) as world:
        for number, file in enumerate(files, 1):
            counts = Counter({"WRONG WITHOUT UNDO": 0})
            lines = file.read_text(encoding="utf-8").splitlines()
            for id, case in enumerate(map(json.loads, lines), number * 1_000_000):
                chat = world.chat(id)
                counts[outcome := judge(chat, case)] += 1
                if show and outcome != "right":
                    reply = plain(chat.received[-1 - ("undone" in outcome)].html)
                    click.echo(
                        f"{outcome[:6]} {case['text']!r} {case['effects']} -> {reply[:110]!r}"
                    )
            click.echo(file.name)
            for outcome, count in sorted(counts.items()):
                click.echo(f"{count:5} {outcome}")


if __name__ == "__main__":
    main()
