"""The fields of a request about the plan."""

import re
from dataclasses import replace
from itertools import product

from core.language import reader
from core.language.acts.clause import Clause
from core.language.acts.marks import Kind, Mark
from core.language.days import Day
from core.language.pieces import pieces_of
from core.language.requests import Asked, Find, Plan, Unsure
from core.language.roles import REFUSALS, Role
from core.language.search import Query
from core.language.tokens import words as words_of

# What is said of planning, and so says nothing of the dish.
_FRAME = frozenset(
    words_of(
        """put add plan planned schedule pencil stick book slot pop set change switch swap replace
        make down into instead night dinner tea supper lunch breakfast meal menu week next it that
        this have having do lets can could we shall should will be is gonna going else different
        other another new please for on in to with the a go well ill wed id rather want wants kids
        then how about actually ok okay also too and"""
    )
)
_DISH_TERMS = ("food", "word", "cuisine", "course")
_ORDERS = "put|plan|lets|make|change|swap|switch|replace|having|have|do|want|instead"
_PLANNING = r"(^|(please|you|lets) )plan (out )?(me|us|an?|my|our|the|this|next|some|meals|dinners)"
_WHOLE_WEEK = "(next|this|all|the|whole) week(?! list| shopping)"
_PEOPLE = " (people|of|guests?|more|adults) "
_SPANNING = ("show", "swap", "out", "remove", "servings")
_UNTIL = re.compile(r"\s*([-–]|to|until|till?|through|thru)\s*", re.IGNORECASE)
_MOVES = r"mov\w+|sw[ao]p|switch|shift|push|out|away"
_VAGUE = ("something", "anything")


def request(act: str, clause: Clause) -> Plan | None:
    if act != "show" and clause.says("^why(?! not| dont)"):  # a question changes nothing
        return None
    marks = _day_marks(act, clause)
    days = tuple(dict.fromkeys(mark.value for mark in marks))
    days = days or ((Day(5), Day(6)) if clause.says("weekend") else ())
    meal = next((name for name in ("breakfast", "lunch") if clause.says(name)), None)
    next_week = bool(clause.says("(next|following|coming) weeks?|following 1|week (after|ahead)"))
    if next_week and act != "move":
        days = tuple(replace(day, next_week=True) for day in days)
    is_span = len(marks) == len(days) == 2 and _runs_to(clause, *marks)
    is_diet = any(piece.role in (Role.FREE, Role.DIET) for piece in clause.pieces)
    if is_span and is_diet and act in ("move", "out") and not clause.says(_MOVES):
        return None  # “gluten free Monday to Thursday”
    plan = Plan(act, days, meal, next_week, span=is_span and act in _SPANNING)
    named = tuple(mark.said for mark in _dishes(clause))
    if act in ("out", "remove", "servings") and clause.of(Kind.NAME) and not clause.says("i|we|me"):
        return _away(plan, clause)
    if act == "show" and not days and clause.says(_PLANNING):
        return request("fill", clause)
    match act:
        case "show" if not clause.says("ideas|vegan|vegetarian|meatless|kosher|halal|free"):
            return replace(plan, planned=() if days else named)
        case "fill" | "shuffle":
            return None if days else _whole_week(plan, clause)
        case "move" if len(days) == 2 and not clause.of(Kind.MINUTES):
            is_reversed = clause.says("DAY .*(from|instead of|rather than|not) (on )?DAY")
            return replace(plan, days=days[::-1]) if is_reversed else plan
        case "move" if len(days) == 1 and (named or clause.says("it|this|that")):
            return replace(plan, planned=named)
        case "put" if days and clause.says("something (different|else)"):
            return _swap(replace(plan, act="swap"), clause)
        case "put":
            return _put(plan, clause)
        case "swap" if days or named:
            return _swap(replace(plan, planned=() if days else named), clause)
        case "remove" if not days and named and clause.says("plan|menu|week"):
            return replace(plan, planned=named)
        case "leftovers" if days:
            return replace(plan, days=_eaten(clause, days))
        case "servings" if clause.says(r"(out|away) (on )?DAY \d+$"):
            return None  # “out on Thu 14”
        case "servings" if days and (heads := clause.heads()):
            return replace(plan, people=heads[0], more=heads[1])
        case "servings" if days and clause.says("double"):
            return replace(plan, double=True)
        case "out" | "remove" if days or (clause.says(_WHOLE_WEEK) and not named):
            return plan
    return None


def _day_marks(act: str, clause: Clause) -> list[Mark]:
    """With the numbers that are dates too: the 14 of “Thu 14”, and the 8 of “8 to 10 January”."""
    marks = {mark.start: mark for mark in clause.of(Kind.DAY)}
    for number, day in product(clause.of(Kind.NUMBER), clause.of(Kind.DAY)):
        is_last_of_two = number == clause.marks[-1] and len(clause.of(Kind.NUMBER)) > 1
        is_count = act == "servings" and not is_last_of_two
        if is_count or re.match(_PEOPLE, clause.after(number)):
            continue
        if not (clause.typed([number]).isdigit() and number.value in range(1, 32)):
            continue
        dated = replace(day.value, number=int(number.value))
        if day.value.number and (_runs_to(clause, number, day) or _runs_to(clause, day, number)):
            marks[number.start] = replace(number, value=replace(dated, weekday=None))
        elif day.value.weekday is not None and clause.message[day.end : number.start] == " ":
            marks[day.start] = replace(day, end=number.end, value=dated)
    return [marks[start] for start in sorted(marks)]


def _runs_to(clause: Clause, first: Mark, last: Mark) -> bool:
    """“Friday to Sunday” is three days."""
    return bool(_UNTIL.fullmatch(clause.message[first.end : last.start]))


