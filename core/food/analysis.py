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
from core.food.lines import Line, read_lists
from core.food.text.words import words
from core.recipe import FLAVOURS, NUTRIENTS, Draft, Recipe


def analyse(draft: Draft) -> Recipe:
    """What the source gives is kept; the rest is estimated, and named in `estimated`."""
    return analyse_all([draft])[0]


def analyse_all(drafts: Sequence[Draft]) -> list[Recipe]:
    """A stage for all before the next, so that its code stays in the processor's cache."""
    analyses = list(map(_Analysis, drafts, read_lists([draft.lines for draft in drafts])))
    for stage in _STAGES:
        for analysis in analyses:
            stage(analysis)
    return [analysis.recipe() for analysis in analyses]


class _Analysis:
    """What is known of a dish so far. Each of `_STAGES` may use what the earlier ones found."""

    def __init__(self, draft: Draft, lines: list[Line]) -> None:
        self.draft, self.stated = draft, Stated.of(draft)
        self.lines, self.unknown = lines, _unknown_share(lines)
        self.title, self.steps = words(draft.title), "\n".join(draft.steps).lower()
        self.estimated: dict[str, object] = {}  # by field, true if the source did not give it

    def weigh(self) -> None:
        self.dish = portions(self.lines, self.steps, _if_positive(self.draft.servings))
        self.totals = nutrition.add_up(self.dish)
        self.measured = nutrition.is_measured(self.totals, self.unknown)

    def find_course(self) -> None:
        named = courses_named(self.draft.course or "") or _tagged_courses(self.draft.tags)
        self.course = choose_course(named, self.title, self.dish, self.totals, self.unknown < 0.5)
        self.category = category(self.dish, self.course)
        self.estimated["course"] = self.course not in named

    def serve(self) -> None:
        draft, totals, measured = self.draft, self.totals, self.measured
        given, whole = _if_positive(draft.servings), measured and draft.complete
        self.servings = given or (
            nutrition.estimate_servings(totals, self.course) if measured else USUAL_SERVINGS
        )
        ours = nutrition.a_serving(totals, self.servings) if whole else dict.fromkeys(NUTRIENTS)
        self.nutrients = {**ours, **draft.nutrition}
        self.tastes = {**flavours(totals.tastes, totals.grams, measured), **draft.flavours}
        self.price = price_of(self.dish, self.servings) if whole else None
        self.cost = None if self.price is None else cost_band(self.price)
        self.estimated.update(
            servings=not given,
            nutrition=any(v is not None and k not in draft.nutrition for k, v in ours.items()),
            flavours=len(draft.flavours) < len(FLAVOURS),
            cost=whole,
        )

    def find_cuisine(self) -> None:
        given = _first_cuisine((self.draft.cuisine or "", *self.draft.tags))
        self.cuisine = given or guess_cuisine(self.title, {food.name for food, _, _ in self.dish})
        self.well_known = "well-known" in self.draft.tags or names_known_dish(self.title)
        self.estimated["cuisine"] = self.cuisine and not given

    def find_contents(self) -> None:
        self.contents = contents(self.draft, self.title, self.lines, self.tastes["spicy"])

    def find_form(self) -> None:
        stated = self.stated
        self.method = method = Method.of("" if stated.is_complete else self.steps, self.lines)
        self.form = stated.form or guess_form(self.title, self.course, self.dish, method)
        ours = method.equipment if self.steps else usual_equipment(self.draft.title, self.form)
        self.equipment = ours if stated.equipment is None else stated.equipment
        self.estimated.update(form=not stated.form, equipment=stated.equipment is None)

    def find_times(self) -> None:
        draft, stated, count = self.draft, self.stated, len(self.lines)
        minutes = draft.minutes or minutes_from(
            self.steps, len(draft.steps), count, draft.part_minutes
        )
        self.minutes = minutes
        self.active = stated.active_minutes or (minutes and hands_on(minutes, self.form, count))
        self.ahead = work_ahead(self.method, self.lines) if stated.ahead is None else stated.ahead
        self.estimated.update(
            minutes=minutes and not draft.minutes,
            active_minutes=self.active and not stated.active_minutes,
            ahead=stated.ahead is None,
        )

    def find_traits(self) -> None:
        traits, calories, heat = (
            self.stated.traits,
            self.nutrients["calories"],
            self.tastes["spicy"],
        )
        self.estimated["traits"] = traits is None
        if traits is None:
            plate = Plate(
                self.form, self.course, self.equipment, self.minutes, calories, heat, self.cost
            )
            traits = guess_traits(plate, self.draft.title, self.dish, self.method)
        self.traits = traits

    def recipe(self) -> Recipe:
        draft, found = self.draft, self.contents
        return Recipe(
            title=tidy_title(draft.title),
            ingredients=tuple([line.ingredient for line in self.lines]),
            steps=draft.steps,
            servings=self.servings,
            minutes=self.minutes,
            cuisine=self.cuisine,
            region=CUISINES.get(self.cuisine or ""),
            course=self.course,
            category=self.category,
            nutrition=self.nutrients,
            flavours=self.tastes,
            allergens=found.allergens,
            diets=found.diets if found.understood else frozenset(),
            seeming_diets=frozenset() if found.understood else found.diets,
            mentions=found.mentions,
            understood=found.understood,
            estimated=frozenset([field for field, guessed in self.estimated.items() if guessed]),
            well_known=self.well_known,
            source=draft.source,
            licence=draft.licence,
            url=draft.url,
            photo=draft.photo,
            notes=draft.notes,
            form=self.form,
            equipment=self.equipment,
            traits=self.traits,
            active_minutes=self.active,
            ahead=self.ahead or None,
            cost=self.cost,
            price=self.price,
            appeal=self.stated.appeal,
        )


_STAGES = (
    _Analysis.weigh,
    _Analysis.find_course,
    _Analysis.serve,
    _Analysis.find_cuisine,
    _Analysis.find_contents,
    _Analysis.find_form,
    _Analysis.find_times,
    _Analysis.find_traits,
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
