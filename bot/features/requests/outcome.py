"""What carrying out one request leaves to be shown."""

from dataclasses import dataclass, replace

from bot.screens.screen import MENU, Button, Screen, lines


@dataclass(frozen=True)
class Outcome:
    note: str | None  # what was understood and done
    screen: Screen
    then: Button = MENU  # where Undo leads


def under(note: str | None, screen: Screen, *rows: list[Button]) -> Screen:
    """The screen with a note above it, and more rows before its last."""
    text = lines(note, "", screen.text).strip() if note else screen.text
    return replace(screen, text=text, rows=[*screen.rows[:-1], *rows, *screen.rows[-1:]])
