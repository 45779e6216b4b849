"""From a typed message and its context to requests of every kind.

The rules of `reader` see every message, and settle limits and searches. The classifier's act takes
their place only as far as that is safe: a plainly stated limit is stored whatever else is asked,
and a limit that the rules were unsure of is still offered.
"""

from dataclasses import replace

from core.language import accounting, members, reader, riders
from core.language.acts.choosing import LIKELY, SURE, Reading, filled, readings
from core.language.acts.classifier import classifier
from core.language.acts.clause import Clause
from core.language.acts.follow_ups import follow_up
from core.language.acts.marks import Kind, marked
from core.language.remarks import remark
from core.language.requests import (
    DIET_QUESTIONS,
    Act,
    Asked,
    Chat,
    Choice,
    Context,
    Find,
    Limit,
    Offer,
    Open,
    Plan,
    Question,
    Request,
    Shopping,
    Substitute,
    Tweak,
    Unknown,
    Unsure,
)
from core.language.search import Query
from core.limits import Limits

_LONGEST = 400  # characters: a longer message is left to the rules
_WARMING = (
    "my son is alergic to sesame, quick chiken curry",
    "swap thursday and add foil to the list",
    "put a curry on friday for 4",
    "we are four, and remind me daily at 5",
    "how long does milk keep",
)


def understand(text: str, context: Context, act: str = "") -> list[Request]:
    """At least one request, with limits first. `act` is the person's answer to a `Choice`."""
    if remark(text) and context.asked is not Asked.SEARCH:
        return reader.read(text, context)
    if len(text) > _LONGEST:
        return accounting.completed(text, context, reader.read(text, context))
    whole = Clause(text, marked(text, classifier().words, context.names), context)
    if context.asked is Asked.SEARCH or not whole.marks:
        requests = reader.read(text, context)
    else:
        requests = members.for_a_visit(riders.heeded(text, _requests(whole, act)))
    return accounting.completed(members.without_names(whole), context, requests)


def spoken_of(text: str, names: tuple[str, ...]) -> str:
    """The one other person whom a message is about, as in `Limit.who`."""
    text = text[:_LONGEST]
    marks = marked(text, classifier().words, names)
    people = members.people_in(Clause(text, marks, Context(names=names)))
    return people[0] if len(people) == 1 else ""


def _requests(whole: Clause, act: str) -> list[Request]:
    if followed := follow_up(whole):
        return [followed]
    found = [Reading(whole, act, 1, filled(act, whole))] if act else readings(whole)
    ruled = members.read(whole)
    acts = [reading for reading in found if reading.is_sure and _may_answer(reading, ruled)]
    if len(found) > 1:
        acts = [reading for reading in acts if not isinstance(reading.request, Chat)] or acts[:1]
        if any(r.act == "limit" for r in found) and all(isinstance(r.request, Chat) for r in acts):
            return ruled
    if not acts:
        return _left_to_rules(found[0], ruled) if len(found) == 1 else ruled
    if len(found) == 1:
        return _beside(found[0], ruled)
    parts = [
        _beside(reading, own) if reading in acts else own
        for reading in found
        if reading in acts or reading.act == "limit"
        for own in [members.read(reading.clause)]
    ]
    requests = [request for part in parts for request in part]
    return _in_order(requests, ruled)


def is_all_known(text: str) -> bool:
    """Whether no word or number in a reminder's wording would be passed over."""
    return not any(
        classifier().is_strange(mark)
        or mark.kind is Kind.CUISINE
        or (mark.kind is Kind.NUMBER and mark.value not in range(24))
        for mark in marked(text, classifier().words)
    )


def warm_up() -> None:
    """Build the tables and patterns that the first typed message would otherwise wait for."""
    for text in _WARMING:
        understand(text, Context())


def _is_anchored(reading: Reading) -> bool:
    """Whether its own words put the act beyond doubt, whatever was asked."""
    clause = reading.clause
    match reading.request:
        case Shopping():
            return bool(clause.says("list|shopping|buy|bought|out of|tick|basket"))
        case Question("contains"):
            return bool(clause.says("^(is|are|does|do|has|would|can|any|what|which)"))
        case Substitute():
            return bool(clause.says(r"substitut\w+|alternatives?|replacement|(what|can i) .*use"))
        case Plan("swap", days) if days and clause.says("different|else"):
            return True
        case Tweak() | Chat():
            return False
    return reading.chance > 0.8


def _stated(ruled: list[Request]) -> list[Limit]:
    return [each for each in ruled if isinstance(each, Limit) and each.limits]


def _searches(ruled: list[Request]) -> list[Query]:
    searches = (each for each in ruled if isinstance(each, Find | Unsure))
    return [each.query if isinstance(each, Find) else each.wanting for each in searches]


def _doubted(ruled: list[Request]) -> Limits:
    unsure = (limits for each in ruled if isinstance(each, Unsure) for _, limits in each.foods)
    return Limits.union(unsure)


