"""A draft as text that its owner can edit, and what carries over to an edit or a copy."""

from dataclasses import replace

from core.food.analysis import analyse
from core.recipe import Draft


def as_text(draft: Draft) -> str:
    """In the layout that a pasted recipe is read from."""
    facts = {
        "Serves": draft.servings and f"{draft.servings:g}",
        "Time": draft.minutes and f"{draft.minutes} minutes",
        "Cuisine": draft.cuisine,
        "Course": draft.course,
        "Tags": ", ".join(draft.tags),
    }
    sections = {
        "Ingredients": "\n".join(f"- {line}" for line in draft.lines),
        "Method": "\n".join(f"{number}. {step}" for number, step in enumerate(draft.steps, 1)),
        "Notes": "\n\n".join(_unhidden(draft).notes),
    }
    head = [f"# {draft.title}", *(f"{name}: {fact}" for name, fact in facts.items() if fact)]
    parts = [f"## {name}\n{text}" for name, text in sections.items() if text]
    return "\n\n".join(["\n".join(head), *parts])


def edited(old: Draft, new: Draft) -> Draft:
    """`new`, with what the text of `as_text` has no place for, wherever that still holds."""
    if new.url or new.source:  # it comes from somewhere else
        return new
    new = replace(new, source=old.source, licence=old.licence, url=old.url, photo=old.photo)
    if new.lines != old.lines:
        return new
    return replace(
        new,
        complete=new.complete and old.complete,
        nutrition=new.nutrition or (old.nutrition if new.servings == old.servings else {}),
        flavours=new.flavours or old.flavours,
        form=new.form or old.form,
    )


def for_others(draft: Draft) -> Draft:
    """Without the owner's tags, or any text that no screen shows."""
    return replace(_unhidden(draft), tags=())


def _unhidden(draft: Draft) -> Draft:
    """Text that is only read for allergens gives way to a note of the foods that it names."""
    shown = replace(draft, other_text="")
    foods = analyse(draft).mentions - analyse(shown).mentions if draft.other_text else ()
    note = [f"Its source also mentions {', '.join(sorted(foods))}."] if foods else []
    return replace(shown, notes=(*draft.notes, *note))
