import pytest

from tests.support.participants import example, join, open_study


@pytest.mark.parametrize("method", ["learner", "predictor", "strategy", "representation"])
def test_a_missing_method_pauses_its_study_alone_until_it_is_back(world, chat, method):
    source = example("critiques").split("[[pre_survey]]")[0]
    open_study(world, source)
    open_study(world, example("learners"))
    join(chat, "critiques").tap("Start")
    change = "update studies set source = ? where name = 'critiques'"
    with world.db.atomic():
        world.db.execute(change, [source.replace('strategy = "dgf"', f'{method} = "gone"')])
    assert "is paused" in chat.tap("My task").text
    assert "is paused" in chat.say("/start critiques").text
    assert "is paused" in world.chat(2).say("/start critiques").text
    for command in ("/start", "/privacy", "/discover", "/rate"):
        text = chat.say(command).text
        assert "gone" not in text and "paused" not in text and "went wrong" not in text
    assert "Question 1" in join(world.chat(3), "learners").text
    with world.db.atomic():
        world.db.execute(change, [source])
    assert "Rounds: 0 of 7" in chat.say("/start critiques").text
