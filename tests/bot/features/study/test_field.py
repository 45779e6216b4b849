import csv
import json
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from bot.cli.main import cli
from core.errors import Refusal
from core.study.study_file import read_study
from db.research import studies
from tests.benchmarks.field import scores_of
from tests.support.families import GROUP, couple, in_group, link
from tests.support.participants import example, join, open_study
from tests.support.report_page import lead, report

PLAIN = """
name = "plain"
title = "Plain"
consent = "Agree?"
days = 14
arms = [{name = "a", predictor = "m5p"}, {name = "b", strategy = "static"}]
"""
SERVED = {"a": ("m5p", "default"), "b": ("default", "static"), None: ("default", "default")}
TYPED = """
free_text_consent = "We may quote you."
post_survey = [{key = "why", text = "Why?", free_text = true}]
"""


def after(world, **span):
    world.wait(**span)
    world.run(world.upkeep.remind())


def serving(chat):
    """The arm whose methods make their list, and the arm that the log says."""
    chat.say("/discover")
    made = chat.world.events("round")[-1]
    return next(
        a for a, m in SERVED.items() if m == (made["predictor"], made["strategy"])
    ), made.get("arm")


def consent(chat):
    sql = "select * from consents where participant = ?"
    return next(chat.world.db.query(sql, [chat.participant]))


def arm_of(chat):
    return json.loads(consent(chat)["arms"])[0]


def cook(chat):
    return chat.say("/today").tap("Cooked it")


def asked(chat, words):
    return sum(words in message.html for message in chat.received)


def test_the_arm_serves_for_its_days_and_the_study_ends_by_itself(world, chat):
    open_study(world, PLAIN)
    assert "appeal" in join(chat, "plain").text
    world.restart()
    after(world, days=13, hours=23)
    assert (
        serving(chat) == (arm_of(chat),) * 2 and "Day 14 of 14" in chat.say("/start").tap("🔬").text
    )
    after(world, hours=1)
    assert "end of the study" in chat.text and consent(chat)["status"] == "finished"
    assert serving(chat) == (None, None) and "study" not in world.events("round")[-1]


def test_it_ends_on_time_even_if_no_sweep_has_run(world, chat):
    open_study(world, PLAIN)
    join(chat, "plain")
    world.wait(days=20)
    assert serving(chat) == (None, None) and consent(chat)["ended_at"].startswith("2027-01-18")


def test_within_subjects_each_arm_has_its_days_and_its_questions(world, chat):
    study = open_study(
        world, PLAIN + 'design = "within"\nreflection = [{key = "q", text = "Good?"}]'
    )
    join(chat, "plain")
    order = json.loads(consent(chat)["arms"])
    for arm in order:
        assert serving(chat) == (arm, arm)
        after(world, days=14)
        chat.tap("Neutral")
    assert [event["arm"] for event in world.events("survey")] == order
    assert list(scores_of(world, study).counted.arm) == order and "1 household" in lead(
        report(world.db)
    )


def test_timed_questions_come_once_in_private_and_block_nothing(world):
    open_study(world, example("field"))
    sam, alex = couple(world)
    join(sam, "field").tap("Later")
    voice, _ = in_group(sam, alex)
    voice.say("/plan").tap("Fill")
    cook(voice).tap("Not cooked yet")
    after(world, hours=1)
    assert not asked(sam, "to make?")
    cook(voice)
    assert not asked(sam, "to make?")
    after(world, minutes=10)
    question = sam.screen
    for _ in range(14):
        after(world, days=1)
        if world.now.day < 8:
            assert "Thanks" in cook(sam).tap("A lot").text
    assert [asked(sam, words) for words in ("to make?", "suit my", "more varied")] == [1, 1, 1]
    assert not any("🔬" in m.html for m in world.telegram.shown if m.chat in (GROUP, alex.id))
    assert sam.tap("Easy", question).toast == "That question is closed."
    assert not world.events("survey")


