from click.testing import CliRunner

from bot.cli.main import cli
from bot.features.menu import COMMANDS
from bot.features.registry import FEATURES


def chat_with(text):
    result = CliRunner().invoke(cli, ["chat"], input=text, catch_exceptions=False)
    assert result.exit_code == 0
    return result.output


def test_a_pipe_goes_from_welcome_to_a_recipe_and_the_next_run_remembers(database):
    said = chat_with("5\n2\n4\n" + "5\n1\n" * 5 + "1\n")
    assert "Anything you don't eat?" in said and "Add to plan]" in said and "<b>" not in said
    assert "What shall we cook?" in chat_with("")


def test_a_number_that_is_no_button_is_explained(database):
    assert "from 1 to 5" in chat_with("99\n")


def test_a_backslash_continues_a_message(database):
    lines = ["/add Toast", "2 slices bread", "1 tbsp butter", "Toast the bread and butter it."]
    assert "Saved" in chat_with("\\\n".join(lines) + "\n")


def test_the_menu_lists_exactly_the_commands_that_exist():
    assert set(COMMANDS) == set(FEATURES.routes.commands)


def test_every_command_works_bare_and_offers_a_next_step(chat):
    for name in COMMANDS:
        before = len(chat.received)
        assert chat.say(f"/{name}").labels and len(chat.received) > before
    assert "/help" in chat.say("/nonsense").text
    assert "only read text" in chat.say(dice={"emoji": "🎲", "value": 3}).text
