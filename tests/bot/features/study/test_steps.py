import json
from random import Random

import pytest

from db.database import transaction
from db.recipes import store
from db.research import studies
from tests.support.participants import ADD, browse, critique, example, join, open_study, take_part
from tests.support.tour import PRIVATE_RECIPE

SMALL = """
name = "small"
title = "A <small> study"
design = "within"
consent = "Read this & agree."
task = {rounds = 2, meals = 2}
arms = [{name = "alpha", strategy = "similarity"}, {name = "beta", strategy = "similarity"}]
reflection = [{key = "fun", text = "It was <fun>."}, {key = "hard", text = "It was hard."}]
"""


@pytest.fixture
def rng():
    return Random(0)


@pytest.fixture
def tasked(world, chat):
    """Someone on the first card of the first task."""
    open_study(world, SMALL)
    return join(chat, "small").tap("Start")


def next_part(chat, rng):
    return browse(chat, rng).tap("Finish").tap("Agree").tap("Agree").tap("Start")


def consents(world):
    return list(world.db.query("select * from consents"))


def test_nobody_is_enrolled_until_they_agree(world, chat):
    open_study(world, SMALL)
    assert "Read this & agree." in chat.say("/start SMALL").text and "allergies" in chat.text
    invitation = chat.screen
    assert "I log" in chat.tap("No thanks").text and not consents(world)
    chat.tap("I agree", invitation)
    world.wait(minutes=1)
    chat.tap("I agree", invitation)
    assert [event["study"] for event in world.events("consent")] == ["small"]
    assert consents(world)[0]["consented_at"] == world.events("consent")[0]["at"]


def test_an_unknown_link_is_explained_and_not_logged(world, chat):
    assert "don't know the study" in chat.say("/start xyzzy").text
    assert "I eat everything" in chat.labels
    assert "xyzzy" not in str(list(world.db["events"].rows))


def test_finishing_takes_both_the_rounds_and_the_meals(world, tasked):
    assert "Rounds: 0 of 2 · Meals: 0 of 2" in tasked.text
    tasked.tap("More like this").tap("More like this").tap(ADD)
    assert "Rounds: 2 of 2 ✓ · Meals: 1 of 2" in tasked.text
    assert not any("Finish" in label for label in tasked.labels)
    ready = tasked.tap("▶").tap(ADD).screen
    tasked.tap("In your plan").tap("✖ 1").tap("Finish", ready)
    assert "Meals: 1 of 2" in tasked.text and not world.events("task_end")


def test_the_real_week_and_searches_count_for_nothing(world, tasked):
    first = tasked.text
    tasked.say("curry").tap("1").tap(ADD).tap("More tweaks").tap("Just more like this")
    tasked.say("/plan").tap("Fill")
    assert tasked.say("/discover").text == first
    week = world.db["meals"].count
    assert "Meals: 1 of 2" in tasked.tap(ADD).text and world.db["meals"].count == week > 1
    found = world.events("round")[1]
    assert found["strategy"] == "default" and found["study"] == "small" and "task" not in found


def test_twin_arms_serve_the_same_person_the_same_lists(world, chat):
    """The default strategy is the one that heeds taste, the plan and what was seen."""
    open_study(world, SMALL.replace("similarity", "default").replace("rounds = 2", "rounds = 0"))
    chat.onboard().say("/start small").tap("I agree").tap("Cuisines").tap("Asia").tap("All of")
    chat.tap("Show me")
    wishes = chat.received[-3]
    for _ in range(2):
        world.seeds.seed(1)
        chat.tap("Start").tap("Not for me").tap(ADD).tap("▶").tap(ADD)
        task = chat.screen
        chat.tap("Thai", wishes).tap("All of").tap("Finish", task).tap("Agree").tap("Agree")
    first, second = world.events("round")
    assert first["recipes"] == second["recipes"] and first["arm"] != second["arm"]
    assert {store.get(world.db, id).region for id in second["recipes"]} == {"Asia"}
    assert [task["dislikes"] for task in world.events("task_end")] == [1, 1]


def test_buttons_of_an_earlier_arm_do_nothing(world, tasked, rng):
    start = len(tasked.received) - 2
    next_part(tasked, rng)
    changes = "select count(*) from events where kind not in ('shown', 'recipe')"
    before = world.db.execute(changes).fetchone()
    for screen in tasked.received[start:-2]:
        for button in screen.buttons:
            tasked.press(button["callback_data"], screen)
    assert world.db.execute(changes).fetchone() == before
    assert "Rounds: 0 of 2 · Meals: 0 of 2" in tasked.say("/discover").text


def test_people_never_see_an_arms_name_and_every_event_has_it(world, tasked, rng):
    world.restart()
    take_part(tasked, rng)
    assert not any("alpha" in each.html or "beta" in each.html for each in tasked.received)
    events = list(world.db.query("select * from research_events where id > 2"))
    assert all(event["study"] == "small" and event["version"] for event in events)
    assert list(dict.fromkeys(e["arm"] for e in events)) == json.loads(consents(world)[0]["arms"])
    assert "already finished" in tasked.say("/start small").text


