import pytest

from db.readers.records import to_draft
from db.readers.text import read_text

PHOTO = "https://example.org/" + "long_name_" * 30 + "(1).jpg"
FACTS = {
    "Form": "burger or sandwich",
    "Minutes": "45",
    "Active minutes": "10",
    "Equipment": "oven, deep fryer",
    "Traits": "child_friendly, one_pot",
    "Ahead": "soak the beans, then chill for 2 hours (or overnight)",
    "Appeal": "3.8",
    "Photo": PHOTO,
}
HEAD = "\n".join(f"{name}: {value}" for name, value in FACTS.items())
BODY = "## Ingredients\n- 200 g beans\n- 1 onion\n## Method\nForm: roll into balls."


@pytest.mark.parametrize(
    "read",
    [
        lambda: read_text(f"# 3 bean burgers\n\n{HEAD}\n\n{BODY}")[0],
        lambda: to_draft({"title": "Burgers", "ingredients": ["200 g beans"], **FACTS}),
    ],
)
def test_stated_facts_are_read_as_written(read):
    draft = read()
    assert (draft.form, draft.minutes, draft.active_minutes) == ("burger or sandwich", 45, 10)
    assert draft.equipment == ("oven", "deep fryer")
    assert draft.traits == ("child_friendly", "one_pot")
    assert (draft.ahead, draft.appeal, draft.photo) == (FACTS["Ahead"], 3.8, PHOTO)


def test_a_step_that_looks_like_a_fact_stays_a_step():
    (draft,) = read_text(f"# Burgers\n\n{BODY}")
    assert (draft.form, draft.steps) == (None, ("Form: roll into balls.",))


def test_an_address_keeps_its_underscores_among_emphasis():
    photo = "https://example.org/Inn_-_K%C3%A4se_%281%29.jpg"
    (draft,) = read_text(f"# Burgers\n\n**Photo:** {photo}\n\n{BODY}\n1. See {photo} _first_.")
    assert (draft.photo, draft.steps[-1]) == (photo, f"See {photo} first.")
