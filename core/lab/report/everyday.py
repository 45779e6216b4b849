"""The bot outside studies: who gets how far, what they browse, and whether reminders work."""

import pandas as pd

from core.lab.report import critiques
from core.lab.report.evidence import Evidence
from core.lab.report.markup import Html, average, join, note, nothing, share, table, tag
from core.lab.statistics.inference import proportion
from core.lab.statistics.intervals import interval

_FOLLOWING = {"weekly": "Weekly: accepted or added a meal", "daily": "Daily: marked a meal cooked"}


def summary(people: pd.DataFrame) -> Html:
    if people.empty:
        return tag("p", "Nobody has used the bot outside a study.")
    return tag(
        "p",
        f"Of {len(people):,} who used the bot outside a study, {sum(people.cards >= 1):,} saw a "
        f"recipe, {sum(people.planned >= 1):,} planned a meal and {sum(people.days >= 2):,} came "
        "back another day.",
    )


def funnel(people: pd.DataFrame) -> Html:
    if people.empty:
        return nothing("nobody has used the bot outside a study")
    steps = {
        "Wrote to the bot": people.days >= 0,
        "Rated a dish": people.rated >= 1,
        "Rated five": people.rated >= 5,
        "Rated ten": people.rated >= 10,
        "Saw a recipe card": people.cards >= 1,
        "Planned a meal": people.planned >= 1,
        "Came back another day": people.days >= 2,
    }
    reached, total = pd.DataFrame(steps).cummin(axis=1).sum(), len(people)
    rows = [
        (step, share(n, total), average(proportion(n, total), ".0%"), f"{steps[step].sum():,}")
        for step, n in reached.items()
    ]
    return join(
        note("People who never joined a study. Intervals are Wilson's."),
        table(["Step", "Did this and all above", "Share [95% interval]", "Did this at all"], rows),
    )


def browsing(evidence: Evidence) -> Html:
    people = evidence.browsing[evidence.browsing.shown > 0]
    if people.empty:
        return nothing("nobody has browsed outside a study's task")
    chosen = evidence.critiques[evidence.critiques.task == 0]
    measures = [
        ("List diversity", interval(people.diversity), ".3f"),
        ("Add rate", interval(people.added / people.shown), ".1%"),
        ("Dislike rate", interval(people.disliked / people.shown), ".1%"),
    ]
    return join(
        note("Outside studies' tasks. Searches and auto-filled meals are not counted."),
        table(
            ["Measure", "People", "Mean [95% interval]"],
            ((name, f"{mean.n:,}", average(mean, form)) for name, mean, form in measures),
        ),
        tag("h3", "Critiques"),
        critiques.use({"everyday": chosen.assign(unit=chosen.participant)}),
    )


def reminders(sent: pd.DataFrame) -> Html:
    if sent.empty:
        return nothing("no reminder has been sent")
    rows = [
        (
            _FOLLOWING[period],
            f"{len(group):,}",
            share(group.followed.sum(), len(group)),
            f"{group.participant.nunique():,}",
            average(interval(group.groupby("participant").followed.mean()), ".0%"),
        )
        for period, group in sent.groupby("period")
    ]
    return join(
        note("What followed within 24 hours. There is no control group, so this shows no effect."),
        table(["Reminder", "Sent", "Followed", "People", "A person's rate [95% interval]"], rows),
    )
