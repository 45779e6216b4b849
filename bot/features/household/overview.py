"""/household: who eats."""

from bot.conversation.routes import Routes
from bot.conversation.turn import Turn
from bot.features.profile.diet import flagged
from bot.screens.people import about, name_of
from bot.screens.screen import MENU_ICON, Button, Screen, counted, dotted, grid, lines, safe
from db.households import groups
from db.households.groups import Group

_ADVICE = (
    "Add anyone who has allergies or dislikes of their own. Invite those who use Telegram, or add "
    "me to your family's group and send /household there."
)

routes = Routes(shared=True)


@routes.command("household")
@routes.action("home")
def overview(turn: Turn, words: str = "", note: str | None = None) -> Screen:
    """A group sees only names. In private, members see the limits of those with no account."""
    home, group = turn.home, turn.group
    reader = None if group else turn.person.id
    listed = [
        dotted(
            f"• {safe(name_of(d, reader))}",
            about(d) if reader and d.person in (None, reader) else None,
        )
        for d in home.everyone
    ]
    unnamed = home.party().others
    text = lines(
        note,
        f"👥 <b>Cooking for {home.settings.size}</b>",
        *listed,
        f"• {counted(unnamed, 'other')}" if unnamed else None,
        flagged(turn),
        "",
        f"Tell me your allergies and rate dishes in private: @{turn.username}"
        if group
        else _ADVICE,
    )
    if group:
        rows = [[join_button(group), Button("✏ Edit in private", "home.edit")]]
    else:
        rows = grid((Button(name_of(d, reader), "diner", d.id) for d in home.everyone), 3)
        rows += [[Button("➕ Add someone", "diner.new"), Button("✉ Invite", "home.invite")]]
        if groups.of_household(turn.db, home.id):
            rows += [[Button("Disconnect the group", "home.unlink")]]
    leaving = [Button("Leave", "home.leave")] if turn.person.sharing else []
    last = [Button("How many", "settings.ask", "size"), *leaving, Button("📅 Plan", "plan")]
    return Screen(text, [*rows, [*last, MENU_ICON]])


@routes.action("home.edit")
def in_private(turn: Turn) -> Screen:
    turn.go_private()
    return overview(turn)


def join_button(group: Group) -> Button:
    return Button("🙋 Join", "home.join", group.departures)
