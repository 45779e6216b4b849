"""From what a source says about a dish to all that can be worked out about it."""

from core.food.cuisine import CUISINES
from core.food.lines import parse_line
from core.food.names import foods_in
from core.food.table import food_table
from core.recipe import COURSES, DIETS, FLAVOURS, NUTRIENTS, Draft, Recipe


def analyse(draft: Draft) -> Recipe:
    table = food_table()
    lines = tuple(map(parse_line, draft.lines))
    named = [table[n] for n in foods_in("\n".join((draft.title, *draft.lines, *draft.steps)))]
    weighed = [(table[line.food], line.grams or 5.0) for line in lines if line.food]
    understood = draft.complete and bool(weighed) and all(i.food or i.heading for i in lines)
    servings, total = draft.servings or 4, sum(grams for _, grams in weighed) or 1
    nutrition = {
        name: sum((food.nutrients[i] or 0) * grams for food, grams in weighed) / 100 / servings
        for i, name in enumerate(NUTRIENTS)
    }
    flavours = {
        name: min(1.0, sum(food.tastes[i] * grams for food, grams in weighed) / total / 3)
        for i, name in enumerate(FLAVOURS)
    }
    mains = [(f.role == "main", grams, f.category) for f, grams in weighed]
    course = (draft.course or "").lower()
    return Recipe(
        title=draft.title,
        ingredients=lines,
        steps=draft.steps,
        servings=servings,
        minutes=draft.minutes,
        cuisine=draft.cuisine,
        region=CUISINES.get(draft.cuisine or ""),
        course=course if course in COURSES else "main",
        category=max(mains)[2] if mains else "other",
        nutrition={**nutrition, **draft.nutrition},
        flavours={**flavours, **draft.flavours},
        allergens=frozenset().union(*(food.allergens for food in named)),
        diets=frozenset(DIETS if understood else ()).intersection(*(f.diets for f in named)),
        mentions=frozenset(name for food in named for name in (food.name, *food.hides)),
        understood=understood,
        well_known="well-known" in draft.tags,
        source=draft.source,
        licence=draft.licence,
        url=draft.url,
        photo=draft.photo,
    )