def _dishes(clause: Clause) -> list[Mark]:
    return [mark for mark in clause.of(Kind.FOOD) if mark.said not in ("tea", "takeaway")]


def _whole_week(plan: Plan, clause: Clause) -> Plan | None:
    """A week can be planned within limits, but not around a dish or against a cuisine."""
    query = reader.query_of(clause.text, clause.context.cookbook)
    sought = {word for term in query.terms for word in term.words}
    named = {word for mark in _dishes(clause) for word in mark.said.split()} | {"meat", "spicy"}
    if query.unwanted or sought & named:
        return None
    wish = Query(limits=query.limits, labels=query.labels)
    return replace(plan, wish=wish if wish.limits else None)


def _away(plan: Plan, clause: Clause) -> Plan | None:
    names = tuple(clause.values(Kind.NAME))
    is_away = clause.says("out|away|not|wont|isnt|without|at")
    return replace(plan, act="servings", names=names, more=not is_away) if plan.days else None


def _eaten(clause: Clause, days: tuple[Day, ...]) -> tuple[Day, ...]:
    """Not the day that the leftovers come from."""
    if len(days) != 2 or clause.says("DAY and DAY"):
        return days
    return days[:1] if clause.says("DAY .*(from|of) DAY|DAY .*DAY leftovers") else days[1:]


def _put(plan: Plan, clause: Clause) -> Plan | None:
    words = [mark for mark in clause.marks if _describes(mark)]
    if not clause.of(Kind.CUISINE) and not _dishes(clause) and clause.says("this|it|that"):
        is_placed = plan.days or clause.says("plan|week|menu")
        return plan if clause.context.dish and is_placed and len(plan.days) < 2 else None
    if replaced := clause.says("(swap|replace|change|switch) .+ (for|with|to)"):
        joint = [mark for mark in clause.marks if mark.said == replaced[2]][-1]
        words = [mark for mark in words if mark.start > joint.start] or words
    if foods := [at for at, mark in enumerate(clause.marks) if mark in _dishes(clause)]:
        beside = [m for at, m in enumerate(clause.marks) if {at - 1, at, at + 1} & {*foods}]
        words = [
            m
            for m in words
            if m in beside or m.kind is not Kind.WORD or _role(m.said) is not Role.DETAIL
        ]
    if count := clause.says(r"for (\d\d?)"):
        plan = replace(plan, people=int(count[1]))
    wish = _wish(clause, words)
    if len(plan.days) == 2 and clause.says("DAY .*(instead of|rather than|not) (on )?DAY"):
        return replace(plan, act="move", days=plan.days[::-1])
    if not wish or len(plan.days) != 1:
        return None
    is_named = clause.says("something") or any(t.kind in _DISH_TERMS for t in wish.terms)
    is_order = bool(clause.says(_ORDERS))
    is_order = is_order or len(clause.text) < len(clause.message.strip()) - 2
    # “Curry tonight” is a search: there is a choice to be made now.
    return replace(plan, wish=wish) if is_named and (is_order or plan.days != (Day(),)) else None


def _swap(plan: Plan, clause: Clause) -> Plan | None:
    """A food is what they are turning down, unless it follows “something” or “for”."""
    leads = (m for m in clause.marks if m.said in _VAGUE or (m.said in ("for", "to", "with")))
    lead = next((mark for mark in leads if clause.before(mark, 1) != " mood "), None)
    rest = [m for m in clause.marks if lead and m.start > lead.start and _describes(m)]
    rest = [m for m in rest if m.kind is not Kind.WORD or _is_wish(m.said)]
    refused = [mark for mark in _dishes(clause) if mark not in rest]
    if not any(mark.kind is not Kind.WORD or _role(mark.said) not in REFUSALS for mark in rest):
        rest = []
    if not rest and not refused:
        return plan
    said = ", ".join([" ".join(m.said for m in rest), *(f"without {m.said}" for m in refused)])
    found = reader.read(said, replace(clause.context, asked=Asked.SEARCH))
    return replace(plan, wish=found[0].query) if isinstance(found[0], Find) else None


def _describes(mark: Mark) -> bool:
    if mark.kind is Kind.FOOD:
        return mark.said != "tea"
    return mark.kind in (Kind.CUISINE, Kind.MINUTES) or (
        mark.kind is Kind.WORD and mark.said not in _FRAME
    )


def _role(word: str) -> Role:
    return next((piece.role for piece in pieces_of([word])), Role.FILLER)


def _is_wish(word: str) -> bool:
    return word == "but" or _role(word) in {Role.DISH, Role.DIET, *REFUSALS}


def _wish(clause: Clause, words: list[Mark]) -> Query | None:
    """The dish that is asked for. With a word of refusal about, all of the clause must be clear."""
    is_wary = any(piece.role in REFUSALS for piece in clause.pieces)
    text = " ".join(mark.said for mark in words)
    if is_wary:
        text = " ".join(
            m.said for m in clause.marks if m in words or m.said in ("instead", "rather", ",")
        )
    match reader.read(text, replace(clause.context, asked=Asked.SEARCH)):
        case [Find(query)] if query.terms or not is_wary:
            return query
        case [Unsure(foods=(), wanting=wanting)] if not is_wary:
            return wanting
    is_named = any(mark.kind is Kind.FOOD for mark in words)
    is_order = clause.says("put|add|make|have|do|cook|plan|having|want")
    if is_named and is_order and not is_wary:
        return reader.query_of(" ".join(m.said for m in _dishes(clause)), clause.context.cookbook)
    return None
