import pytest

from core.limits import Limits
from db.households import diners
from db.recipes import store
from tests.support.families import couple
from tests.support.plans import limits

SESAME = Limits(frozenset({"sesame"}))
WEEKDAYS = {"pescatarian": {*range(5)}}


@pytest.fixture
def chat(chat):
    return chat.say("/start").tap("I eat everything")


def everyone(chat):
    return diners.of(chat.world.db, chat.household)


def test_a_members_dislike_and_limit_are_theirs_and_can_be_undone(chat):
    chat.say("/household").tap("Add").tap("Child")
    name = everyone(chat)[1].nickname
    chat.say("/help").say(f"{name} doesn't like mushrooms").say(f"{name} is allergic to sesame")
    child = everyone(chat)[1]
    assert (child.dislikes, child.limits.allergens) == ({"mushroom"}, {"sesame"})
    assert not limits(chat) and not child.limits.foods
    chat.tap("Undo")
    assert not everyone(chat)[1].limits


def test_a_diet_can_be_for_weekdays(chat):
    chat.say("pescatarian on weekdays")
    assert everyone(chat)[0].some_days == WEEKDAYS
    assert not everyone(chat.tap("Undo"))[0].some_days


def test_a_strangers_diet_for_some_days_waits_to_be_placed(chat):
    chat.say("my partner is pescatarian on weekdays")
    assert "not saved yet" in chat.text and not everyone(chat)[0].some_days
    me, partner = everyone(chat.tap("Add Partner"))
    assert (me.some_days, partner.nickname, partner.some_days) == ({}, "Partner", WEEKDAYS)
    assert everyone(chat.say("my partner can't eat sesame"))[1].limits == SESAME


def test_a_strangers_allergy_holds_at_once_and_then_moves_to_them(chat):
    assert limits(chat.say("my son is allergic to sesame")) == SESAME
    assert everyone(chat.tap("Add Son"))[1].limits == SESAME and not limits(chat)


def test_a_stranger_may_be_someone_who_is_listed(chat):
    chat.say("/household").tap("Add").say("Mia").say("/help")
    _, mia = everyone(chat.say("my daughter is allergic to sesame").tap("It's Mia's"))
    assert mia.limits == SESAME and not limits(chat)


@pytest.mark.parametrize(
    "said",
    [["I'm allergic to sesame", "my son can't eat sesame"], ["my son and I can't eat sesame"]],
)
def test_moving_a_limit_leaves_the_writers_own(chat, said):
    for text in said:
        chat.say(text)
    assert [diner.limits for diner in everyone(chat.tap("Add Son"))] == [SESAME, SESAME]


def test_an_offered_limit_goes_to_whoever_was_spoken_of(chat):
    chat.say("/household").tap("Add").say("Mia").say("/help")
    chat.say("Mia can have milk again, sesame still off").tap("Always avoid sesame for Mia")
    assert everyone(chat)[1].limits == SESAME and not limits(chat)


def test_a_members_diet_for_some_days_is_not_put_on_the_writer(world):
    sam, _ = couple(world)
    sam.say(f"{everyone(sam)[1].nickname} is pescatarian on weekdays")
    assert "can change their own diet" in sam.text
    assert not any(diner.limits or diner.some_days for diner in everyone(sam))


@pytest.mark.parametrize(
    ("taps", "text"),
    [
        (["Mia", "Allergies"], "eggs, and sesame is iffy"),
        (["Mia"], "milk is ok now, sesame still off"),
    ],
)
def test_an_unclear_allergen_on_a_diners_screen_is_asked_about_there(chat, taps, text):
    chat.say("/household").tap("Add").say("Mia").say("/household")
    for label in taps:
        chat.tap(label)
    assert "“sesame”, so that is not saved" in chat.say(text).text
    assert "sesame" in everyone(chat.tap("Sesame"))[1].limits.allergens and not limits(chat)


def test_an_allergy_that_the_writer_states_later_is_not_moved_away(chat):
    asked = chat.say("my son is allergic to sesame").screen
    chat.say("I'm allergic to sesame too").tap("Add Son", asked)
    assert [diner.limits for diner in everyone(chat)] == [SESAME, SESAME]


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("Jack is allergic to sesame", "Jack"),
        ("our 3yo has a sesame allergy", "someone"),
        ("my boy leo can't eat sesame", "Leo"),
        ("sons friend is staying over and hes allergic to sesame", "Friend"),
        ("my mum lives with us and she's allergic to sesame", "Mum"),
        ("my husband can't eat sesame but I can", "Husband"),
    ],
)
def test_anothers_allergy_does_not_stay_with_the_writer(chat, text, who):
    assert everyone(chat.say(text).tap(f"Add {who}"))[1].limits == SESAME and not limits(chat)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("im vegan mon to thurs", {0, 1, 2, 3}),
        ("vegan fri-mon", {4, 5, 6, 0}),
        ("vegan on tues and thurs pls", {1, 3}),
        ("I'm vegan during the week, anything goes at the weekend", {0, 1, 2, 3, 4}),
        ("something vegan for monday and tuesday", set()),
        ("should i go vegan", set()),
    ],
)
def test_a_diet_holds_on_the_days_that_were_meant(chat, text, days):
    assert everyone(chat.say(text))[0].days_of("vegan") == days


@pytest.mark.parametrize("text", ["gluten free mon to thurs", "why no chicken this week?"])
def test_a_remark_on_the_week_does_not_change_it(chat, text):
    chat.say("/plan").tap("Fill")
    before = list(chat.world.db.query("select * from meals"))
    assert list(chat.say(text).world.db.query("select * from meals")) == before


def test_a_visitors_diet_picks_one_dish_and_is_not_stored(chat):
    chat.say("/plan").tap("Fill").say("friend coming over saturday, shes vegan")
    (meal,) = chat.world.db.query("select recipe_id from meals where day = '2027-01-09'")
    assert "vegan" in store.get(chat.world.db, meal["recipe_id"]).diets
    assert not limits(chat) and "No longer suits" not in chat.text


@pytest.mark.parametrize(
    ("stated", "over"),
    [
        ("I'm allergic to eggs", "i can eat eggs again!"),
        ("I'm allergic to milk", "remove my dairy allergy"),
        ("I'm coeliac", "turns out im not coeliac after all"),
        ("I'm vegan", "im no longer vegan, just vegetarian now"),
        ("vegan on weekdays", "stopped being vegan"),
    ],
)
def test_a_limit_that_is_said_to_be_over_is_one_tap_from_lifted(chat, stated, over):
    assert everyone(chat.say(stated).say(over))[0].strictest
    assert not everyone(chat.tap("Lift"))[0].strictest


@pytest.mark.parametrize(
    "text",
    [
        "my wife can eat eggs",
        "egg free bday cake",
        "school says no eggs",
        "eggs?",
        "can't eat eggs any more, ugh",
    ],
)
def test_no_lifting_is_offered_for_a_limit_that_stands(chat, text):
    assert "Lift" not in chat.say("I'm allergic to eggs").say(text).text


def test_lifting_a_childs_allergy_names_it_and_can_be_put_right(chat):
    chat.say("Mia is allergic to sesame").tap("Add Mia").say("Mia can eat sesame again")
    assert "Taken back for Mia: no sesame" in chat.tap("Lift").text
    assert not everyone(chat)[1].limits
    assert everyone(chat.tap("Always avoid sesame for Mia"))[1].limits == SESAME
