import json

import numpy as np

from bot.conversation.turn import Turn
from core.limits import Limits
from core.study.arm import Arm


def seen(world, where="1"):
    rows = world.db.query(
        f"""select * from impressions left join dishes using (recipe_id)
        where {where} order by event, position"""
    )
    return [row | {"followed": json.loads(row["followed"] or "null")} for row in rows]


def test_only_the_cards_that_were_turned_to_count_and_each_once(world, chat):
    screens = [chat.onboard().say("/discover").text, chat.tap("Add to plan").tap("▶").text]
    screens.append(chat.tap("◀").tap("▶").tap("Not for me").text)
    chat.tap("Recipe")
    cards, (made,) = seen(world, "surface = 'card'"), world.events("round")
    assert [card["followed"] for card in cards] == [["planned"], ["disliked"], ["opened"]]
    assert [card["position"] for card in cards] == [1, 2, 3]
    assert [card["score"] for card in cards] == made["scores"][:3]
    for card, screen in zip(cards, screens, strict=True):
        assert card["title"] in screen and bool(card["explanation"]) == ("💡" in screen)
        assert card["probability"] is None
    assert any(card["explanation"] for card in cards)


def test_questions_searches_lists_and_filled_plans_are_as_they_were_shown(world, chat):
    asked = [chat.say("/rate").text, chat.tap("A lot").text, chat.tap("Skip").text]
    chat.say("/rate")
    screens = {"search": chat.say("/find curry").text}
    screens["list"] = chat.say("/discover").tap("All").text
    screens["plan"] = chat.say("/plan").tap("Fill").text
    questions = seen(world, "surface = 'rate'")
    assert [each["followed"] for each in questions] == [["rated_5"], ["skipped"], []]
    assert all(each["title"] in text for each, text in zip(questions, asked, strict=True))
    for surface, count in {"search": 10, "list": 10, "plan": 7}.items():
        rows = seen(world, f"surface = '{surface}'")
        assert [row["position"] for row in rows] == list(range(1, count + 1))
        assert all(row["title"][:20] in screens[surface] for row in rows)
    chat.say("/today").tap("Cooked it").tap("A little")
    assert seen(world, "surface = 'plan'")[0]["followed"][-2:] == ["cooked", "rated_4"]


def test_a_private_recipe_is_null_and_opting_out_hides_all(world, chat):
    chat.say("/add").say("Zorblat stew\nIngredients\n2 onions\n1 carrot\nMethod\nBoil them.")
    chat.say("/find zorblat")
    (row,) = seen(world)
    assert (row["surface"], row["position"]) == ("search", 1)
    assert row["recipe_id"] is row["score"] is row["followed"] is None
    world.db.execute("update participants set research = 0")
    assert not seen(world)


def test_under_exploration_every_choice_has_a_probability_and_keeps_the_diet(
    world, chat, monkeypatch
):
    monkeypatch.setattr(Turn, "arm", Arm(explore=0.5))
    chat.say("/start").say("I am vegan").say("/rate").tap("A lot").say("/discover")
    chat.tap(chat.labels[0]).tap("All").say("/plan").tap("Fill")
    rows, catalogue = seen(world), world.service.conversation.library.catalogue
    assert {row["surface"] for row in rows} == {"rate", "card", "list", "plan"}
    chances = np.array([row["probability"] for row in rows])
    assert 0 < chances.min() < 0.05 and 0.4 < chances.max() <= 1
    vegan = catalogue.allowed(Limits(diets=frozenset({"vegan"})))
    chosen = [id for kind in ("round", "batch") for e in world.events(kind) for id in e["recipes"]]
    assert vegan[catalogue.rows(chosen + [row["recipe_id"] for row in rows])].all()


def test_a_choice_taken_in_a_swap_is_the_persons_and_no_filled_meal(world, chat):
    chat.say("/plan").tap("Fill").tap("Wed").tap("Swap").tap("2. ")
    assert [row["followed"] for row in seen(world, "surface = 'swap'")] == [[], ["planned"], []]
    filled = [row["followed"] for row in seen(world, "surface = 'plan'")]
    assert filled == [[], [], ["removed"], [], [], [], []]
