"""What a search can ask for."""

from dataclasses import dataclass, field
from typing import NamedTuple

from core.limits import Limits
from core.recipe import COURSES, EQUIPMENT, REGIONS

MAX_TERMS = 12
QUICK = 30  # minutes

# kind → value → the ways to ask for it
KEYWORDS = {
    "minutes": {str(QUICK): "quick, quicker, fast, faster, speedy, quickly, in a hurry",
                "45": "weeknight"},
    "course": {course: course for course in COURSES} | {
        "main": "main, main course, main dish, dinner, supper, lunch, for tea",
        "side": "side, side dish",
        "starter": "starter, appetiser, appetizer",
        "breakfast": "breakfast, brunch",
        "dessert": "dessert, sweets",
        "drink": "drink, beverage",
    },
    "region": {region: region for region in REGIONS} | {
        "Africa": "africa, african",
        "Asia": "asia, asian",
        "Europe": "europe, european",
        "Middle East": "middle east, middle eastern",
        "North America": "north america, north american",
        "South America": "south america, south american, latin american",
    },
    "quality": {
        "spicy": "spicy, spicier, fiery",
        "mild": "mild, milder",
        "sweet": "sweet",
        "sour": "sour, tangy",
        "easy": "easy, easier, simple, simpler",
        "light": "light, lighter, healthy, healthier, low calorie, low cal",
        "low fat": "low fat, fat free",
        "low carb": "low carb, keto",
        "low salt": "low salt, low sodium",
        "high protein": "high protein",
        "high fibre": "high fibre, high fiber",
        "cheap": "cheap, cheaper, budget, affordable, inexpensive, low cost, thrifty, economical",
    },
    "trait": {
        "child_friendly": """kid friendly, child friendly, family friendly, toddler friendly,
            for kids, for children, kids will eat, kids will like, fussy eater""",
        "freezes": "freezes, freeze, freezable, freezer friendly, for the freezer, batch cook",
        "reheats": "reheats, reheat, reheatable",
        "one_pot": "one pot, one pan",
        "no_cook": "no cook, no cooking, without cooking",
        "make_ahead": "make ahead, in advance, meal prep",
        "special": "special, impressive, posh, elegant, celebration, dinner party, romantic",
        "comforting": "comforting, comfort, cosy, cozy, hearty",
        "hot_weather": "hot day, hot weather, summery, refreshing, heatwave",
        "cold_weather": "cold day, cold night, cold weather, wintry, warming, rainy",
    },
    "equipment": {name: name for name in EQUIPMENT if name not in ("grill", "barbecue")} | {
        "hob": "hob, stove, stovetop",
        "air fryer": "air fryer, airfryer",
        "slow cooker": "slow cooker, crockpot, crock pot",
        "pressure cooker": "pressure cooker, instant pot",
    },
}  # fmt: skip
_WIDER_CUISINES = {
    "British": ("English", "Scottish", "Welsh"),
    "Scandinavian": ("Swedish", "Norwegian", "Danish"),
    "North African": ("Moroccan", "Algerian", "Tunisian", "Libyan", "Egyptian"),
    "West African": ("Nigerian", "Ghanaian", "Senegalese", "Ivorian", "Gambian", "Malian"),
    "East African": ("Kenyan", "Ethiopian", "Eritrean", "Somali", "Tanzanian", "Ugandan"),
}


class Term(NamedTuple):
    kind: str  # word, food, cuisine, or one of KEYWORDS
    value: str
    words: tuple[str, ...]  # as typed, with slips mended

    @property
    def label(self) -> str:
        return (
            " ".join(self.words).removeprefix("for " * (self.kind != "trait"))
            if self.kind in ("food", "course", "trait")
            else self.value
        )


@dataclass(frozen=True)
class Query:
    """Terms rank the recipes; the rest rules recipes out."""

    terms: tuple[Term, ...] = ()
    unwanted: tuple[Term, ...] = ()  # "not Italian"
    minutes: int | None = None
    limits: Limits = field(default_factory=Limits)
    labels: tuple[str, ...] = ()  # the limits and the unwanted, in words
    on_hand: bool = False  # a list of foods to use up
    title: tuple[str, ...] = ()  # every word, for a recipe that is called just that

    def __bool__(self) -> bool:
        return bool(self.terms or self.labels or self.minutes is not None)


def cuisines(name: str) -> tuple[str, ...]:
    """A cuisine and those that it covers."""
    return name, *_WIDER_CUISINES.get(name, ())
