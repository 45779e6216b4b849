import pytest


def test_an_ambiguous_city_is_asked_about(chat):
    chat.say("/remind").tap("Time zone").say("Portland")
    assert "America/Los_Angeles" in chat.tap("Los Angeles").text


@pytest.mark.parametrize(
    ("command", "heading"),
    [("/settings", "Settings"), ("/today", "Tonight"), ("/remind", "Reminders")],
)
def test_it_returns_to_the_screen_that_asked(chat, command, heading):
    assert heading in chat.say(command).tap("ime zone").tap("Back").text
    assert "Qzxqzx" in chat.tap("ime zone").say("Qzxqzx").text
    assert heading in chat.say("Tokyo").text
    assert "Asia/Tokyo" in chat.say("/settings").text
