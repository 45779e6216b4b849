"""From a typed message and its context to requests.

The costs are unequal: a missed allergy can harm, a wrong ban annoys, and a question costs one tap.
So a food is searched for only when every other word is understood as a wish, a limit needs a clause
that states it, and everything between is a question.
"""

import re
from dataclasses import replace

from core.food.text.words import stem
from core.language.clauses import Clauses, Stance
from core.language.limits import limits_named
from core.language.mending import cut
from core.language.pieces import pieces_of, tokens
from core.language.remarks import remark
from core.language.requests import (
    DIET_QUESTIONS,
    Answer,
    Asked,
    Context,
    Cookbook,
    Find,
    Fine,
    Limit,
    NoMore,
    Open,
    Request,
    Unknown,
    Unsure,
)
from core.language.roles import BREAKS, THINGS, Role
from core.language.search import MAX_TERMS, Query
from core.language.stances import settle
from core.limits import Limits

_ANY_MEAL = ("meal", "food", "dish", "something", "anything")
_ENDED = re.compile(
    r"(?i)\b(can (eat|have)|any ?more|stopped|quit|outgr[eo]wn?|grew out|remove|lift|after all)\b"
)
_STILL = re.compile(r"(?i)\b(can['’]?t|cannot|still|without|no(?! longer))\b")
MOST_PIECES = 150  # a longer message is not read at all, lest its end take back its start


def read(text: str, context: Context) -> list[Request]:
    """At least one request. A limit comes before the search that it bears on."""
    asked = context.asked
    if asked is not Asked.SEARCH and (said := remark(text)):
        return [said]
    pieces = cut(text, context.cookbook)
    if len(pieces) > MOST_PIECES:
        return [Answer() if asked is Asked.OTHER else Unknown()]
    words = settle(pieces, asked)
    is_allergy = asked is Asked.ALLERGIES or any(
        piece.role in (Role.ALLERGY, Role.HARM) for piece in words.pieces
    )
    limit, rest = _limit(words, is_allergy), _search(words, is_allergy)
    if asked is Asked.OTHER and not (limit and limit.limits) and not _is_personal(words):
        return [Answer()]
    if limit and not limit.limits and isinstance(rest, Unsure):
        return [rest]
    requests: list[Request] = [request for request in (limit, rest) if request]
    return requests or [_nothing_named(words, asked)]


def settled(text: str, context: Context) -> Clauses:
    """How the message stands to each thing in it."""
    return settle(cut(text, context.cookbook)[:MOST_PIECES], context.asked)


def said_to_be_over(text: str, *, plainly: bool) -> Limits:
    """The limits that a message calls over: `plainly`, or else by any word of ending."""
    words = settled(text, Context())
    places = words.having(Stance.FINE)
    if not plainly and _ENDED.search(text) and not _STILL.search(text):
        places = words.places(Role.FOOD, Role.DIET)
    return Limits.union(limits_named(words.said(at)) for at in places)


def opens_with_a_limit(text: str) -> bool:
    """Whether the first line heads a list of things to avoid, and is no recipe's title."""
    words = settled(text.strip().partition("\n")[0], Context())
    whole = range(len(words.pieces))
    refuses = not words.roles(whole).isdisjoint({Role.AVOID, Role.ALLERGY})
    return refuses and not words.names_a_dish(whole)


def is_a_dish(name: str) -> bool:
    """Whether it is better taken for a dish than for the food that goes by the same name."""
    return any(piece.is_borrowed for piece in pieces_of(tokens(name)))


def query_of(text: str, cookbook: Cookbook) -> Query:
    """The search for text that is known to be a wish, strange words and all."""
    words = settled(text, Context(Asked.SEARCH, cookbook))
    return _query(words, Stance.WANTED, is_allergy=False, strange=True)


def _is_avoidable(words: Clauses, at: int) -> bool:
    """Whether it makes sense to ask “Always avoid this?”."""
    piece = words.pieces[at]
    return (
        piece.role not in (Role.DETAIL, Role.DIET)
        and (not piece.is_form or at in words.dishes_refused)
        and bool(limits_named(piece.said))
    )


def _limits(words: Clauses, places: list[int], is_allergy: bool) -> Limits:
    named = (limits_named(words.said(at), allergy=is_allergy) for at in places)
    limits = Limits.union(named)
    if not words.is_one_person():
        return limits
    # “No meat, but I eat fish”, “allergic to nuts, but peanuts are fine”
    fine = {words.said(at) for at in words.having(Stance.FINE) if words.pieces[at].is_allergen}
    if "fish" in fine and "vegetarian" in limits.diets:
        limits = replace(limits, diets=limits.diets - {"vegetarian"} | {"pescatarian"})
    groups = [each.allergens for each in map(limits_named, map(words.said, places))]
    kin = (limits_named(words.said(at), allergy=True) for at in words.having(Stance.FINE))
    eaten = Limits.union(kin).allergens.difference(*groups)  # “prawns, but crab is fine”
    limits = replace(limits, allergens=limits.allergens - eaten)
    spared = {name for said in fine for name in limits_named(said).allergens}
    if any(spared < group for group in groups) and spared not in groups:
        limits = replace(limits, allergens=limits.allergens - spared)
    return limits


