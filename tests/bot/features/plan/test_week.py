from datetime import UTC, date, datetime
from random import Random

import pytest
from icalendar import Calendar

from bot.features.plan.week import draft_week
from db.people import opinions
from tests.support.plans import avoid, dishes_of, live_in, numbered, plan_of, recipe_on, stock


@pytest.fixture
def planned(chat):
    return chat.say("/plan").tap("Fill the week")


def exported(chat):
    chat.tap("More").tap("Calendar")
    name, content = chat.files[-1]
    assert name.endswith(".ics")
    return Calendar.from_ical(content).walk("VEVENT")


def draft(chat):
    world = chat.world
    world.run(world.service.courier.act(chat.id, lambda turn: draft_week(turn, date(2027, 1, 11))))
    return chat


def test_one_tap_fills_the_week_and_says_nothing_of_taste(world, planned):
    assert list(plan_of(planned)) == list(range(4, 11))
    assert len(set(dishes_of(planned).values())) == 7
    assert all(recipe_on(planned, day).title in planned.text for day in range(4, 11))
    assert "kcal" in planned.text and "cuisines" in planned.text
    assert "⏰ Remind me weekly" in planned.labels
    assert opinions.of(world.db, planned.participant) == []


@pytest.mark.parametrize(("count", "meals"), [(10, 7), (4, 4), (1, 1), (0, 0)])
def test_few_recipes_never_repeat_and_the_bot_says_so(world, chat, count, meals):
    stock(world, numbered(count))
    chat.say("/plan").tap("Fill")
    assert len(plan_of(chat)) == len(set(dishes_of(chat).values())) == meals
    said = {4: "Only 4 recipes suit", 1: "Only 1 recipe suits", 0: "No recipe suits"}
    assert said[count] in chat.text if count in said else "suit" not in chat.text


def test_on_a_saturday_one_tap_plans_nine_days(world, chat):
    world.wait(days=5)
    chat.say("/plan").tap("Fill")
    assert list(plan_of(chat)) == list(range(9, 18))
    assert recipe_on(chat, 17).title in chat.text and "Mon 4" not in chat.text
    assert (
        "Week: 2 of 2 planned · next: 7 of 7"
        in chat.say("/start").tap("I eat").say("/discover").text
    )


def test_a_reshuffle_keeps_pinned_and_cooked_dishes_and_can_be_undone(planned):
    planned.tap("Wed").tap("More").tap("Pin").say("/today").tap("Cooked it")
    before = dishes_of(planned)
    after = dishes_of(planned.say("/plan").tap("Reshuffle"))
    assert [day for day in after if after[day] in before.values()] == [4, 6]
    assert dishes_of(planned.tap("Undo")) == before


@pytest.mark.parametrize("taps", [("Reshuffle",), ("Mon", "Swap", "1. ")])
def test_undo_never_brings_back_a_forbidden_dish(planned, taps):
    banned = recipe_on(planned, 4)
    for label in taps:
        planned.tap(label)
    avoid(planned, banned.foods[0])
    after = dishes_of(planned)
    assert "no longer suits" in planned.tap("Undo").toast and dishes_of(planned) == after


def test_reshuffling_four_dishes_loses_none(world, chat):
    stock(world, numbered(4))
    before = dishes_of(chat.say("/plan").tap("Fill"))
    after = dishes_of(chat.tap("Reshuffle"))
    assert sorted(after.values()) == sorted(before.values()) and "same ones" in chat.toast


def test_swapping_moves_on_to_new_dishes_and_touches_no_other_day(planned):
    before, seen = dishes_of(planned), []
    planned.tap("Tue")
    for _ in range(6):
        planned.world.wait(seconds=5)
        seen.append(dishes_of(planned.tap("Swap").tap("1. "))[5])
    assert len({*seen, *before.values()}) == 13
    assert dishes_of(planned) == before | {5: seen[-1]}
    assert dishes_of(planned.tap("Undo swap"))[5] == seen[-2]


