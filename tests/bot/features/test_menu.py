import pytest

from tests.support.plans import limits


def test_start_resumes_the_diet_question_with_what_was_said(chat):
    chat.say("/start").tap("Vegetarian").say("/start")
    assert "Anything you don't eat?" in chat.text and "✅ Vegetarian" in chat.labels


def test_start_resumes_the_first_ratings(world, chat):
    asked = chat.say("/start").tap("I eat everything").tap("A lot").tap("Neutral").text
    world.wait(days=2)
    assert chat.say("/start").text == asked and "3 of 10" in asked


def test_start_is_the_menu_for_someone_who_has_finished_or_moved_on(world, chat):
    assert "What shall we cook?" in chat.onboard().say("/start").text
    other = world.chat(2).say("/start").tap("I eat everything").tap("A lot").say("/discover")
    assert "What shall we cook?" in other.say("/start").text


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("/list", "Nothing to buy yet"),
        ("/List milk", "Added milk"),
        ("/menu", "What shall we cook?"),
        ("/week", "This week"),
        ("/search lasagne", "Results for"),
        ("/shoping", "Did you mean /shopping?"),
        ("/frobnicate", "/help lists them all"),
    ],
)
def test_a_command_goes_by_the_names_that_people_try(chat, text, reply):
    assert reply in chat.say(text).text


def test_an_allergy_under_another_name_of_the_command_is_kept(chat):
    assert limits(chat.say("/allergy peanuts")).allergens == {"peanuts"}
