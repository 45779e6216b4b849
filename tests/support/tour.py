"""One person who tries every feature: each command, and then each kind of button that turns up."""

from collections import Counter
from random import Random

from bot.conversation import button_data
from bot.features.menu import COMMANDS
from db.people import accounts

PRIVATE_RECIPE = """Zzyzx family stew
Serves 2
200 g okra
1 tsp qwghlm paste
150 g rice
Fry the okra with the paste as Aunt Xanthippe did, add the rice and water, and simmer."""
SHOPPING_ITEM = "vorpal nappies"
SEARCH = "frabjous curry"
SECRETS = ("zzyzx", "qwghlm", "xanthippe", "vorpal", "frabjous", "kathmandu")
_FINAL = {"privacy.erase", "privacy.set", "mine.delete"}  # these would cut the tour short


def verb(chat, button):
    secret = accounts.by_telegram_id(chat.world.db, chat.id).secret
    return button_data.decode(button["callback_data"], secret)[0]


def confide(chat):
    """Give the bot every kind of private thing, and use it."""
    world = chat.world
    chat.onboard().say("/remind sun 18:00 Asia/Kathmandu").say(SEARCH)
    chat.say("/add").say(PRIVATE_RECIPE).tap("Add to plan")
    world.run(world.upkeep.refresh_library())
    chat.say("zzyzx").tap("1").tap("More tweaks").tap("Just more like this").tap("↩ Back")
    chat.tap("Not for me").tap("Undo").say("/today").tap("Cooked it").tap("A lot")
    chat.say("/shopping").tap("Add items").say(SHOPPING_ITEM)
    return chat.say("/diet lupin")


def explore(chat, taps):
    """Always tap the kind of button that has been tapped least, in its latest form."""
    rng, tapped, latest = Random(0), Counter(), {}

    def look():
        on_screen = {}
        for button in chat.screen.buttons:
            on_screen.setdefault(verb(chat, button), []).append(button)
        for name in on_screen.keys() - _FINAL:
            latest[name] = on_screen[name], chat.screen

    for command in COMMANDS:
        chat.say(f"/{command}")
        look()
    for _ in range(taps):
        name = min(sorted(latest), key=lambda name: (tapped[name], -latest[name][1].id))
        (choices, screen), before = latest.pop(name), len(chat.received)
        chat.press(rng.choice(choices)["callback_data"], screen)
        tapped[name] += 1 if len(chat.received) > before else 0.25  # it had expired
        look()