def test_a_dish_picked_from_cards_is_pinned_and_counts_until_it_is_removed(world, planned):
    planned.tap("Tue").tap("Swap").tap("Browse ideas").tap("Cook on Tue 5")
    meal, added = plan_of(planned)[5], world.events("plan_add")[-1]
    assert meal.pinned and (added["how"], added["day"]) == ("swap_card", "2027-01-05")
    assert opinions.of(world.db, planned.participant) == [(meal.dish, "plan_add", None)]
    planned.tap("Tue").tap("More").tap("remove").tap("Drop it")
    assert 5 not in plan_of(planned) and not opinions.of(world.db, planned.participant)


def test_adding_from_a_card_happens_once_and_spills_into_next_week(world, planned):
    planned.say("/discover")
    card = planned.screen
    assert planned.tap("Add to plan").toast == "Planned for Mon 11."
    world.wait(minutes=1)
    assert planned.tap("Add to plan", on=card).toast == "Already planned for Mon 11."


def test_moving_trades_places_or_takes_an_open_day(planned):
    before = dishes_of(planned)
    planned.tap("Tue").tap("Move").tap("Thu 7").tap("Mon").tap("Move").tap("Mon 11")
    monday = before.pop(4)
    assert dishes_of(planned) == before | {5: before[7], 7: before[5], 11: monday}


def test_leftovers_scale_their_dish_follow_a_swap_and_are_cooked_if_its_day_goes(planned):
    planned.tap("Tue").tap("More").tap("Leftovers").tap(recipe_on(planned, 4).title[:30])
    assert planned.toast == "Mon 4 now cooks for 4."
    assert "4 servings" in planned.tap("Mon").tap("Swap").tap("1. ").text
    assert "in the fridge for Tue 5" in planned.text
    assert plan_of(planned)[5].recipe_id == plan_of(planned)[4].dish
    dish = plan_of(planned)[4].dish
    planned.tap("Eating out").tap("Drop it")
    assert plan_of(planned)[4].kind == "out" and plan_of(planned)[5].dish == dish


def test_old_buttons_change_nothing(world, planned):
    week = planned.screen
    day = planned.tap("Tue").screen
    before = dishes_of(planned.tap("Swap").tap("1. "))
    assert "has changed" in planned.tap("Eating out", on=day).toast
    world.wait(days=7)
    assert "is over" in planned.tap("Reshuffle", on=week).toast
    assert "has passed" in planned.tap("Tue", on=week).toast
    assert dishes_of(planned) == before


def test_a_dish_that_no_longer_suits_is_flagged_withheld_and_replaced(planned):
    day = planned.tap("Mon").screen
    banned = recipe_on(planned, 4)
    avoid(planned, banned.foods[0])
    assert "no longer suits" in planned.tap("Recipe", on=day).toast
    assert banned.title not in planned.say("/today").text and "🔄 Replace it" in planned.labels
    assert "Mon 4  ⚠" in planned.say("/plan").text
    assert date(2027, 1, 4) not in [event["dtstart"].dt for event in exported(planned)]
    planned.tap("Plan")
    assert "⚠" not in planned.tap("Replace").text and len(plan_of(planned)) == 7
    assert banned.foods[0] not in recipe_on(planned, 4).mentions
    assert "Mon 4  ⚠" in planned.tap("Undo").text and recipe_on(planned, 4) == banned


def test_leftovers_of_a_cooked_dish_are_flagged_too(planned):
    cooked = recipe_on(planned, 4)
    planned.tap("Tue").tap("More").tap("Leftovers").tap(cooked.title[:30]).say("/today").tap(
        "Cooked it"
    )
    avoid(planned, cooked.foods[0])
    assert "⚠" not in planned.say("/plan next").tap("Replace").tap("This week").text
    assert plan_of(planned)[4].cooked and plan_of(planned)[5].dish


