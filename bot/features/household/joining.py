"""Joining a household, by a link or in a group, and leaving it."""

from dataclasses import replace

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.household import operations
from bot.features.household.overview import join_button, overview
from bot.features.profile import diet
from bot.screens.people import name_of
from bot.screens.screen import Button, Screen, lines, safe
from core.errors import Refusal
from db.households import diners, groups, members
from db.households.groups import Group

LINK = "household-"  # with its token, longer than any study's name
_SEEN = (
    "Members share one plan, list and cupboard. They see each other's first names and own "
    "recipes, and the allergies of anyone added without an account. Your ratings and diet are "
    "never shown, though they may be guessed from what I leave out."
)
_KEPT = "Your own plan is kept aside, and is yours again if you leave."
_BACK = Button("↩ Household", "home")

routes = Routes()
for_anyone = Routes(shared=True)  # in a group, member or not


@routes.action("home.invite")
def invite(turn: Turn) -> Screen:
    text = lines("✉ <b>Invite someone</b>", _SEEN)
    return Screen(text, [[Button("Make a link", "home.link"), _BACK]])


@routes.action("home.link")
def make_link(turn: Turn) -> Screen:
    operations.introduce(turn)
    token = members.invite(turn.db, turn.home.id, turn.now)
    text = lines(
        "Forward this to one person. The link works once, within two days.",
        f"https://t.me/{turn.username}?start={LINK}{token}",
    )
    return Screen(text, [[_BACK]])


def invited(turn: Turn, token: str) -> Screen:
    household = _inviting(turn, token)
    if household == turn.home.id:
        return overview(turn, note="That link is to your own household. It is still unused.\n")
    names = ", ".join(d.nickname for d in diners.of(turn.db, household) if d.person and d.nickname)
    text = lines(f"👥 <b>Cook with {safe(names) or 'this household'}?</b>", _SEEN, _KEPT)
    return Screen(text, [[Button("🙋 Join", "home.accept", token), Button("No thanks", "welcome")]])


@routes.action("home.accept")
def accept(turn: Turn, token: str) -> Screen:
    household = _inviting(turn, token)
    if household == turn.home.id:
        return overview(turn)
    operations.join(turn, household, by_group=False)
    members.use_up(turn.db, token)
    operations.tell_others(turn, f"👥 {_own_name(turn)} has joined.")
    if diet.ASKED.get(turn):
        return overview(turn, note="✅ You have joined.\n")
    return diet.first_question(turn, "✅ You have joined.\n")


def offer(group: Group) -> Screen:
    """All that someone in a group who has not joined is told."""
    text = lines(
        "👥 <b>Plan dinners together</b>",
        "Join this group's household."
        if group.household
        else "The first to join brings their plan.",
        "",
        f"{_SEEN} {_KEPT} Everyone in this group can read the plan and the list.",
        "<i>I log taps for research under a random id: /privacy.</i>",
    )
    return Screen(text, [[join_button(group)]])


@for_anyone.action("home.join")
def join_in_group(turn: Turn, departures: int) -> Screen | None:
    group = turn.group
    if group is None or departures != group.departures:
        raise Refusal("That button has expired. Send /household for a new one.")
    if group.household == turn.home.id:
        turn.toast = "You have already joined."
        return None
    if group.household is None:
        if groups.of_household(turn.db, turn.home.id):
            raise Refusal(
                "Your household has another group. Disconnect it in private, under /household."
            )
        operations.introduce(turn)
        operations.tell_others(turn, f"👥 {_own_name(turn)} has brought your plan to a group.")
        turn.group = replace(
            group, household=turn.home.id, zone=turn.person.zone, thread=turn.thread
        )
        groups.put(turn.db, turn.group)
        members.set_in_group(turn.db, turn.person.id, True)
    elif members.was_removed(turn.db, group.household, turn.person.id):
        raise Refusal("Since someone was removed, you need a link from a member to join.")
    else:
        operations.join(turn, group.household, by_group=True)
        operations.tell_others(turn, f"👥 {_own_name(turn)} has joined, in your group.")
    if not diet.ASKED.get(turn):
        turn.toast = (
            f"You have joined. I don't know your allergies yet: tell me at @{turn.username}"
        )
    return overview(turn, note=f"✅ {_own_name(turn)} has joined.\n")


def left_group(turn: Turn) -> Screen | None:
    """Being in the group was their invitation, so it ends when they go."""
    if not (turn.home.is_shared and members.joined_by_group(turn.db, turn.person.id)):
        members.set_in_group(turn.db, turn.person.id, False)
        return None
    name = _own_name(turn)
    operations.leave(turn, turn.home.me)
    return Screen(f"👥 {name} has left the household too. Their allergies no longer count.")


@routes.action("home.unlink")
def disconnect_group(turn: Turn, sure: int = 0) -> Screen:
    if not sure:
        text = "<b>Disconnect the group?</b> Its reminders end. Members keep the plan, in private."
        return Screen(text, [[Button("Yes, disconnect", "home.unlink", 1), _BACK]])
    if group := groups.of_household(turn.db, turn.home.id):
        groups.forget(turn.db, group.telegram_id)
        operations.tell_others(turn, f"👥 {_own_name(turn)} has disconnected your group.")
    return overview(turn, note="No group is connected now.\n")


@routes.action("home.leave")
def ask_to_leave(turn: Turn) -> Screen:
    if not turn.person.sharing:
        return overview(turn)
    text = lines(
        "<b>Leave this household?</b>",
        "You get your own plan back. Your recipes and the people whom you added go with you.",
        "The others keep this plan."
        if turn.home.is_shared
        else "<b>This plan and list are deleted.</b>",
    )
    return Screen(text, [[Button("Yes, leave", "home.left", turn.home.id), _BACK]])


@routes.action("home.left")
def leave(turn: Turn, household: int) -> Screen:
    if household != turn.home.id or not turn.person.sharing:
        return overview(turn)
    operations.tell_others(turn, f"👥 {_own_name(turn)} has left. Their allergies no longer count.")
    operations.leave(turn, turn.home.me)
    return overview(turn, note="You have left, and have your own plan again.\n")


def _inviting(turn: Turn, token: str) -> int:
    if household := members.invited_to(turn.db, token, turn.now):
        return household
    raise Refusal("That invitation has been used or has expired. Ask for a new one.")


def _own_name(turn: Turn) -> str:
    return safe(name_of(turn.home.me, None))