def _may_answer(reading: Reading, ruled: list[Request]) -> bool:
    """Whether the act may take the place of what the rules found."""
    request, clause = reading.request, reading.clause
    asked = clause.context.asked
    if asked is Asked.OTHER:
        is_put = isinstance(request, Plan) and request.act == "put"
        is_listed = not isinstance(request, Shopping) or clause.says("list")
        return _is_anchored(reading) and not is_put and bool(is_listed)
    if asked in DIET_QUESTIONS:
        is_plain = not isinstance(request, Shopping) or clause.says("shopping|grocery")
        is_help = request == Chat("help") and not _stated(ruled)
        is_of_food = clause.of(Kind.FOOD) and not isinstance(request, Shopping)
        return is_help or bool(_is_anchored(reading) and is_plain and not is_of_food)
    own = _stated(ruled if clause.text == clause.message else members.read(clause))
    if any(limit.days for limit in own):
        return False  # “veggie Monday to Friday” moves no meal
    if isinstance(request, Chat):
        return not (_stated(ruled) or _doubted(ruled) or _is_dish(ruled))
    is_limited = any(isinstance(each, Find) and each.query.limits for each in ruled)
    if is_limited and isinstance(request, Plan) and request.act == "show":
        return False  # “dinners without nuts” is a search
    if isinstance(request, Tweak) and not clause.is_grave:
        return True
    brings_food = isinstance(request, Tweak | Substitute) or (
        isinstance(request, Plan) and request.wish
    )
    if clause.is_grave and brings_food and _doubted(ruled):
        return isinstance(request, Plan) and request.act == "swap"
    return _is_anchored(reading) or not own


def _is_dish(ruled: list[Request]) -> bool:
    return any(isinstance(each, Find) and len(each.query.terms) > 1 for each in ruled)


def _beside(reading: Reading, ruled: list[Request]) -> list[Request]:
    """The act, with whatever the rules found that must not be lost."""
    request, clause = reading.request or Unknown(), reading.clause
    is_grave = clause.is_grave
    is_personal = is_grave or clause.says(
        "(im|am|is|are|were) (vegan|vegetarian|pesc\\w+|coeliac|hindu)"
    )
    is_asking = isinstance(request, Question) and not clause.says("i|im|my|we|NAME")
    if _stated(ruled) and is_personal and not is_asking:
        return [*_stated(ruled), request]
    limits = Limits.union(limit.limits for limit in _stated(ruled))
    if isinstance(request, Question) and request.act != "contains" and not is_grave:
        return [request]
    if is_grave or (isinstance(request, Shopping) and clause.context.asked is Asked.NOTED):
        limits |= _doubted(ruled)  # just after a limit, “add sesame” may be the next
    if isinstance(request, Plan) and request.wish:
        wished = request.wish.limits
        limits |= wished if request.act in ("fill", "shuffle") else Limits(wished.allergens)
    return [request, Offer(limits)] if limits else [request]


def _in_order(requests: list[Request], ruled: list[Request]) -> list[Request]:
    """Limits first, and none that the rules found in the whole is lost by cutting it."""
    if doubts := [each for each in requests if isinstance(each, Unsure)]:
        return [*_stated(ruled), doubts[0]]
    limits = _stated(requests)
    kept = Limits.union(limit.limits for limit in limits)
    offers = [
        each.limits for each in (*requests, *_stated(ruled)) if isinstance(each, Offer | Limit)
    ]
    offered = Limits.union(offers) - kept
    acts = [each for each in requests if isinstance(each, Act)]
    if any(isinstance(each, Find) for each in requests):  # “swap Friday, no fish”
        return ruled
    if len(tweaked := [each for each in acts if isinstance(each, Tweak)]) > 1:
        keys = dict.fromkeys(key for tweak in tweaked for key in tweak.critiques)
        acts = [*(a for a in acts if a not in tweaked), replace(tweaked[0], critiques=tuple(keys))]
    return [*limits, *dict.fromkeys(acts), *[Offer(offered)] * bool(offered)]


def _left_to_rules(reading: Reading, ruled: list[Request]) -> list[Request]:
    """Unless the rules found nothing either, or only words that happen to be in recipes."""
    clause = reading.clause
    if clause.context.asked in (*DIET_QUESTIONS, Asked.OTHER):
        return ruled
    is_elsewhere = reading.act == "unknown" and reading.chance >= SURE
    is_telling = _doubted(ruled).allergens or clause.is_grave or not is_elsewhere
    if isinstance(ruled[0], Limit) or (_doubted(ruled) and is_telling):
        return ruled
    options = [each for each in (reading, reading.second) if each and each.chance >= LIKELY]
    offered = tuple((each.act, each.request) for each in options if each.request)
    is_found = isinstance(ruled[0], Find | Open)
    is_of_food = (is_found and clause.of(Kind.FOOD)) or any(
        query.limits for query in _searches(ruled)
    )
    if offered and reading.request and not isinstance(reading.request, Chat) and not is_of_food:
        return [Choice(offered)]
    is_elsewhere = is_elsewhere or (reading.act == "unknown" and not is_found)
    is_sentence = len(clause.marks) > (3 if is_found else 2)
    return [Unknown()] if is_elsewhere and is_sentence and not is_of_food else ruled
