"""From what a source says about a dish to all that can be worked out about it."""

from collections.abc import Iterable, Sequence
from math import isfinite

from core.food.allergens.safety import contents
from core.food.cuisine import CUISINES
from core.food.estimates import nutrition
from core.food.estimates.ahead import work_ahead
from core.food.estimates.cost import cost_band, price_of
from core.food.estimates.course import category, choose_course, courses_named
from core.food.estimates.flavour import flavours
from core.food.estimates.form import guess_form
from core.food.estimates.method import Method, usual_equipment
from core.food.estimates.origin import cuisine_named, guess_cuisine
from core.food.estimates.portions import USUAL_SERVINGS, portions
from core.food.estimates.stated import Stated
from core.food.estimates.timing import hands_on, minutes_from
from core.food.estimates.titles import names_known_dish, tidy_title
from core.food.estimates.traits import Plate, guess_traits
from core.food.lines import Line, read_lines
from core.food.text.words import words
from core.recipe import FLAVOURS, NUTRIENTS, Draft, Recipe


def analyse(draft: Draft) -> Recipe:
    """What the source gives is kept; the rest is estimated, and named in `estimated`."""
    title, steps = words(draft.title), "\n".join(draft.steps).lower()
    lines = read_lines(draft.lines)
    stated_servings = _if_positive(draft.servings)
    dish = portions(lines, steps, stated_servings)
    totals = nutrition.add_up(dish)
    unknown = _unknown_share(lines)
    measured = nutrition.is_measured(totals, unknown)
    courses: Sequence[str] = courses_named(draft.course or "") or _tagged_courses(draft.tags)
    course = choose_course(courses, title, dish, totals, known=unknown < 0.5)
    servings = stated_servings or (
        nutrition.estimate_servings(totals, course) if measured else USUAL_SERVINGS
    )
    whole = measured and draft.complete
    ours = nutrition.a_serving(totals, servings) if whole else dict.fromkeys(NUTRIENTS)
    minutes = draft.minutes or minutes_from(steps, len(draft.steps), len(lines), draft.part_minutes)
    stated_cuisine = _first_cuisine((draft.cuisine or "", *draft.tags))
    cuisine = stated_cuisine or guess_cuisine(title, {portion.food.name for portion in dish})
    tastes = {**flavours(totals.tastes, totals.grams, measured), **draft.flavours}
    found = contents(draft, title, lines, tastes["spicy"])
    price = price_of(dish, servings) if whole else None
    cost = None if price is None else cost_band(price)
    nutrients = {**ours, **draft.nutrition}
    stated = Stated.of(draft)
    method = Method.of("" if stated.is_complete else steps, lines)
    form = stated.form or guess_form(title, course, dish, method)
    equipment, traits = stated.equipment, stated.traits
    if equipment is None:
        equipment = method.equipment if steps else usual_equipment(draft.title, form)
    if traits is None:
        plate = Plate(
            form, course, equipment, minutes, nutrients["calories"], tastes["spicy"], cost
        )
        traits = guess_traits(plate, draft.title, dish, method)
    ahead = work_ahead(method, lines) if stated.ahead is None else stated.ahead
    active = stated.active_minutes or (minutes and hands_on(minutes, form, len(lines)))
    estimated = {
        "nutrition": any(v is not None and k not in draft.nutrition for k, v in ours.items()),
        "servings": not stated_servings,
        "minutes": minutes and not draft.minutes,
        "flavours": len(draft.flavours) < len(FLAVOURS),
        "cuisine": cuisine and not stated_cuisine,
        "course": course not in courses,
        "form": not stated.form,
        "equipment": stated.equipment is None,
        "traits": stated.traits is None,
        "active_minutes": active and not stated.active_minutes,
        "ahead": stated.ahead is None,
        "cost": price is not None,
    }
    return Recipe(
        title=tidy_title(draft.title),
        ingredients=tuple([line.ingredient for line in lines]),
        steps=draft.steps,
        servings=servings,
        minutes=minutes,
        cuisine=cuisine,
        region=CUISINES.get(cuisine or ""),
        course=course,
        category=category(dish, course),
        nutrition=nutrients,
        flavours=tastes,
        allergens=found.allergens,
        diets=found.diets if found.understood else frozenset(),
        seeming_diets=frozenset() if found.understood else found.diets,
        mentions=found.mentions,
        understood=found.understood,
        estimated=frozenset([field for field, guessed in estimated.items() if guessed]),
        well_known="well-known" in draft.tags or names_known_dish(title),
        source=draft.source,
        licence=draft.licence,
        url=draft.url,
        photo=draft.photo,
        notes=draft.notes,
        form=form,
        equipment=equipment,
        traits=traits,
        active_minutes=active,
        ahead=ahead or None,
        cost=cost,
        price=price,
        appeal=stated.appeal,
    )


def _if_positive(number: float | None) -> float | None:
    return number if number and isfinite(number) and number > 0 else None


def _unknown_share(lines: Sequence[Line]) -> float:
    unknown = sum([not line.naming.food and not line.ingredient.heading for line in lines])
    return unknown / len(lines) if lines else 1


def _tagged_courses(tags: Iterable[str]) -> list[str]:
    """Only a tag that is a course's own name counts: `rice` or `cream` says nothing."""
    return [course for tag in tags for course in courses_named(tag) if course[:4] in tag.lower()]


def _first_cuisine(labels: Iterable[str]) -> str | None:
    return next(filter(None, map(cuisine_named, labels)), None)
