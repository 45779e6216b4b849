"""Simulated households that live through a field study, and know only what their screens say.

Each has a hidden taste, a keenness and a day on which it loses interest. The planted effect is that
whoever was given a reason for a dish cooks on more evenings.
"""

from dataclasses import dataclass, field
from datetime import timedelta
from random import Random

from core.lab.diversity.diners import Population
from tests.support.families import link
from tests.support.participants import SCALE, join

PLANTED = 0.3  # added to the chance of cooking on an evening
_MENU = {"Skip", "Later", "↩ Back", "✍ Type an answer"}


@dataclass
class Household:
    rng: Random
    taste: dict  # true ratings, by title
    keenness: float  # the chance of cooking on an evening
    quits: float  # the day from which they never return
    members: list = field(default_factory=list)  # the chats of those who consented
    convinced: bool = False
    cooked: int = 0
    swaps: int = 0
    ratings: dict = field(default_factory=dict)

    def enrol(self, world, name, first_id):
        """Half live with a partner, and two partners in three take part too."""
        chat = join(world.chat(first_id, "Sam"), name)
        self.members.append(chat)
        self.answer(chat)
        for _ in range(10):
            chat.tap(SCALE[self.rating(chat) - 1])
        chat.say("/discover")
        self.convinced = any("💡" in chat.tap("▶").text for _ in range(10))
        if self.rng.random() < 0.5:
            partner = world.chat(first_id + 1, "Alex").say(link(chat)).tap("Join")
            if self.rng.random() < 2 / 3:
                self.members.append(self.answer(join(partner, name)))
        self.plan(chat)
        return self

    def plan(self, chat):
        chat.say("/plan").tap("Fill")
        for day in ("Tue", "Wed"):
            if self.rng.random() < 0.4:
                chat.say("/plan").tap(day).tap("Swap").tap("1. ")
                self.swaps += 1

    def live(self, day):
        if day >= self.quits:
            return
        for chat in self.members:
            self.answer(chat)
        chat = self.rng.choice(self.members)
        if day and day % 7 == 0:
            self.plan(chat)
        if self.rng.random() < self.keenness + PLANTED * self.convinced:
            score = self.rating(chat.say("/today").tap("Cooked it"))
            self.ratings[chat.id, self.title(chat)] = score
            self.answer(chat.tap(SCALE[score - 1]))
            self.cooked += 1

    def title(self, chat):
        text = chat.text
        return max((title for title in self.taste if title in text), key=len)

    def rating(self, chat):
        return min(max(round(self.rng.gauss(self.taste[self.title(chat)], 0.5)), 1), 5)

    def answer(self, chat):
        """Members of a household answer alike, by how keen it is."""
        while "Question" in chat.text:
            choices = [label for label in chat.labels if label not in _MENU]
            place = min(int(len(choices) * self.keenness / 0.6), len(choices) - 1)
            chat.tap(choices[place] if choices else "Skip")
        return chat


def live_through(world, study, count, seed=0, quitting=0.02):
    """From a Monday to the study's end. `quitting` is the daily chance of never coming back."""
    catalogue, rng = world.service.conversation.library.catalogue, Random(seed)
    population, homes, start = Population.of(catalogue), [], world.now
    for n in range(count):
        taste = dict(zip(catalogue.titles, population.diner(seed, n).taste.tolist(), strict=True))
        quits = rng.expovariate(quitting) if quitting else study.days
        home = Household(Random(rng.random()), taste, rng.uniform(0.1, 0.6), quits)
        homes.append(home.enrol(world, study.name, 2 * n + 1))
    evening = start.replace(hour=18)
    assert world.now < evening
    for day in range(study.days + 1):
        world.now = evening + timedelta(days=day)
        world.run(world.upkeep.remind())
        for home in homes:
            if day < study.days:
                home.live(day)
            elif day < home.quits:
                for chat in home.members:
                    home.answer(chat)
    return homes
