import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.language.reader import read
from core.language.requests import Answer, Asked, Context, Find, Limit, Unsure
from core.limits import Limits


def outcome(text, asked=Asked.NOTHING):
    """What would be stored, and the search that would run without a question."""
    requests = read(text, Context(asked))
    stored = next((each.limits for each in requests if isinstance(each, Limit)), Limits())
    return stored, next((each.query for each in requests if isinstance(each, Find)), None)


@pytest.mark.parametrize(
    ("text", "allergens"),
    [
        ("my son isn't allowed nuts", "peanuts tree_nuts"),
        ("I'm not able to eat eggs", "eggs"),
        ("peanuts will kill me", "peanuts"),
        ("sesame sends me to A&E", "sesame"),
        ("exclude shellfish", "crustaceans molluscs"),
        ("I need to avoid gluten", "gluten"),
        ("please no peanuts", "peanuts"),
        ("no 🥜", "peanuts"),
        ("I'm gluten free, what's for dinner", "gluten"),
        ("allergic to nuts but peanuts are fine", "tree_nuts"),
        ("allergic to nuts, my wife can eat peanuts", "peanuts tree_nuts"),
        ("I have no allergies, I love prawns", ""),
        ("allergic to sesame, and I cook daily", "sesame"),
        ("no nut or egg allergies", ""),
        ("kids allergy syrup, fish fingers", ""),
        ("I was allergic to eggs", ""),
        ("the milk has gone off", ""),
        ("I've gone off eggs", "eggs"),
        ("my guest is allergic to eggs", ""),
    ],
)
def test_a_limit_comes_from_the_clause_that_states_it(text, allergens):
    assert outcome(text)[0] == Limits(frozenset(allergens.split()))


@pytest.mark.parametrize(
    ("text", "sought", "allergens"),
    [
        ("chicken curry", "chicken curry", ""),
        ("prawn pasta tonight please", "prawn pasta", ""),
        ("egg fried rice", "egg fried rice", ""),
        ("peanut butter cookies", "peanut butter cookies", ""),
        ("chiken, rice, leek", "chicken rice leek", ""),
        ("nothing with nuts", "", "peanuts tree_nuts"),
        ("dessert free from eggs", "dessert", "eggs"),
        ("peanut/sesame free noodles", "noodles", "peanuts sesame"),
        ("gf pasta", "pasta", "gluten"),
        ("pasta witout eggs", "pasta", "eggs"),
        ("egg less cake", "cake", "eggs"),
        ("egg-less cake", "cake", "eggs"),
        ("bone-less chicken", "boneless chicken", ""),
        ("pizza 🍕", "pizza", ""),
        ("👍 rice 👎 sesame", "rice", "sesame"),
        ("peanut friendly cookies", "cookies", "peanuts"),
        ("no egg pancakes", "pancakes", "eggs"),
    ],
)
def test_a_search_needs_no_question_and_stores_nothing(text, sought, allergens):
    stored, query = outcome(text)
    assert not stored and " ".join(term.label for term in query.terms) == sought
    assert query.limits == Limits(frozenset(allergens.split()))


@pytest.mark.parametrize(
    "text",
    [
        "sesame sends me to casualty",
        "tomato less pasta sauce",
        "peanuts, severely",
        "I love prawns but I'm allergic",
        "no desserts with nuts",
        "I can't eat pasta without cheese",
        "does this contain nuts?",
        "peanuts - no\nchicken - yes",
        "curry bez orzechów",
        "I carry a pen for peanuts",
        "my wife is vegetarian but I love steak",
        "🥜😬",
        "who doesn't love cheese",
        "never too much garlic",
        "my egg allergy has cleared up",
        "I hate all fish except salmon",
        "my son: peanuts",
        "no hamm",
        "not allergic to fish, just shellfish",
        "I hate mushrooms but love porcini",
        "tuna to teach me a lesson",
    ],
)
def test_everything_between_is_a_question(text):
    assert [type(request) for request in read(text, Context())] == [Unsure]


@pytest.mark.parametrize(
    ("text", "limits", "asked_about"),
    [
        ("avoid lamb, keep beef", Limits(foods=frozenset({"lamb"})), []),
        ("allergic to fish but not shellfish", Limits(frozenset({"fish"})), ["shellfish"]),
        ("gluten is a problem, dairy isnt", Limits(frozenset({"gluten"})), ["dairy"]),
        ("gluten is fine, dairy isnt", Limits(frozenset({"milk"})), []),
    ],
)
def test_a_food_set_against_a_limit_is_not_banned(text, limits, asked_about):
    first, *rest = read(text, Context(Asked.DIET))
    assert first == Limit(limits)
    assert [name for each in rest for name, _ in each.foods] == asked_about


def test_a_condition_is_shown_as_what_it_leaves_out():
    assert outcome("we're coeliac. love a bit of chorizo")[1].labels == ("no gluten",)


FOODS = st.sampled_from(["peanuts", "sesame", "mushrooms", "prawn"])
WISHES = st.lists(
    st.sampled_from(["please", "curry", "I want", "quick", ",", "tonight"]), max_size=3
)


@given(WISHES, FOODS, WISHES, st.sampled_from(["zzyx", "off", "out", "hurts", "nein", "😬"]))
def test_one_word_that_is_not_a_wish_stops_a_search_for_the_food(before, food, after, word):
    query = outcome(" ".join([*before, food, word, *after]))[1]
    assert not query or food not in [term.label for term in query.terms]


PIECES = st.sampled_from(
    ["no", "not", "free", "allergic", "to", "nuts", "vegan", "but", "is", "fine", ",", "\n", "-",
     "quick", "cake", "I", "except", "🥜", "\ud800", "cant eat", "spicy", "or"]
)  # fmt: skip


@given(st.lists(PIECES | st.text(max_size=8), max_size=10), st.sampled_from(Asked))
def test_any_text_gives_a_request(pieces, asked):
    requests = read(" ".join(pieces), Context(asked))
    assert requests and (asked is Asked.OTHER or Answer() not in requests)
