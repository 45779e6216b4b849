"""Storing a typed limit with the person whose it is.

A limit of someone who is not listed, such as “my son”, cannot wait for a tap. So one for every
day is kept with the writer's, which hold for the whole table, until they say whose it is.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.conversation.routes import Routes
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.features.household import operations, overview
from bot.features.profile import diet, typed_diet
from bot.features.profile.held import Held, Shelf, as_lists, from_lists, recall
from bot.features.requests.outcome import under
from bot.screens.people import on_days, worded
from bot.screens.screen import Button, Screen, clip, grid, lines, safe
from core.errors import Refusal
from core.language import reader
from core.language.requests import SOMEONE, Limit
from core.limits import Limits
from core.plan.diners import MOST_FOODS, Diner, free_name

_NEW = 0  # in place of a diner's id: someone who is yet to be added
_ADDED = Shelf(State("typed_for_diners", dict), 8, "/household")  # what an Undo takes back
_UNPLACED = Shelf(State("typed_for_others", dict), 8, "/household")  # whose is it?

routes = Routes()


@dataclass
class Stored:
    """What became of a message's limits."""

    notes: list[str] = field(default_factory=list)
    undo: list[Button] = field(default_factory=list)
    whose: list[Button] = field(default_factory=list)  # the answers to “Whose is it?”
    own: list[Limits] = field(default_factory=list)  # those kept with the writer's
    is_shared: bool = False  # some are best seen on the household's screen
    is_waiting: bool = False  # some are not stored until a tap says whose they are

    @property
    def note(self) -> str:
        return lines(*dict.fromkeys(self.notes))


def nicknames(turn: Turn) -> tuple[str, ...]:
    """Of the others in the household."""
    others = (diner for diner in turn.home.everyone if diner.person != turn.person.id)
    return tuple(diner.nickname for diner in others if diner.nickname)


def spoken_of(turn: Turn, text: str) -> str:
    from core.language import understanding  # slow to import

    return understanding.spoken_of(text, nicknames(turn))


def store(turn: Turn, limits: Sequence[Limit]) -> Stored:
    turn.go_private()
    stored, before = Stored(), turn.home.me.limits
    _claim(turn, Limits.union(each.limits for each in limits if not (each.who or each.days)))
    for limit in limits:
        diner = typed_diet.dependant(turn, limit.who) if limit.who else turn.home.me
        if diner is None:
            others = Limits.union(each.limits for each in limits if each is not limit)
            _for_someone_else(turn, limit, limit.limits - before - others, stored)
        elif diner.person and not limit.days:
            _with_own(turn, limit, stored)
        else:
            _with_diner(turn, diner, limit, stored)
    stored.undo += typed_diet.undoing(turn, before)
    return stored


def noted(turn: Turn, stored: Stored, first: int, *more: Button) -> Screen:
    rows = [*grid(stored.whose, 2), [*stored.undo, *more]]
    if stored.own and not stored.is_shared:
        return typed_diet.noted(turn, Limits.union(stored.own), stored.note, first, rows)
    if stored.is_waiting or first:
        return Screen(stored.note, [*rows, typed_diet.way_on(first)])
    return under(stored.note, overview.overview(turn), *rows)


@routes.action("diet.always")
def always(turn: Turn, id: int, first: int) -> Screen:
    held = recall(turn, id)
    dishes = [Button("🔎 Show dishes", "typed.search", id, 0)] if held.text else []
    return noted(turn, store(turn, [Limit(held.limits, who=held.who)]), first, *dishes)


@routes.action("typed.whose")
def place(turn: Turn, id: int, whose: int) -> Screen:
    """The limit goes to this diner, and what the writer held on their behalf is lifted."""
    names, who, days, soft, borrowed = _UNPLACED.take(turn, id)
    size, stored = turn.home.settings.size, Stored()
    if whose == _NEW:
        diner = typed_diet.dependant(turn, who) or operations.add(
            turn, free_name("Adult" if who == SOMEONE else who, turn.home.everyone)
        )
    else:
        diner = _diner(turn, whose)
    diet.change(turn, turn.home.me.limits - from_lists(borrowed))
    nickname = "" if diner.person else diner.nickname
    limit = Limit(from_lists(names), (), nickname, frozenset(days), soft)
    _with_diner(turn, _diner(turn, diner.id), limit, stored)
    if any(borrowed):
        stored.notes.append("It is no longer among your own limits.")
    if turn.home.settings.size > size:
        stored.notes.append(f"I now cook for {turn.home.settings.size}.")
    return noted(turn, stored, typed_diet.stage(turn))


@routes.action("typed.unlimit")
def take_back(turn: Turn, id: int) -> Screen:
    whose, *names, dislikes, days = _ADDED.take(turn, id)
    diner = _diner(turn, whose)
    for name, added in days.items():
        diner = diner.following(name, diner.days_of(name) - frozenset(added))
    lifted, who = from_lists(names), "" if diner.person else diner.nickname
    limits = diner.limits - lifted
    turn.change_diner(replace(diner, limits=limits, dislikes=diner.dislikes - frozenset(dislikes)))
    what = worded(lifted | Limits(diets=frozenset(filter(days.get, days)))) or diet.listed(dislikes)
    note = f"↩ <b>Taken back{f' for {safe(who)}' if who else ''}:</b> {what}."
    again = typed_diet.offer(turn, Held(lifted, who=who), first=typed_diet.stage(turn))
    return noted(turn, Stored([note], again), typed_diet.stage(turn))


