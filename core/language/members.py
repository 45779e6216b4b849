"""Whose a limit is, on which days, and whether it is only a dislike."""

import re
from dataclasses import replace
from itertools import pairwise

from core.food.text.english import is_english
from core.food.text.words import stem
from core.language import reader
from core.language.acts.classifier import classifier
from core.language.acts.clause import Clause
from core.language.acts.marks import Kind, Mark
from core.language.days import DAY_NAMES
from core.language.pieces import pieces_of
from core.language.requests import SOMEONE, Limit, Offer, Plan, Request
from core.language.roles import KIN, REFUSALS, THINGS, Role
from core.language.search import Query
from core.language.spelling import own_words

_SELF = ("i", "im", "ive", "we", "were", "me", "my")
_JOINS = (",", "and", "but")
_SELF_TOO = (
    r"im(?! not$)|ive|we|were|(?<!with )us|NAME (too|as well)$"
    r"|(?<!show )(?<!give )(?<!find )(?<!tell )me"
    r"|(?<!can )(?<!do )(?<!ould )i(?! think| need| want| can give| do$| can$| am not$)"
)
_UNNAMED = (
    r"s?hes?|\d+ (yo|yrs? old|years? old)"
    r"|(?<!this )(?<!that )(?<!which )1 (of them )?(is|has|cant|doesnt)"
)
_VISITORS = "friend, guest, visitor, colleague, coworker, neighbour, neighbor"
_KIN = frozenset(" ".join(map(stem, name.split())) for name in f"{KIN}, {_VISITORS}".split(","))
_SAID_OF = re.compile(r" (is|isnt|has|cant|cannot|doesnt|wont|mustnt|hates|gets|went) ")
_OF_A_PERSON = re.compile(r" (is (allergic|\w+ intolerant)|has an? \w+ allergy|can(t|not) eat) ")
_DISLIKE = r"(doesnt|does not|dont|not) (really |much )?(like|enjoy|a fan|keen)|hates?|dislikes?"
_GRAVE = r"allerg\w*|intoleran\w+|cant|cannot|mustnt|ill|sick|react\w*|never"
_WEEK = {
    r"(on |during )?(the )?(week ?days|weeknights)|(during|in) the week": range(5),
    r"(on|at) (the )?weekends?": (5, 6),
}
_DAY = "|".join(DAY_NAMES)
_SPAN = re.compile(rf"\b(?:from )?({_DAY}) ?(?:to|-|–|through|thru|till?|until) ?({_DAY})\b")
_NAMED_DAY = re.compile(rf"\b(?:on |every |and )*({_DAY})\b")
_THIS_WEEK = re.compile(rf"\b(this|next|for|(something|meals|dinners)\b.*) ({_DAY})(?<!days)\b")
_OTHER_DAYS = re.compile(rf",(?! *(and |on )*({_DAY}|weekends?)\b)(?=.*\b({_DAY}|weekends?)\b).*")


def read(clause: Clause) -> list[Request]:
    """What the rules make of a clause, once names and days are taken out of their way."""
    clause = _with_others(clause)
    if any(_people(clause)) and (theirs := _by_person(clause)):
        return theirs
    return _ruled(clause)


def people_in(clause: Clause) -> list[str]:
    return _people(_with_others(clause))


def for_a_visit(requests: list[Request]) -> list[Request]:
    """“A friend is coming on Saturday, and she's vegan” is about one meal. An allergy is stored."""
    match requests:
        case [Limit(limits, who=who) as limit, Plan("servings", (_,), more=True) as visit, *rest]:
            is_visitor = who == SOMEONE or who.lower().removesuffix("s") in _VISITORS.split(", ")
            if is_visitor and not (limits.allergens or limits.foods or limit.days):
                labels = tuple(diet.replace("_", " ") for diet in sorted(limits.diets))
                wish = Query(limits=limits, labels=labels)
                return [visit, Plan("put", visit.days, visit.meal, wish=wish), *rest, Offer(limits)]
    return requests


def without_names(clause: Clause) -> str:
    """Its text for the rules, to which a nickname is a strange word."""
    text, offset = clause.text, clause.span[0]
    for mark in reversed(clause.of(Kind.NAME)):
        if mark.value in clause.context.names:
            text = text[: mark.start - offset] + "she" + text[mark.end - offset :]
    return text


def _with_others(clause: Clause) -> Clause:
    """With “my son” and “Sam is” marked as names, though the household has nobody called that."""
    marks = list(clause.marks)
    for at, mark in enumerate(clause.marks):
        before = marks[at - 1] if at else None
        typed = re.sub(r"['’]s$", "", clause.typed([mark])).lower()
        pair = f"{before.said} {typed}" if before else typed
        names = [name for name in (typed, pair) if " ".join(map(stem, name.split())) in _KIN]
        if mark.kind is Kind.NAME or not (names or _is_a_name(clause, at)):
            continue
        name = next(iter(names), typed).removeprefix("my ").capitalize()
        marks[at] = replace(mark, kind=Kind.NAME, value=name)
    return replace(clause, marks=marks)


