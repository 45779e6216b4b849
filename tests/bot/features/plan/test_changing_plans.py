import pytest

from db.people import opinions
from db.people.opinions import Opinion
from tests.support.families import add_child
from tests.support.plans import dishes_of, own_recipe, plan, plan_of, set_household


@pytest.fixture
def planned(chat):
    return chat.say("/plan").tap("Fill the week")


def to_buy(chat):
    return chat.say("/shopping").tap("More").tap("As text").text.partition("Check you have")[0]


def test_one_person_cooks_four_times_for_seven_dinners(chat):
    set_household(chat.say("/plan"), size=1)
    kinds = [meal.kind for meal in plan_of(chat.say("/plan").tap("Fill")).values()]
    assert kinds == ["cook", "leftovers"] * 3 + ["cook"]
    assert "in the fridge for Tue 5" in chat.say("/today").text
    assert [m.kind for m in plan_of(chat.say("/plan").tap("Reshuffle")).values()] == kinds


def test_a_large_recipe_is_not_cut_to_a_silly_fraction(chat):
    set_household(chat.say("/plan"), size=1)
    plan(chat, own_recipe(chat, "9 onions", servings=9))
    assert "2 servings will be spare" in chat.say("/today").text and "3 onions" in to_buy(chat)


def test_servings_of_one_meal_reach_the_list_and_can_be_undone(chat):
    plan(chat.say("/plan"), own_recipe(chat, "2 onions"), 1)
    done = (
        chat.say("/plan")
        .tap("Tue")
        .tap("Recipe")
        .tap("For 3")
        .tap("For 4")
        .tap("Plan for 4")
        .screen
    )
    assert "4 onions" in to_buy(chat)
    assert "2 onions" in to_buy(chat.tap("Undo", on=done))


def test_a_swap_adds_to_the_list_what_it_said(planned):
    planned.tap("Shopping list").tap("Got it all").say("/plan").tap("Wed").tap("Swap")
    said = planned.text.split("\n\n")[3].splitlines()[1].removeprefix("Adds ").split(", ")
    planned.tap("3. ").say("/shopping")
    assert f"{len(said)} of " in planned.text
    assert all(food.split()[-1][:4] in to_buy(planned) for food in said)


def test_eating_out_pushes_the_rest_back_and_undo_restores_it(planned):
    before = dishes_of(planned)
    after = dishes_of(planned.tap("Thu").tap("Eating out").tap("Push"))
    assert after == before | {7: None} | {day + 1: before[day] for day in range(7, 11)}
    assert dishes_of(planned.tap("Undo")) == before


def test_bought_fish_is_frozen_and_goes_with_its_dish(chat):
    plan(chat.say("/plan"), own_recipe(chat, "2 salmon fillets"), 1)
    for day in range(2, 7):
        plan(chat, None, day, kind="out")
    chat.say("/shopping").tap("salmon").say("/plan").tap("Tue").tap("Eating out")
    assert "Freeze the salmon today" in chat.text
    assert "All done" in chat.tap("Move it to Mon 11").say("/shopping").text


def test_mussels_that_were_bought_are_not_put_off(chat):
    plan(chat.say("/plan"), own_recipe(chat, "1 kg mussels"), 2)
    chat.say("/shopping").tap("mussels").say("/plan").tap("Wed").tap("Eating out")
    assert dishes_of(chat) == {6: None}


def test_only_the_dish_that_they_name_is_carried_forward(world, chat):
    dish = own_recipe(chat.say("/plan"), "300 g chicken breast", "200 g rice")
    plan(chat, dish, 1)
    plan(chat, own_recipe(chat, "1 leek", title="Soup"), 2)
    chat.say("/shopping").tap("Got it all")
    world.wait(days=7)
    chat.say("/plan").tap("not cooked").tap("Test stew")
    assert "chicken breasts won't keep" in chat.text
    assert dishes_of(chat).keys() == {6, 11} and dishes_of(chat)[11] == dish
    assert "chicken" in to_buy(chat) and "rice" not in to_buy(chat)


def test_a_week_is_repeated_and_a_loved_dish_is_a_favourite(world, planned):
    before = dishes_of(planned.say("/today").tap("Cooked it").tap("A lot"))
    world.wait(days=7)
    planned.say("/plan").tap("More").tap("Favourites")
    assert len(planned.labels) == 2
    planned.tap("Plan").tap("More").tap("Repeat").tap("Mon 4")
    assert dishes_of(planned) == before | {day + 7: dish for day, dish in before.items()}


def test_an_own_recipe_is_no_favourite_once_it_is_turned_down(world, chat):
    id = own_recipe(chat.say("/plan"), "300 g rice")
    plan(chat, id, cooked=True)
    world.run(world.upkeep.refresh_library())
    world.wait(days=7)
    assert "Test stew" in chat.say("/plan").tap("More").tap("Favourites").labels[0]
    opinions.record(world.db, chat.participant, Opinion(id, "dislike", None), world.now)
    assert "none to add" in chat.say("/plan").tap("More").tap("Favourites").text


def test_an_added_dish_goes_to_another_day_in_one_tap(chat):
    chat.say("/plan").say("/discover").tap("Add to plan").tap("Fri 8")
    assert list(plan_of(chat)) == [8]
    chat.tap("▶").tap("Recipe").tap("Add to plan").tap("Sat 9")
    assert list(plan_of(chat)) == [8, 9]
    assert list(plan_of(chat.tap("Undo the move"))) == [4, 8]


def test_a_child_turns_on_dishes_for_children(chat):
    assert "for children" in add_child(chat, "Mia").say("/settings").text
    assert "for children" not in chat.tap("Dishes").tap("Children").text
