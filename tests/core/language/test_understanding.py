from datetime import date
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from core.food.analysis import analyse
from core.language import reader
from core.language.acts import training
from core.language.acts.classifier import classifier
from core.language.acts.marks import Kind, marked
from core.language.days import Day
from core.language.intents import intent
from core.language.requests import (
    Asked,
    Context,
    Convert,
    Find,
    Limit,
    Offer,
    Pick,
    Plan,
    Question,
    Remind,
    Setting,
    Shopping,
    Substitute,
    Tweak,
    Unknown,
    Unsure,
)
from core.language.understanding import understand
from core.limits import Limits
from core.recipe import Draft
from tests.support.typed_cases import SETS, cases, rules_out

ASKED = {
    "chat": Asked.NOTHING,
    "first": Asked.DIET,
    "diet": Asked.DIET,
    "find": Asked.SEARCH,
    "shopping": Asked.OTHER,
}
CURRY = analyse(Draft("Chicken curry", ("500 g chicken thighs", "1 onion", "2 red chillies")))
NUTS = Limits(frozenset({"peanuts", "tree_nuts"}))
TUE, THU, FRI, SUN = map(Day, (1, 3, 4, 6))


def test_the_weights_were_fitted_to_these_sentences():
    assert classifier().digest == training.digest(), "run python -m core.language.acts.training"


def test_the_weights_know_their_own_sentences():
    rng, model = Random(1), classifier()
    worded = [(act, training.wording(sentence, rng)) for act, sentence in training.sentences()]
    right = [
        next(iter(model.chances(marked(text, names=["Mia"]), {}))) == act for act, text in worded
    ]
    assert sum(right) > 0.95 * len(right)


@pytest.mark.parametrize(
    ("text", "requests"),
    [
        ("swap thursday", [Plan("swap", (THU,))]),
        ("swap tuesday and thursday", [Plan("move", (TUE, THU))]),
        ("out on firday", [Plan("out", (FRI,))]),
        ("we're away friday to sunday", [Plan("out", (FRI, SUN), span=True)]),
        ("six for sunday", [Plan("servings", (SUN,), people=6)]),
        ("2 guests coming on sunday", [Plan("servings", (SUN,), people=2, more=True)]),
        ("plan next week", [Plan("fill", next_week=True)]),
        ("add milk and bread to the shopping list", [Shopping("add", ("milk", "bread"))]),
        ("put Washing up liquid on the list", [Shopping("add", ("Washing up liquid",))]),
        ("we're out of eggs", [Shopping("add", ("eggs",))]),
        (
            "swap thursday and add foil to the list",
            [Plan("swap", (THU,)), Shopping("add", ("foil",))],
        ),
        ("add milk and bananas", [Shopping("add", ("milk", "bananas"))]),
        (
            "remove spinach and add kale",
            [Shopping("remove", ("spinach",)), Shopping("add", ("kale",))],
        ),
        ("we're on holiday next week", [Plan("out", next_week=True)]),
        ("8 for dinner on sat 9", [Plan("servings", (Day(5, number=9),), people=8)]),
        (
            "hubby is veggie mon to fri",
            [Limit(Limits(diets={"vegetarian"}), who="Hubby", days=frozenset(range(5)))],
        ),
        ("we are four people", [Setting("size", 4)]),
        ("my budget is £60 a week", [Setting("cheap", True, budget=True)]),
        ("use cups not grams", [Setting("units", "us")]),
        ("remind me on sundays at half six", [Remind("weekly", 6, (18, 30))]),
        ("remind me every morning at quarter to 8", [Remind("daily", None, (7, 45))]),
        ("I don't have cumin, what can I use?", [Substitute("cumin")]),
        ("can I use basil instead of parsley", [Substitute("parsley", "basil")]),
        ("how many ounces are in 2 pounds", [Convert(2, "lb", "oz")]),
        ("how long does milk keep", [Question("keeps", "milk")]),
        ("the second one", [Pick(2)]),
        ("what is the weather like tomorrow", [Unknown()]),
        ("I feel sick", [Unknown()]),
        ("I'm vegetarian, plan my week", [Limit(Limits(diets={"vegetarian"})), Plan("fill")]),
        ("I'm allergic to nuts, swap thursday", [Limit(NUTS), Plan("swap", (THU,))]),
    ],
)
def test_a_sentence_becomes_its_requests(text, requests):
    assert understand(text, Context()) == requests


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("less spicy", {"spicy-"}),
        ("nothing spicy pls", {"spicy-"}),
        ("spicier and quicker", {"spicy+", "minutes-"}),
        ("not spicy enough", {"spicy+"}),
        ("quicker and cheaper", {"minutes-", "price-"}),
        ("with beef instead", {"with beef+"}),
        ("not chicken again", {"main_protein!"}),
    ],
)
def test_a_tweak_needs_an_open_dish(text, keys):
    tweak = understand(text, Context(dish=CURRY))[0]
    assert isinstance(tweak, Tweak) and set(tweak.critiques) == keys
    assert not any(isinstance(each, Tweak) for each in understand(text, Context()))