def test_an_answer_can_be_changed_or_left_for_later(world, chat):
    open_study(world, example("field"))
    join(chat, "field").tap("Skip")
    after(world, days=15)
    chat.tap("Agree").tap("Back").tap("Disagree").tap("Later").tap("Answer the study")
    assert "end of the study" in chat.tap("Yes").tap("Skip").text
    answers = dict(world.db.execute("select question, answer from surveys"))
    assert answers == {"cooking": None, "varied": "Disagree", "keep": "Yes", "change": None}
    assert not any("🔬" in label for label in chat.tap("Menu").labels)


def test_a_household_shares_its_arm_and_only_those_who_agree_give_data(world):
    study = open_study(world, PLAIN)
    sam, alex = couple(world)
    arm = arm_of(join(sam, "plain"))
    assert serving(alex) == (arm, None)
    cook(alex.say("/plan").tap("Fill")).tap("A lot")
    sql = "select count(*) from research_events where participant = ? and study is not null"
    assert world.db.execute(sql, [alex.participant]).fetchone() == (0,)
    after(world, days=3)
    cook(join(alex, "plain")).tap("Neutral")
    assert serving(alex) == (arm, arm) and studies.taken(world.db, "plain") == {(arm,): 1}
    after(world, days=11)
    (row,) = scores_of(world, study).counted.itertuples()
    assert (row.dishes_cooked, row.cooked_rating, row.return_rate) == (1, 3, 0.5)
    assert "end of the study" in alex.text
    assert (
        "days in that study are over"
        in world.chat(3).say(link(sam)).tap("Join").say("/start plain").text
    )


def test_whoever_moves_in_takes_the_households_arm_and_dates(world):
    study = open_study(world, PLAIN)
    sam = join(world.chat(1, "Sam"), "plain")
    after(world, days=2)
    alex = join(world.chat(2, "Alex"), "plain")
    cook(alex.say("/plan").tap("Fill"))
    assert arm_of(sam) != arm_of(alex)
    assert "share its version" in alex.say(link(sam)).tap("Join").text
    assert serving(alex) == serving(sam) == (arm_of(sam),) * 2
    after(world, days=12)
    assert consent(alex)["status"] == "finished"
    assert list(scores_of(world, study).counted.dishes_cooked) == [0]


def test_a_household_is_in_one_field_study_at_a_time(world):
    for name in ("plain", "other"):
        open_study(world, PLAIN.replace('"plain"', f'"{name}"'))
    sam, alex = join(world.chat(1, "Sam"), "plain"), join(world.chat(2, "Alex"), "other")
    assert "left this study" in alex.say(link(sam)).tap("Join").text
    assert "only one at a time" in alex.say("/start other").text
    assert serving(alex) == (arm_of(sam), None)


def test_leavers_count_and_cannot_draw_again_and_those_cut_off_do_not(world):
    study = open_study(world, PLAIN)
    leaver = join(world.chat(1), "plain")
    first = consent(leaver)
    for _ in range(2):
        assert serving(leaver.say("/privacy").tap("Leave").tap("Yes")) == (None, None)
        assert consent(leaver)["allergens"] is None
        assert consent(leaver.say("/start plain").tap("I agree")) | {"consented_at": 0} == first | {
            "consented_at": 0
        }
    leaver.say("/privacy").tap("Leave").tap("Yes")
    after(world, days=10)
    late = join(world.chat(2), "plain")
    after(world, days=5)
    with world.db.atomic():
        studies.close(world.db, "plain", world.now)
    after(world, days=20)
    assert serving(late) == (None, None) and not asked(late, "end of the study")
    assert list(scores_of(world, study).counted.participant) == [leaver.participant]


def test_swaps_drafts_and_moves_are_followed(world, chat):
    study = open_study(world, PLAIN)
    join(chat, "plain").say("/plan").tap("Fill").tap("Tue").tap("Swap").tap("1. ")
    chat.say("/plan").tap("Wed").tap("Move").tap("Thu")
    chat.say("/remind sun 18:00 London")
    after(world, days=6, hours=9)
    assert "drafted" in chat.text
    after(world, days=8)
    (row,) = scores_of(world, study).counted.itertuples()
    assert (row.plans_accepted, row.meals_planned, row.kept_rate) == (1, 7, 6 / 14)
    assert (row.days_active, row.return_rate) == (1, 0)


