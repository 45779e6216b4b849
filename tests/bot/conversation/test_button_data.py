import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.conversation import button_data
from bot.screens.screen import Button

SECRET = b"s" * 16
arguments = st.lists(st.integers(-99, 10**7) | st.text(max_size=2), max_size=3)


@given(arguments)
def test_what_is_encoded_is_decoded(args):
    data = button_data.encode(Button("x", "card", *args), SECRET)
    assert button_data.decode(data, SECRET) == ("card", args)
    assert button_data.decode(data, b"another person's") is None


@given(st.text(st.characters(), max_size=64))
def test_arbitrary_data_decodes_to_nothing(data):
    assert button_data.decode(data, SECRET) is None


@given(st.integers(0, 25), st.characters())
def test_any_changed_character_is_noticed(place, character):
    data = button_data.encode(Button("x", "rate.answer", 12, 5), SECRET)
    changed = data[:place] + character + data[place + 1 :]
    assert (button_data.decode(changed, SECRET) is None) == (changed != data)


def test_the_limit_counts_bytes():
    with pytest.raises(ValueError, match="over 64 bytes"):
        button_data.encode(Button("x", "v", "é" * 30), SECRET)
