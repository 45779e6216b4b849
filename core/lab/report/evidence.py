"""All that the report is made from."""

from dataclasses import dataclass

import pandas as pd

from core.catalogue import Catalogue
from core.study.design import Study


@dataclass(frozen=True, eq=False)
class Evidence:
    """A frame that is named after a view has that view's columns, or some of them."""

    catalogue: Catalogue
    studies: list[Study]
    alone: bool  # only one study and its people, and nothing of everyday use
    people: int
    watched_until: dict[str, str]  # by study: when it closed, or else when the log ends
    log: pd.DataFrame  # one row: versions, events, first, last
    journeys: pd.DataFrame  # a person in no study: rated, cards, planned, days
    browsing: pd.DataFrame  # a person, outside tasks: diversity, shown, added, disliked
    reminders: pd.DataFrame  # one sent: participant, period, followed
    ratings: pd.DataFrame  # of appeal, oldest first
    rounds: pd.DataFrame  # in tasks
    critiques: pd.DataFrame
    tasks: pd.DataFrame
    surveys: pd.DataFrame
    consents: pd.DataFrame
    field_acts: pd.DataFrame  # in field studies' arms: changes to plans, and cooked dishes' ratings
    field_visits: pd.DataFrame  # and a person's last action on each day of their study
