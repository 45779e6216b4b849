import re
from random import Random

from scipy import stats

from db.research import events
from tests.support.participants import ADD, example, join, open_study, take_part
from tests.support.report_page import lead, report, row, text


def test_an_empty_log_says_so_in_every_section(world):
    open_study(world, example("critiques"))
    page = report(world.db)
    assert "The log is empty" in page and page.count("Nothing to show") == 5
    assert "no result yet" in lead(page)


def test_one_person_gets_no_test_and_a_studys_words_stay_text(world, chat):
    source = example("representations").replace("= 7", "= 2")
    open_study(world, source.replace("Four ways", "<script>").replace("Woman", "<script>"))
    take_part(join(chat, "representations"), Random(0))
    page = report(world.db)
    assert row(page, "Plan diversity")[-1] == "a test needs 5 in each"
    assert "<script" not in page and not re.search(r"\bnan\b|F\(|χ²\(", text(page))
    assert not re.search(r'(src|href)="(?!data:|#)', page)


def test_a_task_given_up_keeps_its_person_out_of_the_comparison(world):
    open_study(world, example("critiques").replace("= 7", "= 2"))
    rng, chat = Random(0), join(world.chat(1), "critiques")
    for _ in range(4):
        chat.tap("Skip")
    take_part(chat.tap("Start").tap("My task").tap("can't finish").tap("Move on"), rng)
    assert "nobody has completed" in report(world.db)
    take_part(join(world.chat(2), "critiques"), rng)
    assert row(report(world.db), "Plan diversity")[0] == "1"


def test_learners_are_compared_between_subjects(world):
    source = example("learners").replace("ratings = 15", "ratings = 2").replace("= 10", "= 2")
    open_study(world, source.split("[[pre_survey]]")[0])
    rng, errors = Random(0), {}
    for id in range(1, 21):
        take_part(join(world.chat(id), "learners"), rng)
    for event in world.events("rating"):
        if "predicted" in event:
            people = errors.setdefault(event["arm"], {})
            error = abs(event["value"] - event["predicted"]) / 2
            people[event["participant"]] = people.get(event["participant"], 0) + error
    f, _ = stats.f_oneway(*(list(people.values()) for people in errors.values()))
    cells = row(report(world.db), "Prediction error (MAE)")
    assert cells[0] == "5, 5, 5, 5" and cells[-1].startswith(f"F(3, 16) = {f:.2f}")


def test_the_funnel_everyday_rates_and_careless_raters(world):
    world.chat(1).say("/start")
    world.chat(2).say("/rate").tap("A lot")
    flat = world.chat(3).onboard("A lot")
    keen = world.chat(4).onboard().tap("Show me").tap(ADD).tap("▶").tap("Not for me").tap("Undo")
    keen.tap("▶").tap("Not for me").say("/plan").tap("Fill")
    world.wait(days=1)
    keen.say("/start")
    page = report(world.db)
    steps = [
        "Wrote to the bot",
        "Rated a dish",
        "Rated ten",
        "Planned a meal",
        "Came back another day",
    ]
    assert [row(page, step)[0].split()[0] for step in steps] == ["4", "3", "2", "1", "1"]
    assert row(page, "Add rate") == row(page, "Dislike rate") == ["1", "25.0%"]  # of four cards
    assert row(page, "Either") == ["1 (50%)"] and row(page, str(flat.participant))[-1] == "yes"
    assert row(report(world.db, too_fast=2.5), "Too fast: a median answer under 2.5 s") == [
        "2 (100%)"
    ]


def test_people_who_rate_by_main_ingredient_are_grouped_so(world):
    dishes = list(world.db.query("select * from dishes"))
    for id in range(1, 7):
        participant = world.chat(id).say("/start").participant
        with world.db.atomic():
            for dish in dishes[id::4]:
                value = 5 if id == 6 or dish["category"] in ("chicken", "beef", "pulses") else 1
                rating = {"value": value, "response_ms": 3000}
                events.append(world.db, world.now, participant, "rating", dish["recipe_id"], rating)
    people, shuffled = row(report(world.db), "category", "Most predictive")
    assert people == "5 (100%)" != shuffled


def test_a_reminder_is_followed_only_by_the_persons_own_act_within_a_day(world):
    prompt, late, never = (world.chat(id).say("/remind sun 18:00 London") for id in (1, 2, 3))
    world.wait(days=6, hours=9)
    world.run(world.upkeep.remind())
    prompt.tap("Accept")
    world.wait(hours=25)
    late.tap("Accept")
    page = report(world.db)
    assert any("Accept" in label for label in never.labels)
    assert row(page, "Weekly: accepted or added a meal")[:3] == ["3", "1 (33%)", "3"]
    assert row(page, "Came back another day")[2] == "2"
