"""/today: tonight's recipe, scaled, and how it turned out."""

from dataclasses import replace

from bot.conversation.routes import Outdated, Routes
from bot.conversation.turn import Turn
from bot.features.plan.day import CHANGED, spare_note, token
from bot.features.plan.editing import Planner
from bot.features.plan.screens import held_at
from bot.features.plan.week import plan
from bot.features.recipes.view import recipe_screen
from bot.features.shopping.weekly_list import Shopper
from bot.screens import recipe_text
from bot.screens.days import slot_name
from bot.screens.rating import scale
from bot.screens.screen import MENU, MENU_ICON, Button, Screen, counted, dotted, lines, safe
from core.plan.week import DAY, Meal, Slot
from core.shopping.cupboard import freezes

_PLAN = Button("📅 Plan", "plan")

routes = Routes(shared=True)


@routes.command("today")
@routes.action("today")
def today(turn: Turn, words: str = "") -> Screen:
    planner = Planner(turn)
    meal = _main_meal(planner)
    if meal and planner.recipe(meal):
        return _recipe(planner, meal)
    return _without_recipe(planner, meal)


def tonight(turn: Turn) -> Screen | None:
    """The daily reminder, or None when there is nothing to be reminded of."""
    planner = Planner(turn)
    meal = _main_meal(planner)
    jobs = _jobs(planner)
    if meal is None or meal.draft or meal.cooked or meal.kind == "out":
        return Screen(lines("<b>For tonight</b>", *jobs), [[_PLAN]]) if jobs else None
    if not (recipe := planner.recipe(meal)):
        return _without_recipe(planner, meal)
    key, count = meal.slot.key, counted(round(planner.made(meal, recipe)), "serving")
    text = lines(
        f"{_when(planner, meal.slot)}: {recipe_text.title(recipe)}",
        dotted(recipe_text.facts(recipe), count),
        spare_note(planner, meal, recipe),
        recipe_text.credit(recipe, with_photo=True),
        *(["", *jobs] if jobs else []),
    )
    steps = [Button("📖 Recipe", "today.at", key, token(meal), 0, 0), _changing(meal)]
    return Screen(text, [steps], recipe.photo)


@routes.action("today.at")
def recipe_at(turn: Turn, key: str, held: int, page: int, count: int) -> Screen:
    """A planned dish's recipe, for this many servings or, given 0, for as many as planned."""
    return _recipe(*_planned(turn, key, held), page, count)


@routes.action("today.cooked")
def cooked(turn: Turn, key: str, held: int) -> Screen:
    planner, meal = _planned(turn, key, held)
    planner.flag(meal, cooked=True, draft=False)
    undo = Button("↩ Not cooked yet", "today.uncooked", key, held)
    rows = [*scale("today.rate", held), [Button("Skip", "plan"), undo]]
    title = held_at(planner, meal.slot, 120)
    return Screen(f"✅ <b>{title}</b>\nHow much did you enjoy it?", rows)


@routes.action("today.uncooked")
def not_cooked(turn: Turn, key: str, held: int) -> Screen:
    planner, meal = _planned(turn, key, held)
    planner.flag(meal, cooked=False)
    return recipe_at(turn, key, held, 0, 0)


@routes.action("today.rate")
def rate(turn: Turn, recipe_id: int, score: int) -> Screen | None:
    if turn.profile.verdicts.get(recipe_id) != (recipe_id, "cooked", score):
        turn.diners.existing(recipe_id)
        turn.profile.opine(recipe_id, "cooked", score)
        turn.log("rating", recipe_id, value=score, cooked=True)
    effect = "I won't suggest it again." if score == 1 else "That will sharpen your next picks."
    if turn.group:  # the question stays for the others, who are not shown this answer
        turn.toast = f"Thanks! {effect}"
        return None
    text = lines(f"Thanks! {effect}", _up_next(Planner(turn)))
    return Screen(text, [[Button("↩ Rate again", "today.rerate", recipe_id), _PLAN, MENU_ICON]])


@routes.action("today.rerate")
def rate_again(turn: Turn, recipe_id: int) -> Screen:
    text = lines(recipe_text.title(turn.diners.existing(recipe_id)), "How much did you enjoy it?")
    return Screen(text, [*scale("today.rate", recipe_id), [_PLAN]])


def _planned(turn: Turn, key: str, held: int) -> tuple[Planner, Meal]:
    """Past days count here, since last night's dinner may be ticked off in the morning."""
    planner = Planner(turn)
    meal = planner.plan.get(Slot.of(key))
    if meal is None or meal.dish != held:
        raise Outdated(CHANGED, plan)
    return planner, meal


