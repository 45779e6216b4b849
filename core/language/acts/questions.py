"""The fields of a question about a dish or a food, and of a wish for a substitute."""

import re

from core.language.acts import tweaks
from core.language.acts.classifier import classifier
from core.language.acts.clause import Clause
from core.language.acts.marks import Kind, Mark
from core.language.limits import limits_named
from core.language.requests import Convert, Question, Substitute, Tweak
from core.limits import Limits

_NUTRIENTS = ("fat", "sugar", "salt", "protein", "fibre")
# In “substitute A for B” and “A instead of B” it is B that is missing; in “swap A for B”, A.
_MISSING_NEXT = re.compile(
    r" (instead of|place of|rather than|out of|have|got|no|find|get|replaces?|skip|leave out"
    r"|take out|(substitutes?|replacement|alternatives?|sub) (for|to)) $"
)


def question(act: str, clause: Clause) -> Question | Convert | None:
    if act == "convert":
        return _conversion(clause)
    day = next(iter(clause.values(Kind.DAY)), None)
    if act in ("contains", "amount"):
        return _about_a_dish(act, clause)
    foods = clause.of(Kind.FOOD)
    if act == "nutrition":
        foods = [mark for mark in foods if mark.said not in _NUTRIENTS] or foods[1:]
    if foods:
        return Question(act, _with_its_neighbours(clause, foods[0]))
    strange = [mark for mark in clause.marks if classifier().is_strange(mark)]
    if strange and not clause.says("this|that"):
        subject = _with_its_neighbours(clause, strange[-1])
        is_plain = clause.says(r"calori\w+|nutri\w+|ingredients?|cook\w*|bake|fridge|freezer")
        is_dish = is_plain or clause.context.cookbook.has_title(subject.split())
        return Question(act, subject) if is_dish else None
    return Question(act, day=day)


def substitute(act: str, clause: Clause) -> Substitute | Tweak | None:
    foods = [mark for mark in clause.of(Kind.FOOD) if mark.value]
    if not foods:
        return None
    missing = next((m for m in foods if _MISSING_NEXT.search(clause.before(m))), None)
    if missing is None:
        is_second = len(foods) > 1 and clause.says(r"(substitut\w+|sub|use|work|stand in) .*for")
        missing = foods[1] if is_second else foods[0]
    others = [m for m in foods if m.value != missing.value and clause.before(m, 1) != " in "]
    offered = others[0].value if others else None
    is_main = tweaks.is_protein(offered or missing.value) and (
        offered or clause.says(r"instead$|use \w+$")
    )
    named = re.findall(
        r"(\w+) free|(?:non|without) (\w+)|(vegan|vegetarian|halal|kosher)", clause.said
    )
    limits = Limits.union(limits_named("".join(words)) for words in named)
    return (is_main and tweaks.request("", clause)) or Substitute(missing.value, offered, limits)


def _about_a_dish(act: str, clause: Clause) -> Question | None:
    """In “does the curry have nuts?”, the dish is the food that follows the opening verb."""
    foods, subject = clause.of(Kind.FOOD), ""
    for mark in foods if act == "contains" and not clause.says("this|that") else ():
        is_first = clause.before(mark, 1).strip() in ("is", "are", "does", "do", "in", "has")
        if is_first and not clause.after(mark).startswith((" free ", " in ")):
            subject = mark.said
    words = [mark.said for mark in clause.marks if mark.said != subject]
    sought = [
        said
        for word in words
        for said in [word if limits_named(word) else word.removesuffix("s")]
        if limits_named(said) and word not in ("dish", "meal")
    ]
    is_asked = sought or clause.of(Kind.NAME) or clause.says(r"allergens?|serves?|feed|servings")
    day = next(iter(clause.values(Kind.DAY)), None)
    names = tuple(clause.values(Kind.NAME))
    is_of_one = subject or day or clause.context.dish or clause.says("this|it|that$|allergens?|how")
    if not is_of_one or clause.says("(that|which) (dont|doesnt|has|hasnt|isnt)|dishes|recipes"):
        return None
    return Question(act, subject, day, tuple(dict.fromkeys(sought)), names) if is_asked else None


def _conversion(clause: Clause) -> Convert | None:
    """“How many A in 2 B” turns B into A, and “2 A in B” turns A into B."""
    units = clause.of(Kind.UNIT)
    food = next(filter(None, clause.values(Kind.FOOD)), None)
    if len(units) == 1 and food and clause.says("weighs?"):
        return Convert(_amount(clause, units[0]), units[0].value, "g", food)
    if len(units) < 2:
        return None
    first, second = units[0], units[-1]
    if clause.before(first, 1) == " many ":
        first, second = second, first
    return Convert(_amount(clause, first), first.value, second.value, food)


def _amount(clause: Clause, unit: Mark) -> float:
    numbers = [mark.value for mark in clause.of(Kind.NUMBER) if mark.start < unit.start]
    parts = {"half": 0.5, "quarter": 0.25, "third": 1 / 3}
    share = next((part for word, part in parts.items() if word in clause.before(unit, 2)), 0)
    return float(sum(numbers) + share) or 1


def _with_its_neighbours(clause: Clause, mark: Mark) -> str:
    """All of “chicken noodle casserole”."""
    marks = clause.marks
    start = end = marks.index(mark)
    inside = [
        classifier().is_strange(each) or each.kind in (Kind.FOOD, Kind.CUISINE) for each in marks
    ]
    while start and inside[start - 1]:
        start -= 1
    while end + 1 < len(marks) and inside[end + 1]:
        end += 1
    return " ".join(each.said for each in marks[start : end + 1])
