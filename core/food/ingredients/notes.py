"""Lines of an ingredient list that are no ingredient: a remark, or the name of a part."""

import re

from core.food.allergens.hints import is_a_hint
from core.food.ingredients.vocabulary import CUTS, harmless
from core.food.text.english import is_english
from core.food.text.names import foods_in
from core.food.text.words import STOP, word_set, words

_OPENS_A_REMARK = re.compile(
    r"\W*(?:note|tip|nb|ps|feel free|see|this|these|you|i|we|if|it"
    r"|(?:all|the) (?:amount|measure|quantit|recipe|number)\w*|makes|serves|yields?|adjust)\b",
    re.I,
)
_STANDS_FOR_FOOD = CUTS | word_set(
    "paste mix rub dip base shell wrap crust mixture powder liquid heart use add"
)
_PART = re.compile(
    r"\W*(?:the )?(?:(?:dry|wet|main|other|optional|additional|remaining) ingredients|ingredients"
    r"|toppings?|fillings?|glaze|sauce|marinade|dressing|garnish(?:es)?|assembly|base|coating"
    r"|to (?:serve|finish|garnish|assemble|decorate)|for (?:serving|garnish(?:ing)?|assembly)"
    r"|optional|equipment|tools|extras|streusel|crust|brine|rub|tempering|decoration)\W*",
    re.I,
)


def is_a_remark(text: str) -> bool:
    """`Feel free to vary these amounts`: a sentence of plain English that names no food."""
    if not _OPENS_A_REMARK.match(text) or foods_in(text):
        return False
    stems = [word for word in words(text) if word != STOP]
    others = [word for word in re.findall(r"[^\W\d_]+", text.lower()) if words(word)]
    others = [word for word in others if not harmless().issuperset(words(word))]
    plain = all(is_english(word) and not is_a_hint(word) for word in others)
    return plain and len(stems) > 2 and _STANDS_FOR_FOOD.isdisjoint(stems)


def names_a_part(text: str) -> bool:
    """`Topping` or `Dry ingredients`, with no colon to mark it as a heading."""
    return bool(_PART.fullmatch(text))
