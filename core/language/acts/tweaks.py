"""Which critiques a clause asks for: “less spicy and with beef” is `spicy-` and `with beef+`."""

import re

from core.explore.critique import Critique
from core.food.table import food_table
from core.food.text.words import word_set
from core.language import reader
from core.language.acts.clause import Clause
from core.language.acts.marks import Kind, Mark
from core.language.mending import cut
from core.language.pieces import pieces_of, tokens
from core.language.requests import NoCookbook, Tweak
from core.language.roles import REFUSALS, Role
from core.recipe import PROTEINS

# Words that ask for one critique however they are put.
_PLAIN = {
    "spicy-": r"milder|gentler|blow \w+( \w+)? head|burn \w+|cant (handle|take)",
    "spicy+": r"spicier|hotter|bland|tame|(spice|heat|kick|fire) (it|this|things) up|oomph|punch",
    "minutes-": r"quick\w*|fast\w*|speed\w*|long|ages|forever|hurry|rush|slow|sooner|shorter"
    "|MINUTES|(?<!last )(?<!this )(?<!next )time",
    "price-": r"cheap\w*|expensive|pric\w+|cost\w*|budget|afford\w*|wallet|dear|money|skint|broke"
    "|inexpensive|economical",
    "effort-": r"simpl\w+|eas(y|ier)(?! on)|complicated|complex|fiddly|faff\w*|effort|work"
    r"|steps|hard|difficult|involved|beginner|fuss\w*|hassle|basic"
    "|washing up|ingredients|lazy|bothered",
    "calories-": r"light\w*(?! on)|health\w+|heavy|rich|calori\w+|cals?|kcal|fattening|weight"
    r"|lean\w*|diet|stodgy|slimm\w+",
    "vegetarian+": r"veg|veggie|vegetarian|meatless|meat ?free"
    "|(no|without|lose|drop|skip|hold|out|minus|ditch|remove) (the |any )?meat|meat out",
    "child_friendly+": r"\w*kids?|\w*child\w*|toddlers?|little ones?|years? olds?|family friendly"
    "|fussy|picky",
    "main_protein!": r"(different|another|other|change|swap|switch|new) (the |kind of |up the )?"
    "(protein|meat)",
    "sweet+": "sweeter",
    "sour+": "tangier|zestier|sharper",
}
# Words for a measure that can go either way, and the way that the word alone asks for.
_DEGREES = {
    "spicy": (r"spicy|spices?|spiciness|hot|heat|chill?i\w*|kick|fiery|fire", "+"),
    "sweet": (r"sweet|sweetness|sugar|sugary", "+"),
    "sodium": (r"salt|salty|sodium|saltiness", "-"),
    "protein": (r"protein", "+"),
    "fat": (r"fat|fatty|greasy|oily", "-"),
    "carbohydrate": (r"carbs?|carbohydrates?", "-"),
    "fibre": (r"fibre|fiber", "+"),
    "sour": (r"sour|tangy", "+"),
}
_LESS = re.compile(
    r"\b(less|too|not|no|without|fewer|low|lower|reduced?|cut|down|easy|back|half|isnt|dont|wont"
    r"|cant|hold|drop|lose|watching|light|bit much|off|wimp|nothing|never)\b"
)
_MORE = re.compile(r"\b(more|extra|enough|up|higher)\b")
_ENOUGH = re.compile(r"\benough\b")
_PARTS = re.compile(r" (?:,|and|but|plus) ")
_BRINGS = word_set("got sub with use using try for to about prefer have it do in")
# Words of changing, which the rules for limits do not know.
_SWAPPING = word_set(
    """instead swap switch change sub same rather possible work turn similar version one but kick
    hotter more bit replace"""
)
_MEASURE_WORDS = re.compile(
    "|".join([*(words for words, _ in _DEGREES.values()), "meat|veg|veggie"])
)


