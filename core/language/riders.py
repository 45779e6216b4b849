"""A limit that rides on another request: “take tahini off the list, Noor is allergic”."""

import re
from collections.abc import Sequence
from dataclasses import replace

from core.language.clauses import Clauses
from core.language.limits import limits_named
from core.language.pieces import pieces_of, tokens
from core.language.refusals import negate, refuse
from core.language.requests import Act, Limit, Offer, Plan, Request, Shopping, Substitute, Tweak
from core.language.roles import BREAKS, THINGS, Role
from core.language.search import Query
from core.limits import Limits

# These refuse a food too, but are only the request's own words, or say what has run out.
_ERRANDS = re.compile(
    r"remove|replace.*|skip.*|drop|ditch|lose|take out|get rid|instead of|in (place|lieu) of"
    r"|rather than|.*out of|low in|substitute for|alternative to|have|has|got|need|less|fewer"
)
_NOT_MEDICAL = ("bad", "problem", "issue", "trouble", "smell", "stink", "bother", "kill", "die")
_OF_A_PERSON = ("coeliac", "celiac", "muslim", "hindu", "teetotal", "cmpa")
_FORBIDDEN = ("cant have", "cant eat", "cannot have", "cannot eat", "not allowed", "isnt allowed")
_SUBSTANCES = ("gluten", "lactose", "dairy", "sulphites", "sulfites", "casein")
_BARE = {Role.NOT, Role.FOOD, Role.WITH, Role.ASK, Role.FILLER, *BREAKS}
_PARTS = re.compile(r"([,;\n]|\.\s|\s[-–—]\s|\s(?=but ))(?![^(]*\))")


def offer_in(text: str, items: Sequence[str] = ()) -> Offer | None:
    """None with no sign of a limit. `items` are to be bought, so their names refuse nothing."""
    is_alarming = _is_alarming(_clauses(text))
    for item in () if is_alarming else items:
        text = text.replace(item, " , ")
    words = _clauses(text)
    places = [at for at in range(len(words.pieces)) if _is_refused(words, at)]
    places = [at for at in places if is_alarming or not has_run_out(words, at)]
    foods = words.places(Role.FOOD)
    places += [at for at in foods if words.said(at) in _SUBSTANCES and len(words.item(at)) == 1]
    if is_alarming and not places:
        places = foods
    named = (limits_named(words.said(at), allergy=is_alarming) for at in places)
    limits = Limits.union(named)
    return Offer(limits) if limits or is_alarming else None


def heeded(text: str, requests: list[Request]) -> list[Request]:
    """The requests, kept clear of the limit and with an offer of it."""
    acts = [each for each in requests if isinstance(each, Act)]
    added = [i for act in acts if isinstance(act, Shopping) and act.act == "add" for i in act.items]
    if not acts or not (offer := offer_in(text, added)):
        return requests
    stored = Limits.union(each.limits for each in requests if isinstance(each, Limit))
    limits = offer.limits - stored
    offered = limits | Limits.union(each.limits for each in requests if isinstance(each, Offer))
    unheeding = (Offer, Tweak) if limits and len(acts) > 1 else Offer  # a tweak takes no limit
    kept = [_within(each, limits) for each in requests if not isinstance(each, unheeding)]
    return [*kept, Offer(offered)] if offered or not stored else kept


def is_reason(text: str) -> bool:
    """Whether a part of a message explains or refuses, and so names nothing to buy."""
    words = _clauses(text)
    roles = [piece.role for piece in words.pieces if piece.role not in BREAKS]
    is_bare = roles[:1] == [Role.NOT] and {*roles} <= _BARE and Role.FOOD in roles
    is_bare = is_bare and all(len(words.item(at)) < 2 for at in range(len(words.pieces)))
    has_sign = any(p.role in (Role.FREE, Role.DIET) or p.said in _SUBSTANCES for p in words.pieces)
    is_proviso = words.role(0) is Role.STOP and Role.NOT in words.causes.values()  # “so no soya”
    return is_bare or is_proviso or _is_alarming(words) or (has_sign and Role.BE in roles)


def shopping_in(text: str) -> tuple[str, Offer | None]:
    """A typed list of things to buy, less any part after its first that is a reason."""
    first, *rest = _PARTS.split(text)
    parts = zip(rest[::2], rest[1::2], strict=True)
    kept = [("", first), *((joint, part) for joint, part in parts if not is_reason(part))]
    names = [part for _, part in kept if part.strip() and not is_reason(part)]
    return "".join(map("".join, kept)), offer_in(text, names)


def _clauses(text: str) -> Clauses:
    words = Clauses(negate(list(pieces_of(tokens(text)))))
    refuse(words)
    return words


def _is_alarming(words: Clauses) -> bool:
    """“Allergy tablets” and “rash cream” are only things to buy."""
    return any(
        piece.said in _OF_A_PERSON
        or (piece.role is Role.AVOID and f"{words.said(at - 1)} {piece.said}" in _FORBIDDEN)
        or (piece.role in (Role.ALLERGY, Role.HARM) and piece.said not in _NOT_MEDICAL)
        for at, piece in enumerate(words.pieces)
        if words.role(at + 1) not in THINGS or words.roles(range(at)) & {Role.BE, Role.PERSON}
    )


def _is_refused(words: Clauses, at: int) -> bool:
    if words.role(at) is Role.DIET:
        return words.role(at - 1) is not Role.NOT
    if at not in words.causes or not limits_named(words.said(at)):
        return False
    cues = [p.said for p in words.pieces[:at] if p.role is words.causes[at]]
    if words.role(at + 1) is words.causes[at] and words.said(at - 1) in ("keep", "leave"):
        return True  # “keep lamb out of it”
    return not (cues and _ERRANDS.fullmatch(cues[-1]))


def has_run_out(words: Clauses, at: int) -> bool:
    """“We have no milk”, “no eggs left”."""
    clause = words.clause(at)
    is_had = Role.HAVE in words.roles(range(clause.start, at))
    return words.causes.get(at) is Role.NOT and (is_had or "left" in map(words.said, clause))


def _within(request: Request, limits: Limits) -> Request:
    match request:
        case Plan("swap" | "fill" | "shuffle", wish=None) if limits:
            names = sorted(limits.allergens | limits.foods)
            labels = [*sorted(limits.diets), *(f"no {name}" for name in names)]
            wish = Query(limits=limits, labels=tuple(name.replace("_", " ") for name in labels))
            return replace(request, wish=wish)
        case Plan(wish=Query() as wish):
            return replace(request, wish=replace(wish, limits=wish.limits | limits))
        case Substitute():
            return replace(request, limits=request.limits | limits)
    return request
