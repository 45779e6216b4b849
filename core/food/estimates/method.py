"""What the steps ask of the cook: the equipment, and the ways of cooking."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.food.lines import Line
from core.recipe import EQUIPMENT

# Words of the steps or the title, by what they are a sign of.
_WORDS = {
    "hob": "skillet saucepan griddle stove stovetop hob burner flame sear steamer poach blanch",
    "simmer": "simmer simmering simmered braise",
    "boil": "boil",
    "fry": "fry frying saute sauté sautee frypan",
    "wok": "wok",
    "heat": "heat cook melt steam brown boiling warm fried cooking steamed",
    "oven": "oven",
    "bake": "bake",
    "roast": "roast roasting",
    "grill": "grill",
    "broil": "broil broiler",
    "barbecue": "barbecue bbq barbeque",
    "coals": "coals charcoal smoker",
    "microwave": "microwave",
    "deep": "deep",
    "fryer": "fryer",
    "blend": "blend",
    "blender": "blender processor liquidiser liquidise blitz whizz",
    "mixer": "mixer beaters",
    "slow": "cooker crock crockpot",
    "pressure cooker": "pressure",
    "freeze": "freeze freezer",
    "churn": "churn",
    "drain": "drain meanwhile separate another",
    "wait": "overnight hours night",
}
_SIGNS = {word.encode(): sign for sign, words in _WORDS.items() for word in words.split()}
_SIGN_WORDS = frozenset(_SIGNS)
_LETTERS = bytes(code if code > 127 or chr(code).isalpha() else ord(" ") for code in range(256))
_PLAIN = frozenset(EQUIPMENT) - {"oven", "grill", "barbecue"}
_ON_THE_HOB = frozenset(("simmer", "boil", "fry", "wok"))
_COLD = frozenset(("blender", "mixer"))
_BARBECUE = re.compile(
    r"(?:barbe[cq]ue|bbq)(?: for| over| until| to| grill)"
    r"|(?:on|light|heat) (?:the|a) (?:\w+ )?(?:barbe|bbq)"
)
_OUTDOORS = (
    "on the grill", "on grill", "on a grill", "grates", "outdoor", "preheat grill", "direct heat",
    "high heat",
)  # fmt: skip
_FLAMES = ("medium heat", "low heat", "high heat", "the heat", "from heat", "melt the")
_DEEP_OIL = 350  # grams
# What a dish is taken to need when it has no steps. Any other form needs the hob.
_USUAL = {
    **dict.fromkeys(("roast", "traybake", "pizza", "bread", "cake", "biscuits"), ("oven",)),
    **dict.fromkeys(("bake", "pie", "pastry"), ("hob", "oven")),
    **dict.fromkeys(("salad", "dip", "drink", "seasoning"), ()),
    "grill": ("barbecue",),
}


class Method(NamedTuple):
    steps: str  # their text, in lower case
    signs: frozenset[str]  # keys of `_WORDS`
    equipment: frozenset[str]

    @classmethod
    def of(cls, steps: str, lines: Sequence[Line] = ()) -> "Method":
        said = _SIGN_WORDS.intersection(steps.encode(errors="replace").translate(_LETTERS).split())
        signs = frozenset([_SIGNS[word] for word in said])
        equipment = _equipment(steps, signs)
        if "fry" in signs and "air fryer" not in equipment and any(map(_is_deep_oil, lines)):
            equipment |= {"deep fryer"}
        return cls(steps, signs, equipment)

    @property
    def grilled(self) -> bool:
        return "grill" in self.equipment or "barbecue" in self.equipment

    @property
    def heated(self) -> bool:
        return not self.equipment <= _COLD

    @property
    def stewed(self) -> bool:
        return "simmer" in self.signs or "slow cooker" in self.equipment

    @property
    def fried(self) -> bool:
        return "fry" in self.signs


def usual_equipment(title: str, form: str) -> frozenset[str]:
    """For a recipe with no steps: what its title says, else what its form mostly needs."""
    said = title.lower().replace("baked", "bake").replace("roasted", "bake")
    said = said.replace("instant pot", "pressure").replace("grilled", "grill")
    return Method.of(said).equipment - {"hob"} or frozenset(_USUAL.get(form, ("hob",)))


def _is_deep_oil(line: Line) -> bool:
    food = line.naming.food
    if not (food and food.name.endswith("oil")):
        return False
    return "deep" in line.naming.words or (line.ingredient.grams or 0) > _DEEP_OIL


def _equipment(steps: str, signs: frozenset[str]) -> frozenset[str]:
    def says(*phrases: str) -> bool:
        return any(map(steps.__contains__, phrases))

    needed = set(signs & _PLAIN)
    # A Dutch oven is a pot, and a roast may be only the meat.
    if (
        "bake" in signs
        or ("oven" in signs and steps.count("oven") > steps.count("dutch oven"))
        or ("roast" in signs and says("roast for", "roast at", "roasting tin", "roasting pan"))
    ):
        needed.add("oven")
    if "coals" in signs or ("barbecue" in signs and _BARBECUE.search(steps)):
        needed.add("barbecue")
    elif "grill" in signs and not says("under", "heat the grill to"):
        # What Americans call a grill is a barbecue.
        needed.add("hob" if says("grill pan") else "barbecue" if says(*_OUTDOORS) else "grill")
    elif "grill" in signs or "broil" in signs:
        needed.add("grill")
    if "fryer" in signs:
        needed.add("air fryer" if says("air fr", "air-fr") else "deep fryer")
    elif "deep" in signs and steps.count("deep fr") + says("deep-fr") > steps.count("frying pan"):
        needed.add("deep fryer")
    if (
        "blend" in signs
        and (not says("flour", "sugar") or says("smooth", "paste"))
        and "bake" not in signs
    ):
        needed.add("blender")
    if "slow" in signs and says("slow cooker", "slow-cooker", "crock"):
        needed.add("slow cooker")
    if ("air fryer" not in needed and not signs.isdisjoint(_ON_THE_HOB)) or (
        "heat" in signs and (needed <= _COLD or says(*_FLAMES))
    ):
        needed.add("hob")
    return frozenset(needed)