@pytest.mark.parametrize(
    "said",
    ["=1+1", "007", "thanks", "chicken curry", "<script>x</script> & 🍕", "https://a.example/b"],
)
def test_a_typed_answer_stays_text(world, chat, tmp_path, said):
    open_study(world, PLAIN + TYPED)
    terms = chat.say("/start plain").text
    assert "We may quote you." in terms and "word for word" in terms
    join(chat, "plain")
    after(world, days=14)
    question = chat.screen
    chat.say("lentil soup")
    assert "end of the study" in chat.tap("Type an answer", question).say(said).text
    assert [event["answer"] for event in world.events("survey")] == [said]
    for format in ("csv", "sqlite"):
        args = ["export", "--format", format, "--out", str(tmp_path / format)]
        assert CliRunner().invoke(cli, args).exit_code == 0
    with (tmp_path / "csv/surveys.csv").open(encoding="utf-8") as file:
        assert next(csv.DictReader(file))["answer"] == "'" * said.startswith("=") + said
    with closing(sqlite3.connect(tmp_path / "sqlite/research.db")) as db:
        assert db.execute("select answer from surveys").fetchall() == [(said,)]
    escaped = said.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    assert f"<li>{escaped}</li>" in report(world.db, "plain")


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("Why?", "I skipped Tuesday. I'm allergic to sesame"),
        ("Why?", "It was all very good and we had a nice time. " * 40 + "I have a sesame allergy."),
        ("Any allergies?", "sesame"),
    ],
    ids=range(3),
)
@pytest.mark.parametrize("kind", ["days = 14", "task = {ratings = 1}\ndesign = 'between'"])
def test_an_allergy_in_an_answer_is_a_limit(world, chat, kind, question, said):
    source = PLAIN.replace("days = 14", kind).replace(', {name = "b", strategy = "static"}', "")
    open_study(world, source + TYPED.replace("post_", "pre_").replace("Why?", question))
    join(chat, "plain").say(said)
    assert [event["answer"] for event in world.events("survey")] == [said]
    assert asked(chat, "Noted") and "sesame" in chat.say("/diet").text


@pytest.mark.parametrize("question", ["Why?", "Any allergies?"])
def test_an_allergy_to_an_unknown_food_is_not_passed_over(world, chat, question):
    open_study(world, PLAIN + TYPED.replace("post_", "pre_").replace("Why?", question))
    assert "add it to your diet" in join(chat, "plain").say("I am allergic to zorblax").text


def test_a_lab_study_ends_with_its_post_survey(world, chat):
    source = example("learners") + '\n[[post_survey]]\nkey = "last"\ntext = "All well?"'
    open_study(world, source)
    join(chat, "learners").tap("Skip").tap("Start").tap("My task").tap("can't finish").tap(
        "Move on"
    )
    while "All well?" not in chat.text:
        chat.tap("Skip")
    assert "end of the study" in chat.tap("Neutral").text
    assert world.events("survey")[-1]["arm"] == arm_of(chat) and "All well?" in report(world.db)


def test_the_longest_consent_fits_a_message(world, chat):
    source = (PLAIN + TYPED).replace("Agree?", "c" * 3000).replace("Plain", "t" * 100)
    open_study(world, source.replace("We may quote you.", "q" * 200))
    assert "I agree" in chat.say("/privacy").tap("Opt out").say("/start plain").labels[0]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("days = 14", "days = 0", "days must be a whole number from 1 to 365"),
        ("days = 14", "days = 14\ntask = {}", "task cannot go with days"),
        ("\ndays = 14", "", "planners would never be used"),
        ("after_days = 7", "after_days = 15", r"reflection\[2\].after_days must be .* 1 to 14"),
        ("after_days = 7", "after_days = 7\nafter_cooking = 2", "choose one"),
        ("free_text_consent", "#", "free_text_consent is missing"),
        ("free_text = true", "free_text = true\nordered = true", "cannot go with choices"),
        ('key = "keep"', 'key = "suits"', "key of an earlier question"),
        ('"cooked_rating"', '"minutes"', "must be one of dishes_cooked"),
    ],
)
def test_a_mistake_is_named(old, new, said):
    with pytest.raises(Refusal, match=said):
        read_study(example("field").replace(old, new))
