import re

import pytest

from core.explore.critique import CRITIQUES
from db.recipes import store


def title(chat):
    return chat.text.split("\n\n")[1].splitlines()[0]


def dealt(world):
    return [store.get(world.db, id) for id in world.events("round")[-1]["recipes"]]


@pytest.fixture
def browsing(chat):
    return chat.onboard().tap("Show me recipes")


def test_ten_mains_go_round_a_card_at_a_time(world, browsing):
    titles = [title(browsing.tap("▶")) for _ in range(10)]
    assert titles[-1:] + titles[:-1] == [recipe.title for recipe in dealt(world)]
    assert {recipe.course for recipe in dealt(world)} == {"main"}
    assert "10 of 10" in browsing.tap("◀").text
    assert all(name in browsing.tap("All 10").text for name in titles[:1])
    assert title(browsing.tap("3")) == titles[1]


def test_every_suggested_critique_gives_dishes_that_satisfy_it(world, browsing):
    anchor, card = dealt(world)[0], browsing.screen
    keys = world.events("shown")[-1]["critiques"]
    assert 1 <= len(keys) <= 4
    for critique in map(CRITIQUES.get, keys):
        assert f"Like {anchor.title}, but" in browsing.tap(critique.label, on=card).text
        assert world.events("critique")[-1]["critique"] == critique.key
        catalogue = world.service.conversation.library.catalogue
        last = world.events("round")[-1]
        values = world.service.conversation.library.space.measure(critique.measure)
        before, after = (
            values[catalogue.rows([last["recipe_id"]])],
            values[catalogue.rows(last["recipes"])],
        )
        assert len(after) and critique.beyond(before[0]).passes(after).all()


def test_critiques_accumulate_on_the_card_and_back_undoes_them(world, browsing):
    first = title(browsing.say("/find lasagne").tap("1"))
    second = title(browsing.tap("More tweaks").tap("Quicker"))
    assert "quicker" in browsing.tap("More tweaks").tap("Spicier").text
    assert "spicier" in browsing.text
    assert title(browsing.tap("Back")) == second and "spicier" not in browsing.text
    assert title(browsing.tap("Back")) == first
    assert len(world.events("back")) == 2


def test_a_dessert_found_while_browsing_mains_is_answered_with_desserts(world, browsing):
    browsing.say("/find baklava").tap("1").tap("More tweaks")
    assert len(browsing.labels) <= 12
    assert re.search(r"↪ ~?\d+ (h|min) → ~?\d+ (h|min)", browsing.tap("Quicker").text)
    assert {recipe.course for recipe in dealt(world)} == {"dessert"}


def test_a_list_says_where_it_turns_to_distant_dishes(browsing):
    browsing.say("/find french onion soup").tap("1").tap("More tweaks").tap("Quicker")
    assert "distant" not in browsing.text
    assert "More distant" in browsing.tap("◀").text
    near, distant = browsing.tap("All 10").text.split("More distant")
    assert "\n1. " in near and "\n10. " in distant


def test_not_for_me_takes_a_dish_away_until_undone(browsing):
    disliked = title(browsing)
    assert "1 of 9" in browsing.tap("Not for me").text and title(browsing) != disliked
    assert title(browsing.tap("Undo")) == disliked and "1 of 10" in browsing.text


def test_planned_and_disliked_dishes_are_not_dealt_again(world, browsing):
    planned, disliked = world.events("round")[-1]["recipes"][:2]
    assert "1 of 7 planned" in browsing.tap("Add to plan").text
    browsing.tap("▶").tap("Not for me")
    for _ in range(8):
        browsing.say("/discover")
        assert not {planned, disliked} & set(world.events("round")[-1]["recipes"])


def test_cuisine_and_course_narrow_the_search(world, browsing):
    browsing.tap("Cuisines").tap("Asia").tap("Indian").tap("Show me")
    assert {recipe.cuisine for recipe in dealt(world)} == {"Indian"}
    browsing.tap("Cuisines").tap("Anything").tap("Course").tap("Dessert").tap("Show me")
    assert {recipe.course for recipe in dealt(world)} == {"dessert"}


def test_a_small_search_widens_and_says_so_but_keeps_the_diet(world, browsing):
    browsing.tap("Cuisines").tap("Europe").tap("Swedish")
    assert "widened" in browsing.say("/diet vegan, gluten").say("/discover").text
    assert all("vegan" in r.diets and "gluten" not in r.allergens for r in dealt(world))


def test_history_leads_back_to_earlier_lists(browsing):
    first = browsing.tap("All 10").text
    assert browsing.tap("New ideas").tap("All 10").text != first
    assert browsing.tap("History").tap("2").text == first


def test_old_cards_say_that_they_have_expired(world, browsing):
    world.wait(days=90)
    world.run(world.upkeep.tidy())
    assert "expired" in browsing.tap("▶").toast


def test_taste_is_told_in_words_and_a_chart(chat):
    assert "Rate 5 dishes" in chat.say("/taste").text
    assert re.search("From 10 ratings", chat.onboard().say("/taste").text)
    assert chat.files[0][1].startswith(b"\x89PNG")
