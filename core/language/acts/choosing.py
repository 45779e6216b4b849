"""Cutting a message into clauses, and choosing each one's act."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from core.language import members
from core.language.acts import plan, questions, settings, shopping, tweaks
from core.language.acts.classifier import classifier
from core.language.acts.clause import Clause
from core.language.acts.cues import CUES
from core.language.acts.marks import Kind
from core.language.requests import Act, Chat, Limit

SURE = 0.5
LIKELY = 0.2
_MOST_JOINTS = 8
_JOINS = (",", "and", "then", "also", "but", "plus")
_OPEN_DISH = 5.0  # added to the log odds of a tweak that the open dish could take
_NO_TWEAK = r"^(how (?!about)\w+|is (this|it)|does)|DAY(?!.*version)|list|week\w*|always|now on"
_NOT_POSSIBLE = 0.4  # the weight left to an act whose fields the clause does not fill
_RULED = ("find", "limit", "unknown")  # left to the rules
_FILLERS: dict[str, Callable[[str, Clause], Act | None]] = {
    "plan": plan.request,
    "list": shopping.request,
    "set": settings.setting,
    "remind": settings.reminder,
    "tweak": tweaks.request,
    "substitute": questions.substitute,
    "ask": questions.question,
    "chat": lambda act, clause: None if clause.of(Kind.FOOD, Kind.NAME) else Chat(act),
}


@dataclass(frozen=True)
class Reading:
    clause: Clause
    act: str
    chance: float
    request: Act | None  # None if it is left to the rules
    second: "Reading | None" = None

    @property
    def is_sure(self) -> bool:
        return self.request is not None and self.chance >= SURE


def filled(act: str, clause: Clause, *, is_given: bool = False) -> Act | None:
    """An act that is given, as by the message before, needs no word to speak for it."""
    family, _, kind = act.partition(".")
    is_possible = family in _FILLERS and (is_given or act not in CUES or clause.says(CUES[act]))
    return _FILLERS[family](kind, clause) if is_possible else None


def readings(whole: Clause) -> list[Reading]:
    """One for each request. A message is cut only where both sides stand by themselves."""
    marks = whole.marks
    joints = [at for at, mark in enumerate(marks) if mark.said in _JOINS][:_MOST_JOINTS]

    @cache
    def one(start: int, end: int) -> Reading:
        while start < end - 1 and marks[start].said in _JOINS:
            start += 1
        return _reading(replace(whole, marks=marks[start:end]))

    @cache
    def best(start: int) -> list[Reading]:
        """From here to the end."""
        cuts = [
            [first, *rest]
            for at in joints
            if start < at < len(marks) - 1 and _stands(first := one(start, at))
            for rest in [best(at + 1)]
            if all(map(_stands, rest)) and _differ(first, rest[0], one(start, len(marks)))
        ]
        return max(cuts, key=_worth, default=[one(start, len(marks))])

    return best(0)


def _reading(clause: Clause) -> Reading:
    is_tweak = clause.context.dish and not clause.says(_NO_TWEAK) and filled("tweak", clause)
    leaning = {"tweak": _OPEN_DISH if is_tweak else 0}
    words = [mark for mark in clause.marks if mark.kind is not Kind.JOINT]
    strange = sum(map(classifier().is_strange, words))
    if strange > max(2, len(words) / 2) and not clause.says("list|add"):  # as in another language
        return Reading(clause, "unknown", 0, None)
    possible, weight = [], 1.0
    for act, chance in list(classifier().chances(clause.marks, leaning).items())[:4]:
        request = filled(act, clause) if chance > 0.02 else None
        if request or act in _RULED:
            possible.append(Reading(clause, act, chance, request))
        elif act == "tweak" and chance > LIKELY:  # “something lighter”, with no dish open
            possible.append(Reading(clause, "find", chance, None))
        else:
            weight -= chance * (1 - _NOT_POSSIBLE)
    if not possible:
        return Reading(clause, "unknown", 0, None)
    first, *others = (replace(each, chance=each.chance / weight) for each in possible)
    alike = sum(each.chance for each in others if first.request and each.request == first.request)
    others = [each for each in others if not first.request or each.request != first.request]
    return replace(first, chance=first.chance + alike, second=next(iter(others), None))


def _stands(reading: Reading) -> bool:
    clause = reading.clause
    is_bare = all(
        mark.kind is not Kind.WORD or mark.said in ("on", "for", "the") for mark in clause.marks
    )
    if reading.act == "limit":
        least = SURE if clause.marks[0].start else LIKELY  # “I'm vegetarian, plan my week”
        stated = members.read(clause)[0] if reading.chance >= least and not is_bare else None
        return isinstance(stated, Limit) and bool(stated.limits)
    if reading.act == "list.show":
        return reading.chance > 0.9 and not clause.says("^on")
    return reading.is_sure and (not is_bare or reading.act in ("plan.put", "plan.servings"))


def _differ(first: Reading, second: Reading, whole: Reading) -> bool:
    """Whether these are two requests, and not one with a remark beside it."""
    is_of_the_dish = second.act == "limit" and first.act in ("plan.swap", "plan.put", "tweak")
    if (
        is_of_the_dish
        and not second.clause.says("i|im|we|were|my|NAME")
        and not second.clause.is_grave
    ):
        return False  # “swap Friday, no fish”
    if whole.is_sure and whole.act in ("substitute", "ask.keeps", "tweak"):
        return first.act.partition(".")[0] in ("plan", "set") or second.act.startswith(
            ("plan", "list")
        )
    if whole.is_sure and whole.act == first.act == second.act and not first.act.startswith("plan"):
        return False
    if whole.is_sure and whole.act == "plan.move" and second.act == "plan.show":
        return bool(second.clause.says("what|show|see"))  # “switch Monday and Friday round”
    if "list.show" in (first.act, second.act) and whole.is_sure and whole.act == "list.add":
        return not whole.clause.says("if|unless")
    is_one_day = len(whole.clause.of(Kind.DAY)) == 1 and whole.act.startswith("plan")
    is_one_day = is_one_day and "set.shopping_day" not in (first.act, second.act)
    return not (whole.is_sure and is_one_day and {"tweak", "set.size"} & {first.act, second.act})


def _worth(cut: list[Reading]) -> float:
    return min(reading.chance for reading in cut) + 0.1 * len(cut)
