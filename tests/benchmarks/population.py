"""People for the speed benchmark: stored ones in bulk, and ones who wander through the chat."""

from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random

from bot.features.menu import COMMANDS
from core.limits import Limits
from core.plan.diners import Diner
from core.plan.week import Meal
from db.database import connect, transaction
from db.households import diners, meals, members
from db.people import accounts, opinions, states
from db.people.opinions import Opinion
from db.research import events
from tests.benchmarks.importing import SEARCHES
from tests.support.loopback import verb

RATINGS_EACH, EVENTS_EACH = 25, 100
FIRST_IN_A_FAMILY, FAMILIES = 9001, 30  # and each has two more accounts, a hundred ids apart
LIMITS = (
    Limits(),
    Limits(),
    Limits(diets=frozenset(["vegetarian"])),
    Limits(allergens=frozenset(["peanuts", "tree_nuts"]), foods=frozenset(["mushroom"])),
)
OWN_RECIPE = "/add Rice no. {}\n1 cup rice\n2 cups water\n1 tsp salt\nBoil it."
REQUESTS = (
    "swap thursday", "what's on friday?", "add milk and bread to the list",
    "something cheap with no oven", "less spicy",
    "I don't have cumin, what can I use?", "we're out on sunday", "is this nut free?",
)  # fmt: skip
TYPED = (*(f"/{name}" for name in COMMANDS), *["/discover"] * 6, *["/plan"] * 3, OWN_RECIPE)
# Erasure would end the wander, and ever more limits would leave little to compute.
AVOIDED = ("privacy.erase", "diet.set", "diner.limits", "diner.diet", "diner.remove", "home.left")


def populate(database, profiles):
    """People with Telegram ids from 1, each with limits, ratings and a history."""
    rng, now = Random(0), datetime.now(UTC)
    with closing(connect(database)) as db, transaction(db):
        every = [id for (id,) in db.execute("select id from recipes")]
        known = [id for (id,) in db.execute("select id from recipes where well_known")]
        for telegram_id in range(1, profiles + 1):
            id = accounts.join(db, telegram_id, now).id
            accounts.set_zone(db, id, "UTC")
            accounts.set_limits(db, id, rng.choice(LIMITS))
            states.put(db, id, "asked_diet", True)
            for dish in rng.sample(known, 10) + rng.sample(every, RATINGS_EACH - 10):
                opinions.record(db, id, Opinion(dish, "rating", rng.randint(1, 5)), now)
            for dish in rng.choices(every, k=EVENTS_EACH):
                shown = {"where": "card", "round": dish, "position": 1, "critiques": ["milder"] * 4}
                events.append(db, now, id, "shown", dish, shown)
        mains = [id for (id,) in db.execute("select id from recipes where course = 'main'")]
        for first in range(FIRST_IN_A_FAMILY, FIRST_IN_A_FAMILY + FAMILIES):
            family = [accounts.by_telegram_id(db, first + 100 * n) for n in range(3)]
            _live_together(db, family, rng.sample(mains, 365), rng, now)


def _live_together(db, family, dinners, rng, now):
    """Three adults and three children, who have cooked and rated these in the past year."""
    household = family[0].household
    for person in family[1:]:
        members.join(db, person.id, household, by_group=False)
    for n, limits in enumerate([Limits(), Limits(), Limits(frozenset(["sesame"]))]):
        child = Diner(0, None, f"Child {n}", 0.5, limits, dislikes=frozenset(["olive"]))
        diners.add(db, household, child)
    for days, dish in enumerate(dinners, 1):
        then = now - timedelta(days)
        meals.put(db, household, Meal(then.date(), "dinner", dish, cooked=True))
        for person in family:
            opinions.record(db, person.id, Opinion(dish, "cooked", rng.randint(2, 5)), then)


class Wanderer:
    """Mostly taps the newest screen and sometimes types. `tried` steers it to the rarer buttons."""

    def __init__(self, telegram, chat, tried: Counter | None = None):
        self.telegram, self.chat, self.tried = telegram, chat, tried
        self.rng = Random(chat)

    def act(self, screen):
        """Send one update, and return the name of its command or action."""
        buttons = [b for b in screen.buttons if verb(b)[0] not in AVOIDED] if screen else []
        if buttons and self.rng.random() > 0.2:
            button = self._choose(buttons)
            self.telegram.press(screen, button["callback_data"])
            return verb(button)[0]
        text = self.rng.choice((*SEARCHES, *REQUESTS) if self.rng.random() < 0.3 else TYPED)
        self.telegram.say(self.chat, text=text.format(self.rng.randrange(1000)))
        return text.split()[0] if text.startswith("/") else "typed text"

    def _choose(self, buttons):
        weights = self.tried and [(1 + self.tried[verb(button)[0]]) ** -2 for button in buttons]
        return self.rng.choices(buttons, weights or None)[0]