def _is_a_name(clause: Clause, at: int) -> bool:
    mark = clause.marks[at]
    typed = clause.typed([mark])
    is_first = not at or clause.marks[at - 1].said in {*_JOINS, *_KIN}
    if not (is_first and mark.kind is Kind.WORD):
        return False
    if typed.istitle() and _OF_A_PERSON.match(clause.after(mark)):  # as in “tom yum”
        return all(piece.role in (Role.UNKNOWN, *THINGS) for piece in pieces_of([mark.said]))
    if not classifier().is_strange(mark):
        return False
    is_subject = _SAID_OF.match(clause.after(mark)) or typed.endswith(("'s", "’s"))
    is_word = is_english(mark.said) and not typed.istitle()
    return bool(is_subject) and not is_word and mark.said not in own_words()


def _by_person(clause: Clause) -> list[Request]:
    """Each person's part if each has a limit, and otherwise the whole for those it may be about."""
    parts = _parts(clause)
    each = [_theirs(part, _people(part)) for part in parts]
    if all(each) and all(isinstance(request, Limit) for found in each[:-1] for request in found):
        return [request for found in each for request in found]
    # “Mia loves eggs, but I can't have nuts” is no limit of Mia's.
    about = [part for part, found in zip(parts, each, strict=True) if found or not _likes(part)]
    people = [who for part in about for who in _people(part)]
    people = [who for who in people if who != SOMEONE or not clause.of(Kind.NAME)]
    return _theirs(clause, list(dict.fromkeys(people)))


def _parts(clause: Clause) -> list[Clause]:
    """Cut at each comma, “and” or “but” after which someone else is spoken of."""
    marks, starts = clause.marks, [0]
    joins = [at + 1 for at, mark in enumerate(marks[:-1]) if mark.said in _JOINS]
    for start, end in pairwise([*joins, len(marks)]):
        has_own = all(any(map(_is_person, some)) for some in (marks[:start], marks[start:end]))
        if has_own or _is_person(marks[start]):
            starts.append(start)
    return [
        replace(clause, marks=marks[start:end]) for start, end in pairwise([*starts, len(marks)])
    ]


def _likes(part: Clause) -> bool:
    roles = {piece.role for piece in part.pieces}
    return roles.isdisjoint(REFUSALS) and bool(roles & {Role.LIKE, Role.FINE, Role.ASK, Role.EAT})


def _people(clause: Clause) -> list[str]:
    """The writer is "". “My daughter Mia” is one person, and so is “Mia's dad”."""
    marks = [*clause.marks, None]
    names = [
        mark.value
        for mark, after in pairwise(marks)
        if mark and mark.kind is Kind.NAME and not (after and after.kind is Kind.NAME)
    ]
    names = names or [SOMEONE] * bool(clause.says(_UNNAMED))
    return [*dict.fromkeys(names), *[""] * bool(clause.says(_SELF_TOO))]


def _theirs(clause: Clause, people: list[str]) -> list[Request]:
    limit, *rest = _ruled(clause)
    if not (isinstance(limit, Limit) and limit.limits):
        return []
    is_soft = clause.says(_DISLIKE) and not clause.says(_GRAVE)
    is_soft = is_soft and not (limit.limits.allergens or limit.limits.diets)
    return [*(replace(limit, who=who, soft=bool(is_soft and who)) for who in people or [""]), *rest]


def _ruled(clause: Clause) -> list[Request]:
    text = without_names(clause)
    return _on_days(clause, text) or reader.read(text, clause.context)


def _on_days(clause: Clause, text: str) -> list[Request]:
    """Only a diet can be for some days: an allergy holds on all of them."""
    if clause.says("except|not|but|apart|(this|next) week"):
        return []
    whole = text.lower()
    # “…on weekdays, anything goes at the weekend” is about the weekdays.
    days, text = _days_in(_OTHER_DAYS.sub("", whole))
    if not days:
        days, text = _days_in(whole)
    if not days:
        return []
    for wording in (text, f"I am {text}"):
        match reader.read(wording, clause.context):
            case [Limit(limits) as limit] if limits.diets and not (
                limits.allergens or limits.foods
            ):
                return [replace(limit, days=frozenset(days))]
    return []


def _days_in(text: str) -> tuple[set[int], str]:
    """The weekdays that recur, and the text without them. A lone “Friday” is this Friday."""
    if _THIS_WEEK.search(text):
        return set(), text
    days: set[int] = set()
    for span in _SPAN.findall(text):
        first, last = (DAY_NAMES[name] for name in span)
        days.update(day % 7 for day in range(first, first + (last - first) % 7 + 1))
    text = _SPAN.sub("", text)
    for pattern, some in _WEEK.items():
        text, count = re.subn(rf"\b({pattern})\b", "", text)
        days.update(some if count else ())
    named = _NAMED_DAY.findall(text)
    if days or len(named) > 1 or re.search(rf"\bevery ({_DAY})\b|days\b", text):
        days.update(DAY_NAMES[name] for name in named)
    return days, _NAMED_DAY.sub("", text)


def _is_person(mark: Mark) -> bool:
    return mark.kind is Kind.NAME or mark.said in _SELF
