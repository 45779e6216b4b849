import pytest

from db.readers.records import to_draft

SAUCE = {
    "name": "House sauce",
    "recipe_ingredient": [{"note": "50 g cashews"}],
    "recipe_instructions": [{"text": "Blend."}],
}
RICE = {"food": {"name": "rice"}, "unit": {"name": "g"}, "amount": 200}
BOIL = {"instruction": "Boil.", "ingredients": [RICE]}


def mealie(link):
    lines = [{"note": "200 g rice"}, link]
    return {"name": "Rice", "recipe_ingredient": lines, "recipe_instructions": [{"text": "Boil."}]}


def tandoor(*steps):
    return {"name": "Rice", "working_time": 0, "steps": list(steps)}


@pytest.mark.parametrize(
    "record",
    [
        mealie({"quantity": 1, "note": "", "food": None, "referenced_recipe": SAUCE}),
        mealie({"quantity": 0, "referencedRecipe": SAUCE}),
        tandoor({"instruction": "", "step_recipe": 4, "step_recipe_data": SAUCE}, BOIL),
        tandoor(BOIL)
        | {
            "components": [
                {"name": "House sauce", "ingredients": "50 g cashews", "steps": "Blend."}
            ]
        },
    ],
)
def test_a_linked_recipe_becomes_a_part(record):
    draft = to_draft(record)
    assert draft.lines == ("200 g rice", "House sauce:", "50 g cashews")
    assert (draft.steps, draft.complete) == (("House sauce: Blend.", "Boil."), True)


@pytest.mark.parametrize(
    "record",
    [
        mealie({"quantity": 1, "referenced_recipe": {"name": "Pesto"}}),
        mealie({"quantity": 3, "referenced_recipe": SAUCE}),
        mealie({"referenced_recipe_id": "7"}),
        mealie("1 cup [recipe:Pesto]"),
        mealie("pesto #r/123"),
        tandoor(BOIL, {"name": "Pesto", "instruction": "", "ingredients": []}),
        tandoor(BOIL | {"step_recipe": 4}),
        tandoor({"ingredients": [{"food": {"name": "pesto", "recipe": {"id": 4}}}]}),
    ],
)
def test_one_that_cannot_be_copied_in_leaves_the_recipe_incomplete(record):
    assert not to_draft(record).complete


def test_templates_and_markdown_never_reach_the_cook():
    step = "## Rice\nBoil {{ ingredients[0] }} in **{{ scale(400) }}** ml.{# hm #}\n"
    draft = to_draft(tandoor(BOIL | {"instruction": step + "Drain the {{ingredients[0].food}}."}))
    assert draft.steps == ("Rice: Boil 200 g rice in 400 ml.", "Drain the rice.")
    draft = to_draft({"title": "**A**", "ingredients": "# Base\n1 **egg**\n[salt](/salt)"})
    assert (draft.title, draft.lines) == ("A", ("Base:", "1 egg", "salt"))
