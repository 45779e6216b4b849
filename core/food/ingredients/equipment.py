"""Kit in an ingredient list: `loaf tin` is no bread, and `meat thermometer` no meat."""

from core.food.text.words import STOP, word_set

EQUIPMENT = "equipment"  # its name in the food table

_KIT = word_set(
    """saucepan skillet wok griddle thermometer cooker oven blender processor
    cutter mould mold maker machine sieve strainer colander whisk spatula knife peeler grater mallet
    masher ricer tongs ramekin smoker scales funnel torch blowtorch mortar pestle
    mandoline baster scraper banneton liner stockpot frypan juicer zester microplane timer
    corkscrew opener skimmer dehydrator spiralizer toaster stove scissors
    shears cleaver trivet chopstick tweezers"""
)
# These may also be a food or a measure of one, so they are kit only after a word for their use.
_VESSELS = word_set(
    """pan tin dish tray sheet jar pot bowl bag rack stone pin board brush bottle press mixer
    grinder steamer fryer"""
)
_USES = word_set(
    """baking roasting mixing cooling cutting chopping rolling piping canning preserving mason glass
    sterilised sterilized ovenproof heatproof springform casserole bundt wire oven freezer ziploc
    ziplock plastic loaf cake muffin cupcake pie tart flan frying nonstick safe proof grill iron
    stand electric air serving gratin souffle ceramic metal steel clay earthenware enamel copper
    bottomed shallow lidded airtight resealable sealable tube tortilla crepe saute microwave"""
)
_PAIRS = {
    ("cooky", "sheet"), ("pizza", "stone"), ("pastry", "brush"), ("pastry", "bag"),
    ("garlic", "press"), ("jam", "jar"), ("soup", "pot"), ("sheet", "pan"), ("pizza", "pan"),
    ("sauce", "pan"), ("spice", "grinder"), ("coffee", "grinder"), ("meat", "grinder"),
    ("deep", "fryer"), ("bamboo", "steamer"), ("hand", "mixer"), ("inch", "pan"), ("large", "pan"),
}  # fmt: skip
_SHAPED_FOR = _USES | word_set(
    """meat candy sugar cookie biscuit pastry pizza bread pasta rice potato waffle crepe coffee
    spice cheese doughnut donut brownie pudding vegetable jam cream ice sauce bamboo garlic soup"""
)
_ENDS_A_NAME = word_set("or and for to with") | {STOP}
KIT_WORDS = _KIT | _VESSELS


def without_kit(stems: list[str]) -> tuple[list[str], bool]:
    """The words less those that name kit, and whether the line starts by naming some."""
    kept, first = list(stems), False
    for at, word in enumerate(stems):
        before, after = stems[at - 1] if at else "", stems[at + 1 : at + 2] or [STOP]
        vessel = word in _VESSELS and (before in _USES or (before, word) in _PAIRS)
        if (word in _KIT or vessel) and after[0] in _ENDS_A_NAME:
            start = at
            while start and stems[start - 1] in _SHAPED_FOR:
                start -= 1
            kept[start : at + 1] = ["pan"] * (at + 1 - start)
            first = first or _ENDS_A_NAME.isdisjoint([w for w in stems[:at] if w != STOP])
    return kept, first
