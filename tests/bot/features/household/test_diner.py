import pytest

from core.food.table import food_table
from tests.support.families import add_child, couple, in_group, planned_recipes
from tests.support.plans import limits, own_recipe, plan, plan_of


def test_a_diet_on_weekdays_leaves_the_weekend_free(chat):
    chat.say("/household").tap("Add someone").tap("Adult").tap("Diet").tap("Vegetarian")
    assert "vegetarian on weekdays" in chat.tap("Weekdays").text
    steak = own_recipe(chat, "300 g beef", title="Big steak")
    assert "Sat 9" in chat.say("/add").tap("My recipes").tap("Big steak").tap("Add to plan").text
    chat.say("/plan").tap("Fill")
    assert all("vegetarian" in planned_recipes(chat)[day].diets for day in range(4, 9))
    days = chat.tap("Sat").tap("Move").labels
    assert "Sun 10 ⇄" in days and not any("Mon" in label for label in days)
    assert plan_of(chat)[9].dish == steak


def test_an_allergy_lapses_only_while_its_owner_is_away(chat):
    add_child(chat, "Mia", "Crustaceans")
    plan(chat.say("/plan"), own_recipe(chat, "200 g prawns", title="Prawn pot"))
    assert "rules out Prawn pot" in chat.say("/plan").text
    chat.tap("Mon").tap("Who eats").tap("Mia")
    assert "Prawn pot · " in chat.say("/plan").text and "prawns" in chat.say("/today").text
    assert "does not suit" in chat.say("/plan").tap("Mon").tap("Who eats").tap("Mia").text
    assert "prawns" not in chat.say("/shopping").text


def test_a_parents_limits_hold_while_people_with_no_name_eat(chat):
    plan(chat.say("/plan"), own_recipe(chat, "200 g prawns", title="Prawn pot"))
    chat.say("/diet").tap("Allergies").tap("Crustaceans")
    assert "does not suit" in chat.say("/plan").tap("Mon").tap("Who eats").tap("You").text


def test_amounts_follow_portions_absences_and_guests(chat):
    add_child(add_child(chat, "Mia"), "Leo")
    plan(chat.say("/plan"), own_recipe(chat, "400 g beef", servings=2))
    assert "400 g beef" in chat.say("/shopping").text
    chat.say("/plan").tap("Mon").tap("Who eats").tap("One more").tap("One more")
    assert "800 g beef" in chat.say("/shopping").text and "for 5" in chat.say("/plan").text
    chat.tap("Mon").tap("Who eats").tap("Mia").tap("Leo")
    assert "Ingredients for 3" in chat.say("/today").text


def test_a_dislike_is_soft_and_the_card_says_what_to_do(chat):
    chat.say("/household").tap("Add someone").tap("Child").tap("Dislikes").tap("Mushroom")
    lines = ("400 g chicken breast", "100 g mushrooms, sliced", "200 g rice")
    plan(chat.say("/plan"), own_recipe(chat, *lines))
    plan(chat, own_recipe(chat, *lines, title="Mushroom rice"), 1)
    assert "Leave the mushrooms out of one portion" in chat.say("/plan").tap("Mon").text
    assert "someone dislikes" in chat.say("/plan").tap("Tue").text


def test_an_added_item_with_a_members_allergen_is_marked(world):
    sam, alex = couple(world)
    alex.say("/diet").tap("Allergies").tap("Peanuts")
    text = sam.say("/shopping peanut butter, soap").text
    assert "Not safe for everyone at home: peanut butter." in text and "soap ⚠" not in text


@pytest.mark.parametrize(
    ("where", "text"),
    [
        (["Allergies"], "sesame"),
        (["Dislikes"], "she's allergic to sesame"),
        (["Dislikes"], "sesame gives her hives"),
        (["Dislikes"], "carries an epipen for sesame"),
        ([], "allergic to sesame"),
    ],
)
def test_an_allergy_typed_under_a_child_is_the_childs(chat, where, text):
    add_child(chat, "Mia").tap("Back")
    for label in where:
        chat.tap(label)
    assert "Mia · half portion · no sesame" in chat.say(text).say("/household").text
    assert not limits(chat)


def test_a_thumb_down_is_swapped_and_stays_away(world):
    sam, alex = couple(world)
    sam.say("/plan").tap("Fill").tap("More").tap("Vote").tap("👍 Tue")
    before = plan_of(sam)
    assert "👍👎" in alex.say("/plan").tap("More").tap("Vote").tap("👎 Tue").text
    after = plan_of(alex.tap("Swap the"))
    assert [day for day in after if after[day] != before[day]] == [5]


def test_a_newcomer_is_asked_two_things_once(world, chat):
    chat.stock_answers.clear()
    assert "How many" in chat.say("/start").tap("I eat everything").text
    assert "weeknight" in chat.tap("Four").say("/start").text
    assert "appeal" in chat.tap("30 min").text
    assert "4 people" in chat.say("/settings").text and "up to 30 min" in chat.text
    assert "appeal" in chat.say("/start").text


def test_a_parents_own_allergy_typed_under_a_child_is_the_parents(chat):
    add_child(chat, "Mia").say("I'm allergic to eggs")
    assert "eggs" in limits(chat).allergens


def test_a_plain_dislike_stays_soft(chat):
    add_child(chat, "Mia").tap("Back").tap("Dislikes").say("she doesn't like leeks or peas")
    assert "dislikes leeks, peas" in chat.text and "no " not in chat.text.splitlines()[1]


def test_a_parents_allergy_holds_while_a_child_eats_since_it_may_be_the_childs(chat):
    plan(add_child(chat, "Mia").say("/plan"), own_recipe(chat, "200 g prawns", title="Prawn pot"))
    chat.say("/diet").tap("Allergies").tap("Crustaceans")
    assert "does not suit" in chat.say("/plan").tap("Mon").tap("Who eats").tap("You").text


def test_someone_new_may_be_one_more_than_were_counted(chat):
    chat.say("/household").tap("Add someone").tap("Child").tap("We are 3 now")
    assert "Cooking for 3" in chat.say("/household").text


@pytest.mark.parametrize(("page", "said"), [("Allergies", "no "), ("Dislikes", "dislikes ")])
def test_a_typed_food_that_is_unticked_is_one_tap_from_coming_back(chat, page, said):
    longest = max((food.name for food in food_table().foods), key=len)
    add_child(chat, "Mia").tap("Back").tap(page).say(longest)
    assert said not in chat.tap(f"✅ {longest.capitalize()}").text.splitlines()[1]
    assert said + longest in chat.tap(longest.capitalize()).text


def test_a_dish_is_not_said_to_suit_someone_whose_diet_bars_it_on_some_days(chat):
    add_child(chat, "Mia").tap("Back").tap("Diet").tap("Vegetarian").tap("Weekdays")
    chat.say("/find beef stroganoff").tap("1")
    assert "It suits Mia on some days only" in chat.say("can Mia eat this?").text


def test_no_answer_says_whose_diet_rules_a_dish_out(world):
    sam, alex = couple(world)
    add_child(sam, "Mia").say("/plan").tap("Fill").say("beef stroganoff on friday")
    alex.say("I'm allergic to milk")
    group, _ = in_group(sam, alex)
    for chat, name in ((sam, "Alex"), (group, "Alex"), (group, "Mia")):
        said = chat.say(f"can {name} eat friday's dinner?").text
        assert "does not suit everyone" in said and name not in said