def test_deleting_a_recipe_takes_it_off_the_plan_in_the_log_too(world, chat):
    chat.say("/add Toast\nIngredients\n2 slices bread\n10 g butter\nMethod\nToast the bread.")
    chat.tap("Add to plan").tap("📒").tap("Toast").tap("Delete").tap("Delete")
    assert "0 recipes" in chat.text
    assert len(world.events("plan_add")) == 1 and plan_of(chat) == replayed(world) == {}


def test_a_draft_counts_only_once_accepted(chat):
    draft(chat.say("/plan"))
    assert all(meal.draft for meal in plan_of(chat).values()) and len(plan_of(chat)) == 7
    assert "📆 Calendar" not in chat.tap("Reshuffle").tap("More").labels
    assert "draft" in chat.tap("Plan").tap("Accept").tap("Undo").text
    assert len(exported(chat.tap("Accept"))) == 7


def test_discarding_a_draft_keeps_what_was_pinned(chat):
    draft(chat.say("/plan")).tap("Wed").tap("More").tap("Pin").tap("↩ Plan").tap("Discard")
    assert list(plan_of(chat)) == [13]


@pytest.mark.parametrize(
    ("zone", "now"),
    [
        ("Europe/London", datetime(2026, 4, 5, 23, 10, tzinfo=UTC)),
        ("America/Denver", datetime(2026, 4, 7, 5, 30, tzinfo=UTC)),
    ],
)
def test_a_meal_stays_on_its_day(world, chat, zone, now):
    world.now = now
    live_in(chat.say("/plan"), zone)
    first = exported(chat.say("/plan").tap("Fill"))[0]
    title = recipe_on(chat.tap("Plan"), 6).title
    assert f"Mon 6  {title}" in chat.text
    assert (first["dtstart"].dt, first["summary"]) == (date(2026, 4, 6), f"Dinner: {title}")
    assert str(chat.participant) not in first["uid"] and title in chat.say("/today").text


def test_thirty_meals_with_awkward_titles_fit_a_message(world, chat):
    stock(world, [f"{n} <b>& {'🍝' * 150}" for n in range(25)])
    world.wait(days=4)
    chat.say("/settings").tap("Cooking").tap("Meals").tap("Lunch").tap("Breakfast").say(
        "/plan"
    ).tap("Fill")
    assert len(plan_of(chat)) == 20 and "<b>&" in chat.text and "for breakfast" in chat.text
    assert "<b>&" in chat.tap("Next week ▶").tap("Mon 11 🍽").tap("Move").text


def replayed(world):
    """The plan according to the log alone."""
    plan = {}
    kinds = ("plan_add", "plan_mark", "plan_remove", "plan_move")
    for event in sorted((e for kind in kinds for e in world.events(kind)), key=lambda e: e["id"]):
        slot = event["day"], event["meal"]
        if event["kind"] == "plan_move":
            to = event["to_day"], event["to_meal"]
            plan[slot], plan[to] = plan.get(to), plan[slot]
        else:
            held = event.get("mark", "cook"), event["recipe_id"]
            plan[slot] = None if event["kind"] == "plan_remove" else held
    return {slot: held for slot, held in plan.items() if held}


@pytest.mark.parametrize("seed", range(2))
def test_any_taps_offer_undo_and_leave_no_repeats_and_a_true_log(world, chat, seed):
    stock(world, numbered(12))
    rng, screens = Random(seed), [chat.say("/plan").tap("Fill").screen]
    for _ in range(120):
        on = rng.choice(screens[-8:]) if rng.random() < 0.2 else chat.screen
        ours = [b for b in on.buttons if '"plan' in b["callback_data"]]
        before = dishes_of(chat)
        chat.press(rng.choice(ours)["callback_data"], on) if ours else chat.say("/plan")
        assert dishes_of(chat) == before or any("Undo" in label for label in chat.labels)
        screens.append(chat.screen)
        world.wait(minutes=20)
        cooked = [(m.day.isocalendar().week, m.dish) for m in plan_of(chat).values() if m.dish]
        assert len(cooked) == len(set(cooked))
    stored = {(str(m.day), m.meal): (m.kind, m.recipe_id) for m in plan_of(chat).values()}
    assert replayed(world) == stored