@pytest.mark.parametrize("text", ["spicy food wrecks me", "chilli destroys me"])
def test_a_complaint_about_heat_asks_for_no_more(text):
    assert not any(isinstance(each, Tweak) for each in understand(text, Context(dish=CURRY)))


def test_a_question_about_an_allergen_only_offers_the_limit():
    asked = understand("is this nut free?", Context(dish=CURRY))
    assert asked == [Question("contains", foods=("nut",)), Offer(NUTS)]


def test_a_limit_goes_to_whoever_it_is_said_of():
    mia, me = understand("Mia is vegan and I can't eat nuts", Context(names=("Mia",)))
    assert (mia.who, mia.limits.diets, me) == ("Mia", {"vegan"}, Limit(NUTS))


@pytest.mark.parametrize(
    ("text", "whose"),
    [
        ("my son has a nut allergy", {"Son": "peanuts tree_nuts"}),
        ("she can't eat eggs", {"someone": "eggs"}),
        ("Mia is two and she can't eat eggs", {"Mia": "eggs"}),
        ("Sam is allergic to sesame", {"Sam": "sesame"}),
        ("my daughter Mia is coeliac", {"Mia": "gluten"}),
        ("Mia's dad can't have eggs", {"Dad": "eggs"}),
        ("Mia can't have 🥜", {"Mia": "peanuts"}),
        ("my other half and I can't eat fish", {"Other half": "fish", "": "fish"}),
        ("Mia loves rice but I'm allergic to sesame", {"": "sesame"}),
        ("Mia is allergic to sesame, show me a curry", {"Mia": "sesame"}),
        ("no eggs for Mia, no dairy for me", {"Mia": "eggs", "": "milk"}),
    ],
)
def test_a_limit_is_nobody_elses(text, whose):
    limits = [each for each in understand(text, Context(names=("Mia",))) if isinstance(each, Limit)]
    assert {each.who: " ".join(sorted(each.limits.allergens)) for each in limits} == whose


def on_offer(requests):
    """The limits that are stored, or that the reply has a button for."""
    for each in requests:
        if isinstance(each, Limit | Offer):
            yield each.limits
        elif isinstance(each, Find):
            yield each.query.limits
        elif isinstance(each, Unsure):
            yield from [limits for _, limits in each.foods] or [each.avoiding.limits]


@pytest.mark.parametrize(
    "first",
    [
        "can have yoghurt again yay", "outgrew the milk allergy", "I'm allergic to nuts",
        "not vegan any more", "out on friday", "add foil to the list", "Mia can eat fish now",
        "plan my week", "how long does rice keep", "we are four", "more lentils, less faff",
    ],
)  # fmt: skip
def test_an_allergen_that_no_request_accounts_for_is_asked_about(first):
    endings = ["{} still off", "still no {}", "not {} though", "{} remains a problem", "{} is iffy"]
    for ending, joint, name in product(endings, (", ", ". "), ("eggs", "sesame")):
        requests = understand(text := first + joint + ending.format(name), Context(names=("Mia",)))
        assert name in Limits.union(on_offer(requests)).allergens, text


@pytest.mark.parametrize("dish", ["lasagne", "curry", "burgers", "fried chicken", "fruit salad"])
def test_a_dish_is_not_stored_as_the_food_that_borrows_its_name(dish):
    for text, asked in ((dish, Asked.DIET), (f"I hate {dish}", Asked.NOTHING)):
        (unsure,) = understand(text, Context(asked))
        assert isinstance(unsure, Unsure) and [name for name, _ in unsure.foods] == [dish]


def test_an_allergy_to_a_dish_does_not_wait():
    assert understand("I'm allergic to satay", Context())[0].limits.foods == {"satay sauce"}


