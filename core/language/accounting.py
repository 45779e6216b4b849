"""The last check of a message: no food that may be a limit is passed over in silence."""

from collections.abc import Iterator

from core.food.text.words import word_set
from core.language import reader
from core.language.clauses import Clauses, Stance
from core.language.limits import limits_named
from core.language.requests import (
    Answer,
    Context,
    Convert,
    Find,
    Fine,
    Limit,
    Offer,
    Plan,
    Question,
    Request,
    Shopping,
    Substitute,
    Tweak,
    Unsure,
)
from core.language.riders import has_run_out
from core.language.roles import Role
from core.limits import Limits

_OF_LIMITS = (Role.FINE, Role.AVOID, Role.ALLERGY, Role.HARM)


def completed(text: str, context: Context, requests: list[Request]) -> list[Request]:
    """The requests, and an offer of each limit that none of them stores, asks about or uses."""
    if Answer() in requests:
        return requests
    words = reader.settled(text, context)
    is_of_limits = bool(words.places(*_OF_LIMITS)) or any(
        isinstance(each, Limit | Fine) for each in requests
    )
    used = word_set(" ".join(word for each in requests for word in _foods_of(each)))
    kept = Limits.union(map(_limits_of, requests))
    if "pescatarian" in kept.diets:  # “no meat, but I eat fish”
        kept |= Limits(diets=frozenset({"vegetarian"}))
    missed = Limits.union(
        limits_named(said, allergy=bool(words.places(Role.ALLERGY)))
        for at in words.having(Stance.UNCLEAR, Stance.LEFT_OUT, Stance.AVOIDED)
        if _may_be_a_limit(words, at, is_of_limits)
        if limits_named(said := words.said(at)) - kept
        if used.isdisjoint(word_set(said)) or _is_denied(words, at)
    )
    if not missed:
        return requests
    offered = Limits.union(each.limits for each in requests if isinstance(each, Offer))
    return [*(each for each in requests if not isinstance(each, Offer)), Offer(offered | missed)]


def _may_be_a_limit(words: Clauses, at: int, is_of_limits: bool) -> bool:
    """An allergen always may. Another food may if it is refused, or if limits are spoken of."""
    piece = words.pieces[at]
    if piece.role not in (Role.FOOD, Role.DIET) or piece.in_dish or piece.is_form:
        return False
    if piece.is_allergen or (at in words.causes and words.causes[at] is not Role.WITHOUT):
        return True
    return is_of_limits and bool(limits_named(piece.said, allergy=True).allergens)


def _is_denied(words: Clauses, at: int) -> bool:
    """“Still no eggs” may be a limit as well as a thing to buy."""
    is_said = words.pieces[at].is_allergen and words.causes.get(at) is Role.NOT
    return is_said and not has_run_out(words, at)


def _limits_of(request: Request) -> Limits:
    """Those that the reply stores, or has a button for."""
    match request:
        case Limit() | Offer():
            return request.limits
        case Find(query):
            return query.limits
        case Unsure(foods=()):
            return request.avoiding.limits
        case Unsure(foods):
            return Limits.union(limits for _, limits in foods)
    return Limits()


def _foods_of(request: Request) -> Iterator[str]:
    """The words that a request has a use of its own for."""
    match request:
        case Shopping():
            yield from request.items
        case Plan():
            yield from request.planned
            yield from (term.label for term in (request.wish.terms if request.wish else ()))
        case Tweak():
            yield from request.critiques
            yield from (term.label for term in (request.like.terms if request.like else ()))
        case Substitute():
            yield from (request.missing, request.offered or "")
        case Question():
            yield from (request.subject, *request.foods)
        case Convert():
            yield request.food or ""