def test_an_answer_can_be_changed_or_skipped(world, tasked, rng):
    browse(tasked, rng).tap("Finish").tap("Agree").tap("Back").tap("Disagree").tap("Skip")
    answers = world.db.execute("select question, value, answer from surveys order by 1").fetchall()
    assert answers == [("fun", 2, "Disagree"), ("hard", None, None)]


@pytest.mark.parametrize("name", ["critiques", "representations", "learners"])
def test_limits_hold_in_every_arm_and_private_recipes_stay_out(world, chat, rng, name):
    open_study(world, example(name))
    chat.say(PRIVATE_RECIPE.replace("qwghlm paste", "cumin")).say("/diet vegan, peanuts")
    world.run(world.upkeep.refresh_library())
    take_part(chat.say(f"/start {name}").tap("I agree"), rng)
    listed = [id for event in world.events("round") for id in event["recipes"]]
    dishes = [event["recipe_id"] for event in world.events("shown")] + listed
    assert len(dishes) >= 25 and None not in dishes
    for dish in (store.get(world.db, id) for id in set(dishes)):
        assert "vegan" in dish.diets and "peanuts" not in dish.allergens
    assert (consents(world)[0]["diets"], consents(world)[0]["allergens"]) == (
        '["vegan"]',
        '["peanuts"]',
    )


@pytest.mark.parametrize("task", ["rounds = 2", "ratings = 3"])
def test_someone_whom_nothing_suits_can_move_on(world, chat, task):
    open_study(world, SMALL.replace("rounds = 2", task))
    with transaction(world.db):
        world.db.execute("update recipes set understood = 0")
        world.db.execute("update recipe_state set revision = revision + 1")
    world.restart()
    chat.say("/start small").tap("I agree").tap("Vegan").tap("That's all").tap("Start")
    chat.tap("My task").tap("can't finish").tap("Move on")
    assert "Question 1" in chat.text
    assert world.db.execute("select complete, meals from tasks").fetchall() == [(0, 0)]


def test_leaving_frees_the_order_and_returning_resumes_it(world, tasked):
    order, card = consents(world)[0]["arms"], tasked.tap(ADD).screen
    tasked.tap("My task").tap("Leave").tap("Yes")
    assert (consents(world)[0]["status"], consents(world)[0]["diets"]) == ("left", None)
    assert not studies.taken(world.db, "small")
    assert "is over" in tasked.tap("More like this", card).toast
    assert "🔬" not in tasked.say("/discover").text and "study" not in world.events("round")[-1]
    assert "Meals: 1 of 2" in tasked.say("/start small").tap("I agree").text
    assert consents(world)[0]["arms"] == order


def test_closing_releases_those_midway_and_admits_nobody(world, tasked):
    latecomer = world.chat(2).say("/start small")
    with transaction(world.db):
        assert studies.close(world.db, "small", world.now) == 1
    assert "is over" in tasked.tap(ADD).toast and "Week" in tasked.say("/discover").text
    assert "closed" in latecomer.tap("I agree").toast
    assert [row["status"] for row in consents(world)] == ["closed"]


def test_one_study_at_a_time(world, tasked):
    open_study(world, example("learners"))
    assert "Finish or leave" in tasked.say("/start learners").text
    assert "Rounds" in tasked.tap("Carry on with the study").text


def test_test_ratings_teach_nothing_and_all_join_the_profile_afterwards(world, chat, rng):
    open_study(world, example("learners"))
    join(chat, "learners").tap("Most days").tap("Start").tap("Skip")
    old = chat.screen
    for n in range(15):
        chat.tap("A little" if n % 2 else "Neutral")
    world.wait(minutes=1)
    assert "16 of 25" in chat.tap("A lot", old).say("/rate").text
    for _ in range(10):
        assert not world.db["opinions"].count
        chat.tap("Not at all")
    ratings = world.events("rating")
    predicted = [rating["predicted"] for rating in ratings[15:]]
    assert len({rating["recipe_id"] for rating in ratings}) == len(ratings) == 25
    assert sum(predicted[5:]) / 5 > 3 and not any("predicted" in each for each in ratings[:15])
    (task,) = world.db.query("select * from tasks")
    assert task["complete"] and task["prediction_error"] == pytest.approx(sum(predicted) / 10 - 1)
    learner = studies.named(world.db, "learners").study.arms[task["arm"]].learner
    assert {batch["learner"] for batch in world.events("batch")} == {learner}
    take_part(chat, rng)
    assert world.db["opinions"].count == 25


def test_the_critiques_view_has_what_was_offered(world, chat, rng):
    open_study(world, SMALL.replace("similarity", "dgf"))
    critique(join(chat, "small").tap("Start"), rng)
    (row,) = world.db.query("select * from critiques")
    assert row["critique"] in json.loads(row["offered"]) == world.events("shown")[-2]["critiques"]
