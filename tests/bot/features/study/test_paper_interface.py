"""Abbas's own interface and soft constraints, in a study's task."""

import numpy as np
import pytest

from core.errors import Refusal
from core.limits import Limits
from core.study.study_file import read_study
from tests.support.participants import ADD, ONWARD, example, join, open_study

STUDY = """
name = "paper"
title = "Paper"
consent = "Agree?"
design = "between"
arms = [{{name = "only", strategy = "{}"}}]
task = {{rounds = 2, meals = 1, interface = "list", soft = {}}}
"""


def begin(world, strategy, soft="[]", *wishes):
    open_study(world, STUDY.format(strategy, soft))
    chat = join(world.chat(), "paper")
    if wishes:
        chat.tap("Cuisines")
        for label in wishes:
            chat.tap(label)
        chat.tap("Show me")
    return chat.tap("▶ Start")


def lists(world):
    catalogue = world.service.conversation.library.catalogue
    return catalogue, [catalogue.rows(event["recipes"]) for event in world.events("round")]


def test_a_round_is_a_list_whose_dishes_open_with_their_critiques(world):
    chat = begin(world, "dgf")
    for count in (1, 2):
        assert "10. " in chat.text and not ONWARD & set(chat.labels)
        chat.tap("3").tap(ADD)
        assert "3. ✅" in chat.tap("↩ List").text
        chat.tap("3").tap(next(label for label in chat.labels if label in ONWARD))
        assert f"Rounds: {count} of 2" in chat.text
    assert "10. " not in chat.tap("1").tap("Not for me").text and "9. " in chat.text
    assert "10. " in chat.tap("↩ Back").text
    chat.tap("Finish")
    (task,) = world.db.query("select * from tasks")
    assert task["complete"] and task["shown"] == task["listed"]


def test_sim_rec_pages_through_one_ranking_whatever_is_planned_or_disliked(world):
    chat = begin(world, "similarity")
    assert "More like this" not in chat.tap("1").labels
    chat.tap(ADD).tap("↩ List").tap("2").tap("Not for me").tap("Next page")
    assert "Rounds: 1 of 2" in chat.tap("↩ Back").tap("Next page").text
    assert "Page 3" in chat.say("/discover").tap("Next page").text
    catalogue, pages = lists(world)
    mains = catalogue.course.among(["main"]) & catalogue.allowed(Limits())
    foods = catalogue.foods.toarray()
    units = foods / np.linalg.norm(foods, axis=1, keepdims=True)
    likeness = units @ units[mains].mean(axis=0)
    assert likeness[np.concatenate(pages)] == pytest.approx(np.sort(likeness[mains])[::-1][:30])
    assert "end of the study" in chat.tap("Finish").text


def test_a_soft_wish_leads_the_list_and_rules_nothing_out(world):
    chat = begin(world, "similarity", '["cuisines"]', "Africa", "All of Africa")
    catalogue, _ = lists(world)
    wished = catalogue.region.among(["Africa"]) & catalogue.course.among(["main"])
    for _ in range(wished.sum() // 10 + 1):
        chat.tap("Next page")
    met = wished[np.concatenate(lists(world)[1])]
    assert met[: wished.sum()].all() and len(met) > wished.sum() > 0


def test_a_hard_wish_ends_the_list_and_the_first_page_follows(world):
    chat = begin(world, "similarity", '["course"]', "Africa", "All of Africa")
    while "Page 1\n" not in chat.tap("Next page").text:
        pass
    catalogue, pages = lists(world)
    rows = np.concatenate(pages[:-1])
    assert catalogue.region.among(["Africa"])[rows].all() and len(set(rows)) == len(rows)
    mains = catalogue.course.among(["main"])[rows].tolist()
    assert mains == sorted(mains, reverse=True) and not all(mains)


@pytest.mark.parametrize("name", ["critiques", "representations"])
def test_the_examples_switch_to_the_papers_interface(name):
    task = read_study(
        example(name).replace("# interface", "interface").replace("# soft", "soft")
    ).task
    assert (task.interface, task.soft) == ("list", ("course",))


@pytest.mark.parametrize(
    ("strategy", "soft", "said"),
    [
        ("default", '["course"]', "is for the paper's"),
        ("dgf", '["diet"]', "any of course, cuisines"),
    ],
)
def test_a_soft_constraint_that_would_not_apply_is_refused(strategy, soft, said):
    with pytest.raises(Refusal, match=said):
        read_study(STUDY.format(strategy, soft))