def _limit(words: Clauses, is_allergy: bool) -> Limit | None:
    avoided = words.having(Stance.AVOIDED)
    unnamed = [
        at
        for at in avoided
        if not limits_named(words.said(at))
        and not (words.role(at) is Role.DETAIL and len(words.item(at)) > 1)
    ]
    # “Prawn allergy, and no olives” is an allergy to the prawns alone.
    disliked = [at for at in avoided if words.causes.get(at) in (Role.NOT, Role.FREE, Role.DIET)]
    limits = _limits(words, disliked, is_allergy=False)
    limits |= _limits(words, [at for at in avoided if at not in disliked], is_allergy)
    if not limits:
        unnamed = sorted({*unnamed, *words.places(Role.UNKNOWN)})
    return Limit(limits, _phrases(words, unnamed)) if avoided else None


def _search(words: Clauses, is_allergy: bool) -> Find | Unsure | None:
    unclear = [at for at in words.having(Stance.UNCLEAR) if _is_avoidable(words, at)]
    wanted = [at for at in words.having(Stance.WANTED) if words.role(at) is not Role.UNKNOWN]
    left_out, avoided = words.having(Stance.LEFT_OUT), words.having(Stance.AVOIDED)
    wanted += [
        at
        for at in words.having(Stance.UNCLEAR)
        if words.pieces[at].is_dish or words.role(at) is Role.DIET
    ]
    if not (unclear or wanted or left_out):
        return None
    strange = words.places(Role.UNKNOWN)
    wanting = _query(words, Stance.WANTED, is_allergy)
    if not (strange or words.loose or words.having(Stance.UNCLEAR)):
        return Find(wanting)
    if avoided and not (unclear or left_out) and not words.names_a_dish(range(len(words.pieces))):
        return None
    foods = {words.said(at): limits_named(words.said(at), allergy=is_allergy) for at in unclear}
    avoiding = _query(words, Stance.LEFT_OUT, is_allergy)
    return Unsure(tuple(foods.items()), _phrases(words, strange), wanting, avoiding)


def _query(words: Clauses, unclear: Stance, is_allergy: bool, *, strange: bool = False) -> Query:
    """The search, with whatever is unclear taken one way."""
    refused = words.having(Stance.LEFT_OUT, Stance.AVOIDED)
    wanted = words.having(Stance.WANTED)
    for at in words.having(Stance.UNCLEAR):
        is_diet = words.role(at) is Role.DIET
        if unclear is Stance.LEFT_OUT and (is_diet or _is_avoidable(words, at)):
            refused.append(at)
        elif not is_diet:
            wanted.append(at)
    wanted = [at for at in wanted if words.said(at) not in map(words.said, refused)]
    pieces = [words.pieces[at] for at in sorted(wanted)]
    terms = [piece.term for piece in pieces if strange or piece.role is not Role.UNKNOWN]
    refused = [at for at in refused if words.role(at) is not Role.UNKNOWN]
    refused = [at for at in refused if words.pieces[at].term.kind != "minutes"]
    labels = (_label(words, at) for at in refused)
    dishes = [words.pieces[at] for at in refused]
    unwanted = [each.term for each in dishes if each.is_borrowed or not limits_named(each.said)]
    foods = [at for at in wanted if words.pieces[at].term.kind == "food"]
    roles = words.roles(range(min(foods), max(foods))) if foods else set()
    has = foods and any(p.role is Role.HAVE or p.said in ("using", "use up") for p in words.pieces)
    return Query(
        tuple(dict.fromkeys(term for term in terms if term.kind != "minutes"))[:MAX_TERMS],
        tuple(unwanted[:MAX_TERMS]),
        min((int(term.value) for term in terms if term.kind == "minutes"), default=None),
        _limits(words, refused, is_allergy),
        tuple(dict.fromkeys(labels)),
        bool(has or roles & {Role.COMMA, Role.COLON}),
        tuple(word for piece in words.pieces for word in piece.term.words if word.isalnum()),
    )


def _label(words: Clauses, at: int) -> str:
    """A diet goes by its name, but “coeliac” by what it leaves out."""
    if words.role(at) is not Role.DIET:
        return f"no {words.said(at)}"
    return next((f"no {name}" for name in limits_named(words.said(at)).allergens), words.said(at))


def _phrases(words: Clauses, places: list[int]) -> tuple[str, ...]:
    """The words at these places, with neighbours joined."""
    phrases: list[str] = []
    for at in places:
        word = words.pieces[at].slip or words.said(at)
        phrases.append(f"{phrases.pop()} {word}" if at - 1 in places else word)
    return tuple(phrases)


def _is_personal(words: Clauses) -> bool:
    """Whether a clause has someone refusing something, as no setting or shopping list would."""
    return any(
        piece.role in (Role.AVOID, Role.ALLERGY, Role.HARM)
        and "for" not in map(words.said, words.clause(at))  # “allergy tablets for my son”
        and (Role.PERSON in words.roles(words.clause(at)) or words.said(at + 1) in ("to", "me"))
        for at, piece in enumerate(words.pieces)
    )


def _nothing_named(words: Clauses, asked: Asked) -> Request:
    roles = {piece.role for piece in words.pieces} - BREAKS
    fine = [at for at in words.having(Stance.FINE) if words.role(at) in (Role.FOOD, Role.DIET)]
    if Role.ALLERGY in roles and Role.UNKNOWN not in roles:
        return Limit()
    if Role.UNKNOWN in roles or words.loose:
        return Unknown()
    if fine:
        return Fine()
    if asked in DIET_QUESTIONS and roles & {Role.FINE, Role.LIKE, Role.EAT}:
        return NoMore()
    is_vague = any(stem(piece.said) in _ANY_MEAL for piece in words.pieces)
    if (Role.ASK in roles or is_vague) and roles.isdisjoint(THINGS):
        return Open("discover")
    return Unknown()