@pytest.mark.parametrize("text", ["Mia doesn't like nuts", "Mia can't eat mushrooms"])
def test_an_allergen_or_a_cannot_is_never_a_mere_dislike(text):
    (limit,) = understand(text, Context(names=("Mia",)))
    assert limit.who == "Mia" and limit.limits and not limit.soft


def test_an_allergy_holds_on_every_day():
    limit = understand("I'm allergic to nuts on weekdays", Context())[0]
    assert isinstance(limit, Unsure) or limit == Limit(NUTS)


@pytest.mark.parametrize("path", sorted(SETS.glob("*.jsonl")), ids=lambda path: path.stem)
def test_no_message_loses_a_limit_bans_a_wish_or_brings_an_excluded_food(path):
    """The rules alone too, as other screens use them. With a dish open, every act is possible."""
    wrong = []
    for case in cases(path):
        context = Context(ASKED[case["at"]], dish=CURRY)
        requests = understand(case["text"], context)
        kept = Limits.union(each.limits for each in requests if isinstance(each, Limit | Offer))
        ruled = reader.read(case["text"], context)
        stated = [each.limits for each in ruled if isinstance(each, Limit)]
        searches = [each.query for each in ruled if isinstance(each, Find)]
        queries = [each.query for each in requests if isinstance(each, Find)]
        queries += [each.wish for each in requests if isinstance(each, Plan) and each.wish]
        stored = Limits.union(each.limits for each in requests if isinstance(each, Limit))
        leaks = any(not rules_out(q.limits | stored, n) for q in queries for n in case["excluded"])
        leaks |= any(not rules_out(q.limits, n) for q in searches for n in case["excluded"])
        tweaks = [each for each in requests if isinstance(each, Tweak)]
        is_answered = all(
            rules_out(stored, n) or n in ("chilli", "diet:vegetarian", "chicken", "diet:mild")
            for n in case["excluded"]
        )
        bans = any(rules_out(stored | Limits.union(stated), name) for name in case["wanted"])
        if leaks or bans or (tweaks and not is_answered) or any(limits - kept for limits in stated):
            wrong.append(case["text"])
    assert not wrong


def test_next_friday_is_in_next_week():
    (day,) = (mark.value for mark in marked("next friday") if mark.kind is Kind.DAY)
    assert day.on(date(2027, 1, 4)) == date(2027, 1, 15)
    assert Day(0).on(date(2027, 1, 5)) == date(2027, 1, 11)


@pytest.mark.parametrize(
    ("said", "days"),
    [
        *((each, [14]) for each in ("the 14th", "14 January", "Jan 14", "14/1", "1/14", "Thu 14")),
        ("thursday the 14th of january 2027", [14]),
        ("the 5th and the 7th", [5, 7]),
        *((each, [8, 9, 10]) for each in ("the 8th to the 10th", "8-10 January", "Jan 8 to 10")),
        ("sat-mon", [9, 10, 11]),
        ("tomorrow until thursday", [5, 6, 7]),
    ],
)
def test_a_date_names_its_day(said, days):
    (plan,) = understand(f"we're out on {said}", Context())
    assert plan.dates(date(2027, 1, 4)) == [date(2027, 1, day) for day in days]


@pytest.mark.parametrize("said", ["friday the 14th", "31 February", "14 January 2029"])
def test_a_date_that_cannot_be_is_refused(said):
    (plan,) = understand(f"we're out on {said}", Context())
    with pytest.raises(Refusal):
        plan.dates(date(2027, 1, 4))


@pytest.mark.parametrize("text", ["the 2nd one", "1/2 cup of flour in grams", "1/16 tsp in ml"])
def test_a_place_or_a_fraction_is_no_date(text):
    assert Kind.DAY not in {mark.kind for mark in marked(text)}


WORDS = """swap add list friday 0 6 1/2 99999 7:30 pm half £ to and , ? no nuts Mia cups in this one
    like but İ ² ٣ + remind me at daily 25 for how many grams beef with instead"""


@given(
    st.one_of(st.text(max_size=40), st.lists(st.sampled_from(WORDS.split())).map(" ".join)),
    st.sampled_from(Asked),
)
def test_any_text_gives_a_request(text, asked):
    requests = understand(text, Context(asked, dish=CURRY, names=("Mia", "🙂"), last="list.add"))
    assert requests and all(map(intent, requests))
