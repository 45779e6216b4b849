"""The README's conversation is the bot's own, less the lines that it leaves out."""

from pathlib import Path

README = (Path(__file__).parents[2] / "README.md").read_text("utf-8")


def test_the_conversation_is_real(chat):
    _, *turns = README.split("```")[1].split("\n> ")
    assert len(turns) > 4
    chat.onboard()
    for turn in turns:
        typed, *quoted = turn.splitlines()
        chat.say(typed)
        rows = ["  ".join(f"[{button['text']}]" for button in row) for row in chat.screen.rows]
        assert [line for line in [*chat.text.splitlines(), *rows] if line in quoted] == quoted


def test_the_number_of_recipes_is_the_cookbooks(world):
    assert f"{world.db['recipes'].count:,} model-written recipes" in README
