from dataclasses import replace

from core.recipe import Draft
from core.rewriting import as_text, edited
from db.importing import cookbook
from db.readers.text import read_text


def test_the_text_for_editing_reads_back_as_it_was():
    drafts = list(cookbook.drafts())[::10]
    assert drafts
    for draft in drafts:
        (read,) = read_text(as_text(draft))
        for name in ("title", "lines", "steps", "servings", "minutes", "notes"):
            assert getattr(read, name) == getattr(draft, name)


def test_an_edit_keeps_the_credit_and_only_figures_that_still_hold():
    old = Draft("Rice", ("1 cup rice",), nutrition={"calories": 200}, source="A book")
    renamed = Draft("Plain rice", old.lines)
    assert edited(old, renamed) == replace(old, title="Plain rice")
    doubled = edited(old, Draft("Rice", ("2 cups rice",)))
    assert doubled.source == "A book" and not doubled.nutrition