def lifting(turn: Turn, message: Held, *, plainly: bool) -> list[Button]:
    """For “I can eat eggs again”: the button that lifts the limits named, if they are held."""
    diner = typed_diet.dependant(turn, message.who) if message.who else turn.home.me
    if turn.group or not diner or not diner.strictest:  # in a group, it would show what is held
        return []
    named = reader.said_to_be_over(message.text, plainly=plainly)
    without = replace(diner, limits=diner.limits - named)
    for name in named.diets:
        without = without.following(name, frozenset())
    if not (held := diner.strictest - without.strictest):
        return []
    label = f"Lift “{worded(held, 40)}”" + f" for {message.who}" * bool(message.who)
    return [each.labelled(clip(label, 60)) for each in _undo(turn, without, diner)]


def _claim(turn: Turn, own: Limits) -> None:
    """What the writer states of themselves is no longer held only on another's behalf."""
    if own and (waiting := _UNPLACED.state.get(turn)):
        for record in waiting.values():
            record[-1] = as_lists(from_lists(record[-1]) - own)
        _UNPLACED.state.put(turn, waiting)


def _with_own(turn: Turn, limit: Limit, stored: Stored) -> None:
    stored.notes.append(typed_diet.keep(turn, limit))
    stored.own.append(limit.limits)


def _with_diner(turn: Turn, old: Diner, limit: Limit, stored: Stored) -> None:
    new = _with(old, limit)
    if max(len(new.limits.foods), len(new.dislikes)) > MOST_FOODS:
        raise Refusal(f"I can keep {MOST_FOODS} foods for a person at most. Nothing was saved.")
    turn.change_diner(new)
    if old.person:
        turn.log("diet")
    whose = f" for {safe(limit.who)}" if limit.who else ""
    said = f"✅ <b>Noted{whose}:</b> {_in_words(limit)}."
    stored.notes.append(lines(said, typed_diet.not_known(limit.unknown)))
    stored.undo += _undo(turn, old, new) if new != old else []
    stored.is_shared = True


def _for_someone_else(turn: Turn, limit: Limit, borrowed: Limits, stored: Stored) -> None:
    """For someone who is not listed, or who has an account and so sets their own limits."""
    is_member = any(diner.nickname == limit.who for diner in turn.home.everyone)
    if limit.days:
        stored.notes.append(f"Whose is this: {_in_words(limit)}? <b>It is not saved yet.</b>")
        stored.is_waiting, borrowed = True, Limits()
    else:
        _with_own(turn, limit, stored)
    record = [as_lists(limit.limits), limit.who, sorted(limit.days), limit.soft, as_lists(borrowed)]
    id = _UNPLACED.put(turn, record)
    if is_member:
        meanwhile = "" if limit.days else ", so I've kept it with yours"
        stored.notes.append(f"Only {safe(limit.who)} can change their own diet{meanwhile}.")
    else:
        stored.whose.append(Button(f"➕ Add {limit.who}", "typed.whose", id, _NEW))
        stored.whose += [
            Button(clip(f"It's {diner.nickname}'s", 40), "typed.whose", id, diner.id)
            for diner in turn.home.everyone
            if not diner.person
        ]
        if borrowed:
            stored.notes.append("Whose is it? Until you say, it is with yours and holds for all.")
    if limit.days:
        stored.whose.append(Button("Keep it as mine", "typed.whose", id, turn.home.me.id))


def _diner(turn: Turn, id: int) -> Diner:
    for diner in turn.home.everyone:
        if diner.id == id:
            return diner
    raise Refusal("That person is no longer in your household. Nothing was changed.")


def _with(diner: Diner, limit: Limit) -> Diner:
    if limit.soft:
        return replace(diner, dislikes=diner.dislikes | limit.limits.foods)
    if not limit.days:
        return replace(diner, limits=diner.limits | limit.limits)
    for name in limit.limits.diets:
        diner = diner.following(name, diner.days_of(name) | limit.days)
    return diner


def _in_words(limit: Limit) -> str:
    if limit.soft:
        return f"doesn't like {diet.listed(limit.limits.foods)}. I'll plan it less often"
    return worded(limit.limits) + (f" on {on_days(limit.days)}" if limit.days else "")


def _undo(turn: Turn, old: Diner, new: Diner) -> list[Button]:
    days = {name: sorted(some - old.days_of(name)) for name, some in new.some_days.items()}
    added = [*as_lists(new.limits - old.limits), sorted(new.dislikes - old.dislikes), days]
    label = "↩ Undo" if old.person else clip(f"↩ Undo for {old.nickname}", 40)
    return [Button(label, "typed.unlimit", _ADDED.put(turn, [old.id, *added]))]
