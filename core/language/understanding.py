"""From a typed message and its context to requests of every kind.

The rules of `reader` see every message, and settle limits and searches. The classifier's act takes
their place only as far as that is safe: a plainly stated limit is stored whatever else is asked,
and a limit that the rules were unsure of is still offered.
"""

import re
from dataclasses import replace

from core.language import members, reader, riders
from core.language.acts.choosing import LIKELY, SURE, Reading, filled, readings
from core.language.acts.classifier import classifier
from core.language.acts.clause import Clause
from core.language.acts.marks import Kind, marked
from core.language.remarks import remark
from core.language.requests import (
    DIET_QUESTIONS,
    Act,
    Answer,
    Asked,
    Chat,
    Choice,
    Context,
    Convert,
    Find,
    Limit,
    Offer,
    Open,
    Pick,
    Plan,
    Question,
    Remind,
    Request,
    Setting,
    Shopping,
    Substitute,
    Tweak,
    Unknown,
    Unsure,
)
from core.language.search import Query
from core.limits import Limits

_LONGEST = 400  # characters: a longer message is left to the rules
_PLACES = """first|1st second|2nd third|3rd fourth|4th fifth|5th sixth|6th seventh|7th eighth|8th
    ninth|9th tenth|10th"""
_PICK = re.compile(
    r"(?:(?:show|open|me|i|ill|like|take|have|try|lets|see|go|with|for|the|ok) )*"
    r"(?:(?:number|no|option) (\d\d?)|(\w+?|\d+ \w\w))(?: (?:1|dish|recipe|option))?(?: please)?"
)
_REPEATED = ("plan.show", "plan.swap", "plan.out", "plan.remove", "plan.leftovers")
_WARMING = (
    "my son is alergic to sesame, quick chiken curry",
    "swap thursday and add foil to the list",
    "put a curry on friday for 4",
    "we are four, and remind me daily at 5",
    "how long does milk keep",
)
_INTENTS: dict[type, str] = {
    Find: "find", Pick: "find", Tweak: "tweak", Setting: "settings", Remind: "remind",
    Substitute: "substitute", Question: "question", Convert: "question", Unknown: "unknown",
    Choice: "unknown", Limit: "limit", Offer: "limit",
}  # fmt: skip
_OPENED = {
    "today": "plan_show", "plan": "plan_show", "shopping": "list_show", "discover": "find",
    "find": "find", "diet": "limit", "remind": "remind", "settings": "settings",
    "household": "settings",
}  # fmt: skip


def understand(text: str, context: Context, act: str = "") -> list[Request]:
    """At least one request, with limits first. `act` is the person's answer to a `Choice`."""
    requests = _requests(text, context, act)
    if heeded := riders.heeded(text, requests):
        return heeded
    ruled = reader.read(text, replace(context, asked=Asked.SEARCH))
    return [*_stated(requests), *(each for each in ruled if each not in _stated(requests))]


def _requests(text: str, context: Context, act: str) -> list[Request]:
    if len(text) > _LONGEST or (remark(text) and context.asked is not Asked.SEARCH):
        return reader.read(text, context)
    marks = marked(text, classifier().words, context.names)
    if context.asked is Asked.SEARCH or not marks:
        return reader.read(text, context)
    whole = Clause(text, marks, context)
    if followed := _following(whole):
        return [followed]
    found = [Reading(whole, act, 1, filled(act, whole))] if act else readings(whole)
    ruled = members.read(whole) if _may_be_personal(whole) else reader.read(text, context)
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


def intent(request: Request) -> str:
    """Its name in the research log."""
    match request:
        case Plan(act):
            return "plan_show" if act == "show" else "plan_change"
        case Shopping(act):
            return "list_show" if act == "show" else "list_change"
        case Open(command):
            return _OPENED.get(command, "chat")
        case Unsure():
            return "limit" if request.foods or request.avoiding.limits else "unknown"
    return _INTENTS.get(type(request), "chat" if isinstance(request, Chat) else "limit")


def _following(whole: Clause) -> Request | None:
    """“The second one”, “and for Friday?”, “and eggs”."""
    if picked := _PICK.fullmatch(whole.said.strip(" ,")):
        word = (picked[2] or "").replace(" ", "")
        places = {
            name: at for at, names in enumerate(_PLACES.split(), 1) for name in names.split("|")
        }
        if place := int(picked[1] or (places | {"last": -1}).get(word, 0)):
            return Pick(place)
    last = whole.context.last
    if last in _REPEATED and whole.says(
        r"^((and|what|how|about|for|on|same|also) )*DAY( too| as well)?$"
    ):
        return filled("plan.show" if whole.says("what|how") else last, whole, is_given=True)
    if last.startswith("list.") and last != "list.show" and whole.says("^(oh )?(and|also|plus)"):
        is_bare = readings(whole)[0].act in ("find", "unknown", last)
        is_plain = is_bare and not whole.is_grave and not whole.says("no|not|without|free")
        return filled(last, whole, is_given=True) if is_plain else None
    return None


def _may_be_personal(whole: Clause) -> bool:
    return bool(whole.of(Kind.NAME, Kind.DAY) or whole.says(r"week\w*"))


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
    if isinstance(request, Chat):
        return not (_stated(ruled) or _doubted(ruled) or _is_dish(ruled))
    is_limited = any(isinstance(each, Find) and each.query.limits for each in ruled)
    if is_limited and isinstance(request, Plan) and request.act in ("show", "fill", "shuffle"):
        return False  # “plan the week without nuts” must not become “plan the week”
    if isinstance(request, Tweak) and not clause.is_grave:
        return True
    brings_food = isinstance(request, Tweak | Substitute) or (
        isinstance(request, Plan) and request.wish
    )
    if clause.is_grave and brings_food and _doubted(ruled):
        return isinstance(request, Plan) and request.act == "swap"
    return _is_anchored(reading) or not _stated(members.read(clause))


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
    is_of_a_food = isinstance(request, Question | Convert | Tweak | Plan)
    if is_grave or not (is_of_a_food or _is_anchored(reading)):
        limits |= _doubted(ruled)
    if is_grave:
        limits |= Limits.union(each.query.limits for each in ruled if isinstance(each, Find))
    if isinstance(request, Plan | Setting) and not (
        isinstance(request, Plan) and request.wish
    ):  # “feeding two vegetarians on Friday”
        limits |= Limits(diets=Limits.union(query.limits for query in _searches(ruled)).diets)
    if isinstance(request, Plan) and request.wish:
        limits |= Limits(request.wish.limits.allergens)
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
    if clause.context.asked in (*DIET_QUESTIONS, Asked.OTHER) or ruled == [Answer()]:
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
    return (
        [Unknown()]
        if is_elsewhere and not is_of_food and len(clause.marks) > 3 - (not is_found)
        else ruled
    )
