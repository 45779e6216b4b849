"""The list of features. Only what is named here can be reached from a chat."""

from bot.conversation.routes import Features, Routes
from bot.conversation.turn import Turn
from bot.features import menu, reminders, time_zone, today, undo
from bot.features.discover import cards, find, wishes
from bot.features.discover import handlers as discover
from bot.features.household import diner, joining, onboarding, overview
from bot.features.plan import (
    again,
    alerts,
    attendance,
    calendar_file,
    day,
    putting_off,
    swapping,
    voting,
    week,
)
from bot.features.profile import diet, privacy, settings, typed_diet
from bot.features.recipes import add, changing, doubts, own, sharing, view
from bot.features.requests import acting, members, reading
from bot.features.shopping import handlers as shopping
from bot.features.shopping import use_up
from bot.features.study import consent, entry, field, steps, timing
from bot.features.taste import portrait, rate

_ROUTES = (
    menu.routes, undo.routes, reading.routes, acting.routes, members.routes, typed_diet.routes,
    diet.routes, settings.routes, privacy.routes, time_zone.routes, reminders.routes,
    overview.routes, diner.routes, joining.routes, joining.for_anyone, onboarding.routes,
    attendance.routes, voting.routes, again.routes, putting_off.routes, swapping.routes,
    use_up.routes,
    rate.routes, portrait.routes,
    discover.routes, cards.routes, find.routes, wishes.routes,
    view.routes, add.routes, own.routes, changing.routes, doubts.routes, sharing.routes,
    week.routes, day.routes, calendar_file.routes, today.routes, shopping.routes,
    consent.routes, steps.routes, entry.routes, field.routes,
)  # fmt: skip


def _afterwards(turn: Turn) -> None:
    alerts.warn_others(turn)
    timing.attend(turn)


FEATURES = Features(
    Routes.joined(*_ROUTES),
    text=reading.read,
    command_words=reading.read_after,
    edit=reading.read_edit,
    place=time_zone.shared,
    file=add.receive,
    file_caption=reading.read_caption,
    unknown_command=menu.unknown,
    unreadable=menu.unreadable,
    ask_zone=time_zone.ask_first,
    for_anyone=joining.for_anyone,
    offer_to_join=joining.offer,
    left_group=joining.left_group,
    afterwards=_afterwards,
)