def _meals_today(planner: Planner) -> list[Meal]:
    return [meal for meal in planner.meals() if meal.day == planner.today]


def _main_meal(planner: Planner) -> Meal | None:
    """Dinner, or failing that the last meal of the day."""
    return next(reversed(_meals_today(planner)), None)


def _recipe(planner: Planner, meal: Meal, page: int = 0, count: int = 0) -> Screen:
    key, held, is_today = meal.slot.key, token(meal), meal.day == planner.today
    ticking = Button("⭐ Rate it" if meal.cooked else "✅ Cooked it", "today.cooked", key, held)
    accepting = Button("✅ Accept the draft week", "plan.accept", str(planner.week_of(meal.day)))
    screen = recipe_screen(
        planner.turn,
        held,
        page,
        _PLAN if meal.day <= planner.today else Button("↩ Back", "plan.slot", key),
        count or None,
        [
            [ticking, *([_changing(meal)] if is_today and not meal.cooked else [])],
            [accepting] if meal.draft else [],
            _other_meals(planner, meal) if is_today else [],
        ],
        again=lambda page, count: Button("", "today.at", key, held, page, count),
        meal=meal,
    )
    state = "cooked" if meal.cooked else "draft" if meal.draft else None
    heading = f"<i>{dotted(_when(planner, meal.slot), state)}</i>"
    recipe = planner.recipe(meal)
    notes = [
        spare_note(planner, meal, recipe) if recipe else None,
        *(_jobs(planner) if is_today else []),
    ]
    said = [note for note in notes if note and not page]
    return replace(screen, text=lines(heading, *said, "" if said else None, screen.text))


def _without_recipe(planner: Planner, meal: Meal | None) -> Screen:
    """Nothing is planned, or nothing needs cooking, or the dish no longer suits."""
    slot = meal.slot if meal else Slot(planner.today)
    what = held_at(planner, slot) if meal else "Nothing is planned"
    text = lines(
        f"<i>{_when(planner, slot)}</i>", f"<b>{what}</b>", _up_next(planner), *_jobs(planner)
    )
    if meal and (meal.cooked or not meal.dish):
        steps = [] if meal.cooked else [_changing(meal)]
    else:
        steps = [
            Button(
                "🔄 Replace it" if meal else "✨ Pick for me", "plan.swap", slot.key, token(meal)
            ),
            Button("🎛 Browse ideas", "discover.slot", slot.key),
        ]
    return Screen(text, [steps, _other_meals(planner, meal), [_PLAN, MENU]])


def _jobs(planner: Planner) -> list[str]:
    """What to defrost or start tonight. What is prepared the night before thaws a night sooner."""
    turn, today = planner.turn, planner.today
    jobs = []
    for week in sorted({planner.week_of(today + n * DAY) for n in (1, 2)}):
        shopper = Shopper(turn, week, planner)
        first = min((dish.day for dish in shopper.dishes), default=week)
        thawing = [
            item
            for item, dish in shopper.late(first)
            if freezes(item.key) and dish.day - (2 if dish.recipe.ahead else 1) * DAY == today
        ]
        if names := ", ".join(dict.fromkeys(item.food.plural for item in thawing if item.food)):
            doubt = "" if all(item.ticked for item in thawing) else ", if you froze it"
            jobs.append(f"❄ Defrost tonight, in the fridge: {safe(names, 100)}{doubt}.")
        jobs += [
            f"⏳ For tomorrow's {safe(dish.recipe.title, 40)}: {safe(dish.recipe.ahead, 100)}."
            for dish in shopper.dishes
            if dish.recipe.ahead and dish.day == today + DAY
        ]
    return jobs


def _when(planner: Planner, slot: Slot) -> str:
    if slot.day != planner.today:
        return slot_name(slot)
    return "Tonight" if slot.meal == "dinner" else f"Today's {slot.meal}"


def _up_next(planner: Planner) -> str | None:
    for meal in planner.meals():
        if meal.day > planner.today and (recipe := planner.recipe(meal)):
            return f"Next, on {slot_name(meal.slot)}: {safe(recipe.title, 60)}"
    return None


def _changing(meal: Meal) -> Button:
    return Button("✏ Change", "plan.slot", meal.slot.key)


def _other_meals(planner: Planner, shown: Meal | None) -> list[Button]:
    others = [meal for meal in _meals_today(planner) if meal != shown]
    return [Button(meal.meal.capitalize(), "plan.slot", meal.slot.key) for meal in others]