def request(act: str, clause: Clause) -> Tweak | None:
    """None if the clause speaks of a food in a way that no critique answers."""
    like = None
    if (named := clause.says("like (?!this|that|it|some)(.+?) (,|but|only)")) and clause.of(
        Kind.FOOD
    ):
        like = reader.query_of(named[1], clause.context.cookbook)
        joint = next(mark for mark in clause.marks if mark.said == named[2])
        clause = Clause(
            clause.message, [m for m in clause.marks if m.start > joint.start], clause.context
        )
    elif not clause.context.dish:
        return None
    keys = [key for key, words in _PLAIN.items() if clause.says(words)]
    keys += [key for part in _PARTS.split(clause.shape) for key in _degrees(part, clause.shape)]
    if clause.says("mild"):
        keys.append("spicy+" if clause.says("too mild") else "spicy-")
    if "spicy+" in keys and (clause.is_grave or clause.says(r"\w+s me")):
        return None  # “chilli destroys me”
    foods = [mark for mark in clause.of(Kind.FOOD) if not _MEASURE_WORDS.fullmatch(mark.said)]
    if (changes := _foods(clause, foods)) is None or clause.says("vegan|halal|kosher|pesc\\w+"):
        return None
    if changes or "vegetarian+" in keys or "main_protein!" in keys:
        keys = [key for key in keys if not (key == "protein+" and not clause.says("more|high\\w*"))]
        keys = [key for key in keys if key != "main_protein!" or not changes]
    by_measure = {key[:-1]: key for key in reversed([*keys, *changes])}
    if "vegetarian" in by_measure:
        by_measure.pop("main_protein", None)
    is_alike = like or clause.says("like (this|that|it)|similar")
    return Tweak(tuple(reversed(by_measure.values())), like) if by_measure or is_alike else None


def is_protein(food: str | None) -> bool:
    if food is None:
        return False
    return food_table()[food].category in PROTEINS or food in ("paneer", "halloumi", "tofu")


def _degrees(part: str, whole: str) -> list[str]:
    """The way is given beside the measure, or else somewhere in the clause."""
    way = part if _LESS.search(part) or _MORE.search(part) or " and " in whole else whole
    is_less = bool(_LESS.search(way)) and not _ENOUGH.search(way)
    is_more = not is_less and bool(_MORE.search(way))
    return [
        measure + ("-" if is_less else "+" if is_more else alone)
        for measure, (words, alone) in _DEGREES.items()
        if re.search(rf"\b({words})\b", part)
    ]


def _foods(clause: Clause, foods: list[Mark]) -> list[str] | None:
    """A food may be brought in, or be the dish's own protein, which is then to go."""
    dish, wanted, leaving = clause.context.dish, [], []
    pieces = cut(clause.text, NoCookbook())
    named = (piece.said for piece in pieces if piece.role is Role.FOOD)
    seen = word_set(" ".join(mark.said for mark in foods))
    if any(not _MEASURE_WORDS.search(said) and seen.isdisjoint(word_set(said)) for said in named):
        return None  # “eggless”
    for mark in foods:
        before, after = clause.before(mark), clause.after(mark)
        is_own = dish and mark.value and food_table()[mark.value].category == dish.category
        if dish and mark.said in dish.title.lower() and not (is_own and is_protein(mark.value)):
            if _LESS.search(before):
                return None
        elif (
            is_own
            and is_protein(mark.value)
            and mark.said in f"{dish and dish.title} {dish and dish.category}".lower()
        ):
            leaving += [] if re.search(r" (keep|still|same|with) $", before) else [mark]
        elif not mark.value or _LESS.search(clause.before(mark, 2)) or before.endswith(" of "):
            return None
        elif _BRINGS.intersection(before.split()[-1:]) or re.match(
            " (instead|version|rather|please|1|would|maybe|, not|not) ", after
        ):
            wanted.append(mark.value)
        else:
            return None
    if wanted:
        is_plain = len(wanted) == 1 and _is_a_plain_wish(clause, leaving)
        return [Critique.wanting(wanted[0]).key] if is_plain else None
    return ["main_protein!"] if leaving else []


def _is_a_plain_wish(clause: Clause, leaving: list[Mark]) -> bool:
    """As in a search, a food is brought in only if no other word could be turning it down."""
    said = clause.said
    for mark in leaving:
        said = re.sub(
            rf"(instead of|rather than|in place of|not|no) (the )?{mark.said}\b", "", said
        )
    measured = "|".join(words for words, _ in _DEGREES.values())
    said = re.sub(
        rf"\b((less|not so|not as|too|no) ({measured})|{'|'.join(_PLAIN.values())})\b", "", said
    )
    doubtful = {*REFUSALS, Role.UNKNOWN, Role.HEDGE, Role.FINE}
    words = (piece.said for piece in pieces_of(tokens(said)) if piece.role in doubtful)
    return word_set(" ".join(words)) <= _SWAPPING and not clause.says("anything|recipes")
