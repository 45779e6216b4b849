import pytest


@pytest.mark.parametrize(
    ("said", "heading"),
    [
        (["baklava, but less sweet"], "Like Baklava, but less sweet"),
        (["lasagne but quicker"], "Like Lasagne, but quicker"),
        (["baklava", "less sweet"], "Like Baklava, but less sweet"),
        (["baklava", "too sweet"], "Like Baklava, but less sweet"),
        (["lasagne", "something quicker"], "Like Lasagne, but quicker"),
        (["lasagne", "cheaper"], "Like Lasagne, but cheaper"),
        (["miso soup", "too salty"], "Like Miso soup, but"),
        (["vindaloo", "milder"], "vindaloo, but milder"),
    ],
)
def test_a_comparison_keeps_to_the_dish_that_is_meant(chat, said, heading):
    for text in said:
        chat.say(text)
    assert heading in chat.text.splitlines()[0]


@pytest.mark.parametrize(
    ("said", "opening"),
    [
        (["curry but less spicy"], "Results for “curry"),
        (["lasagne", "quick"], "Results for “30 min"),
        (["lasagne", "more chicken dishes"], "Results for “chicken”"),
        (["lasagne", "cheaper meals from now on"], "✅ I'll favour cheap"),
        (["baklava", "less sweet and no nuts"], "✅ Noted: no peanuts, no tree nuts"),
    ],
)
def test_other_messages_stay_what_they_were(chat, said, opening):
    for text in said:
        chat.say(text)
    assert chat.text.startswith(opening)


def test_a_dish_that_no_recipe_can_match_is_not_answered_with_dinners(chat):
    text = chat.say("baklava, no nuts, less sweet").text
    assert text.startswith("I found nothing") and "chicken" not in text and "kofta" not in text
