"""The foods that a title or steps bring in, beyond those of the ingredient list.

Sources drop ingredients, so any food named counts unless there is a plain reason why not.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from core.food.lines import Line
from core.food.names import food_names
from core.food.table import Food, food_table
from core.food.words import STOP, word_set, words

# Not foods here, though an ingredient line may use them as names.
_NEVER = word_set(
    """mixture mix liquid juice fat grease seasoning filling topping garnish marinade glaze coating
    dough batter paste sauce base spread dip rub leftovers drippings dressing syrup brine starter
    colour color flavour flavor bone skin shell heart curd bell loaf sole spirit kernel scrap
    protein spray crust game round joint rock date plant"""
)
# Verbs, unless the words around make them nouns: `serve on toast`.
_MOSTLY_VERBS = word_set(
    "toast roll wrap mince chop roast crumble chip stuffing sandwich sponge tart"
)
# Nouns, unless the words around make them verbs: `cream the sugar`, `fish out`.
_MOSTLY_NOUNS = word_set("cream fish")
_BEFORE_NOUN = word_set("with on onto over the a some of hot warm buttered each your")
_BEFORE_VERB = word_set("and then to or gently carefully") | {STOP}
_AFTER_VERB = word_set("the them it out")
_KIT = word_set(
    """pan tin dish sheet tray rack cutter mould mold maker machine cooker iron stone peel brush board
    thermometer tester case liner bag scoop grater slicer spatula mallet press wheel blender hook
    plate weight stand paddle attachment grinder pot shape shaped like size sized consistency texture
    form seam lifter"""
)
_GREASES = word_set("butter oil flour lard ghee margarine")  # `butter pan` is an order, not a pan
_LIKENESS = word_set(
    "resemble resembles resembling like size consistency texture thickness similar"
)
_FILLER = word_set(
    "of a an the fine coarse very thick thin small large wet damp soft heavy whole rough"
)
# The last word of a listed name can stand for it: `the milk` after `coconut milk`.
_SHORT_FORMS = word_set(
    """milk cream noodle pasta flour meal tortilla yoghurt yogurt vinegar wine sausage mince nut bean
    cheese mayonnaise mayo chocolate wrapper wrap crumb breadcrumb pastry bread bun roll cracker
    biscuit cookie chip margarine stock broth bouillon cube steak fillet chop meat rib burger egg
    spaghetti macaroni vermicelli seed cake flake oil cereal curry ale beer soda custard pudding"""
)
_ALWAYS_SHORT = word_set("stock broth bouillon cube noodle nut seed bean oil vinegar steak fillet")
_BEFORE_MORE = word_set("with or some little extra more regular plain ordinary splash dash drop")
# What a recipe makes. Such a word, in the dish's own name, is no further ingredient.
_MADE = word_set(
    """cake cupcake pancake crepe waffle pastry pie tart bread flatbread roll bun biscuit cookie
    cracker muffin scone brownie doughnut donut dumpling noodle pasta pizza tortilla wrap pudding
    fritter crumble shortbread cornbread roti chapati naan pitta pita gnocchi bagel pretzel wafer
    burger patty meatball sausage steak gravy curry soup stew salad custard icing frosting
    fudge candy caramel toffee sweets granola muesli porridge cereal stock broth chips crisps
    jam jelly chutney pickle relish salsa falafel kebab taco"""
)
_ALWAYS_MADE = word_set(
    "cake pancake pie tart fritter patty burger meatball dumpling curry soup stew salad pudding"
)
_ACCOMPANIES = word_set("with on in over and")


@dataclass(frozen=True)
class _Context:
    lines: Sequence[Line]
    listed: frozenset[str]
    dish: frozenset[str]  # the words of the title that name the dish itself

    @cached_property
    def kinds(self) -> frozenset[str]:
        """All that the listed foods are kinds of."""
        table = food_table()
        return frozenset().union(*map(table.ancestors, self.listed))

    @cached_property
    def spoken(self) -> frozenset[str]:
        return frozenset().union(*(line.naming.words for line in self.lines))


def mentioned(
    title: list[str], texts: Sequence[str], lines: Sequence[Line], listed: frozenset[str]
) -> set[str]:
    """Names of the foods in the title's words and in `texts` that are not among `listed`."""
    stems = [STOP, *title, STOP, *words("\n".join(texts)), STOP]
    context = _Context(lines, listed, _dish_words(title))
    return {
        food.name
        for start, end, food in food_names().find(stems)
        if food and food.name not in listed and _counts(stems, start, end, food, context)
    }


def _dish_words(title: list[str]) -> frozenset[str]:
    """`pancakes` of `pancakes with ice cream`, and of `crêpes (thin pancakes)`."""
    own, beside = set(), False
    for word in title:
        beside = word != STOP and (beside or word in _ACCOMPANIES - {"and"})
        if not beside:
            own.add(word)
    return frozenset(own)


def _counts(stems: list[str], start: int, end: int, food: Food, context: _Context) -> bool:
    word, before, after = stems[end - 1], stems[start - 1], stems[end]
    if end - start == 1 and (word in _NEVER or _is_verb(word, before, after)):
        return False
    if (after in _KIT and word not in _GREASES) or after == "free" or _is_likeness(stems, start):
        return False
    if food.name in context.kinds and (word in _ALWAYS_SHORT or before not in _BEFORE_MORE):
        return False
    if word in _MADE and _is_made_here(word, stems, start, context):
        return False
    return not (end - start == 1 and _is_short_form(stems, start, context))


def _is_verb(word: str, before: str, after: str) -> bool:
    if word in _MOSTLY_VERBS:
        listed_last = before in ("or", "and") and after == STOP and word == "toast"
        return not (before in _BEFORE_NOUN or listed_last)
    return word in _MOSTLY_NOUNS and before in _BEFORE_VERB and after in _AFTER_VERB


def _is_likeness(stems: list[str], start: int) -> bool:
    """`resembles fine breadcrumbs`, `the size of a walnut`; but not `a cheese like cheddar`."""
    at = start - 1
    while stems[at] in _FILLER:
        at -= 1
    if stems[at] == "like":
        return stems[at - 1] in ("look", "feel", "is", "texture", "consistency", "shaped")
    return stems[at] in _LIKENESS and (stems[at].startswith("resembl") or stems[at + 1] == "of")


def _is_made_here(word: str, stems: list[str], start: int, context: _Context) -> bool:
    """Whether the word is the thing being cooked, which holds only what the list holds."""
    before = stems[start - 1]
    if before in ("with", "on", "or", "over"):
        return False
    if word in _ALWAYS_MADE and before in ("the", "each", "into"):
        return True
    return word in context.dish and _could_make(word, context)


def _could_make(word: str, context: _Context) -> bool:
    """`Garlic bread` with no flour in its list has lost its bread."""
    if word in _ALWAYS_MADE or not _needs_flour(word):
        return True
    return not context.spoken.isdisjoint(
        ("flour", "meal", "cornmeal", "starch", "masa", "semolina")
    )


def _needs_flour(word: str) -> bool:
    food = food_names().get([word])
    return food is not None and food.category == "grains"


def _is_short_form(stems: list[str], at: int, context: _Context) -> bool:
    word, before = stems[at], stems[at - 1]
    if word not in _SHORT_FORMS or word not in context.spoken:
        return False
    if word in _ALWAYS_SHORT:
        return True
    near = stems[max(at - 4, 0) : at] + stems[at + 1 : at + 5]  # `the coconut milk and the milk`
    another = before in _BEFORE_MORE or (before == "of" and stems[at - 2] in _BEFORE_MORE)
    return not another and word not in near
