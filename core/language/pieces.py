"""A message cut into pieces: the foods, dishes and everyday phrases in it, and what is left."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise

from core.food.cuisine import CUISINES
from core.food.estimates.dishes import dishes
from core.food.estimates.origin import cuisine_named
from core.food.text.names import food_names, foods_in
from core.food.text.phrases import Phrases
from core.food.text.words import stem, word_set
from core.food.text.words import words as stems_of
from core.language.limits import meaning
from core.language.roles import PHRASES, PICTURES, THINGS, Role
from core.language.search import KEYWORDS, Term
from core.language.tokens import words

_LONGEST = 5  # words in a phrase
_MARKS = {",": Role.COMMA, "/": Role.OR, ":": Role.COLON, ".": Role.STOP}
_DIETS = """vegetarian, veggie, meatless, vegan, plant based, pescatarian, pescetarian, halal,
    kosher, teetotal, coeliac, celiac, gf, df, cmpa, muslim, hindu, veganuary"""
# The last words of foods that people ask for as a dish. They seldom avoid a form by its name.
_STAPLES = word_set("pasta noodle bread rice")
_FORMS = word_set(
    """spaghetti lasagne lasagna gnocchi ramen loaf roll bun cake cookie biscuit
    muffin cupcake pancake waffle pudding pastry curry soup sauce burger meatball dumpling pizza
    toast chips dal bolognese satay falafel granola flatbread fishcake teriyaki masala"""
)
_QUALIFIERS = word_set("free no non without vegan veggie vegetarian gf df halal")
_TIME = re.compile(r"\b(\d{1,3}|an|half an) ?-?(?:(m|mins?|minutes?)|h|hrs?|hours?)\b")
_SUFFIXED = re.compile(r"\b([a-z]{3,})(?:free|[-‐‑]?less)\b")
_REWRITES = [
    (re.compile(pattern, re.MULTILINE), plain)
    for pattern, plain in {
        r"['’‘`´]s\b(?<!let.s)": "",
        r"['’‘`´]ll\b": " will",
        r"['’‘`´](?=(t|m|re|ve|d|s)\b)": "",
        r"^[ \t]*(\d{1,2}[.)]|[a-h]\)|[-*•–])|(?<= )\d[.)](?= )": "\n",
        r"\b(w/o(ut)?|sans)\b|(?<= )-(?=[a-z])": " without ",
        r"\bw/": " with ",
        r"\b(my|his|her|their) (tongue|liver|heart|kidneys?)\b": "me",
        r"\b0(?= [a-z])": "no",
        r"\A\W*(yes|yeah|yep|yup)\b": "",
        r"\bstirfr": "stir fr",
        r"\b([gd])/f\b": r"\1f",
        r"\bveggies\b": "vegetables",
        r"\b(pure|lacto) veg\b|\bveg(?= (only|option|recipe|meal|food|dish))": "vegetarian",
        r"\b(nope|nah)\b|\A(no|none)(?= (all|everything)\b)": "no,",
        r"\bsoy(?= (vegan|vegetarian|cel\w+|al\w+gic|intolerant)[aeo]\b)": "im",  # Spanish
        r"&": " and ",
        r"[+()|]": ",",
        r"[;!?…]": ".",
        r"\n|\s-+\s|[–—=]": ":",
    }.items()
]


@dataclass(frozen=True)
class Piece:
    role: Role
    term: Term
    in_dish: bool = False  # part of a dish's name, as the fish of “fish and chips”
    slip: str = ""  # as it was typed, if it was mended

    @cached_property
    def said(self) -> str:
        return " ".join(self.term.words)

    @cached_property
    def is_dish(self) -> bool:
        is_food = self.role is Role.FOOD and stem(self.term.words[-1]) in _FORMS | _STAPLES
        return is_food or self.role is Role.DISH

    def as_typed(self) -> "Piece":
        """A mended word as the unknown one that was typed."""
        word = self.slip or self.said
        return Piece(Role.UNKNOWN, Term("word", word, (word,)))

    @property
    def is_form(self) -> bool:
        return stem(self.said) in _FORMS

    @property
    def is_borrowed(self) -> bool:
        """Whether it is a dish's name that also stands for a food: “lasagne” for its sheets."""
        stems = list(map(stem, self.term.words))
        is_dish = self.is_form or dishes().get(stems) is not None
        return self.term.kind == "food" and is_dish and stems != stems_of(self.term.value)

    @property
    def is_allergen(self) -> bool:
        """Whether this is what an allergen is called, as “dairy” is and “cheddar” is not."""
        return bool(meaning(self.said).allergens)


def tokens(text: str) -> list[str]:
    """The words of a message, with pictures spelt out and each mark as one of `, / : .`."""
    text = _TIME.sub(_as_one_token, text.lower())
    text = _SUFFIXED.sub(_as_free, text)
    if re.match(r"\W*[👍👎]", text) and "👎" in text:  # each thumb is about what follows it
        text = text.replace("👍", ". love ").replace("👎", ". no ")
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    found: list[str] = []
    for part in re.split(r"([,/:.\u2600-\u27bf\U0001f000-\U0001f3fa\U0001f400-\U0001faff])", text):
        if len(part) == 1 and unicodedata.category(part) == "So":
            found += _pictured(part, text)
        else:
            found += [part] if part in _MARKS else words(part)
    return [b for a, b in pairwise(["", *found]) if a != b or b not in _MARKS]


def pieces_of(typed: list[str]) -> Iterator[Piece]:
    """The longest phrase wins, so “sweet potato” is a food and “low fat” is not."""
    stems = list(map(stem, typed))
    in_dish = {
        at: end - start for start, end, _ in dishes().find(stems) for at in range(start, end)
    }
    at = 0
    while at < len(typed):
        ends = range(min(at + _LONGEST, len(typed)), at, -1)
        spans = (slice(at, end) for end in ends if _MARKS.keys().isdisjoint(typed[at:end]))
        known = (_known(tuple(typed[span]), stems[span]) for span in spans)
        piece = next(filter(None, known), None) or _single(typed[at], at in in_dish)
        if in_dish.get(at, 0) > 1:
            role = piece.role if piece.role in (*THINGS, Role.DIET) else Role.FILLER
            piece = replace(piece, role=role, in_dish=True)
        yield piece
        at += len(piece.term.words)


def _known(said: tuple[str, ...], stems: list[str]) -> Piece | None:
    name = " ".join(said)
    role, kind, value = _phrases().get(stems) or (None, "word", name)
    if role not in (None, Role.DETAIL):
        return Piece(role, Term(kind, value or name, said))
    food = food_names().get(stems)
    # “Gluten-free pasta” asks for no gluten, and “nuts milk” is a list that lacks its comma.
    listed = len(said) > 1 and said[0].endswith("s") and meaning(said[0]).allergens
    if food and not listed and _QUALIFIERS.isdisjoint(stems):
        return Piece(Role.FOOD, Term("food", food.name, said))
    if role or meaning(name):
        return Piece(role or Role.FOOD, Term("word", name, said))
    return None


def _single(word: str, is_dish: bool) -> Piece:
    term = Term("word", word, (word,))
    if time := re.fullmatch(r"([0-9]{1,5})min", word):
        return Piece(Role.DISH, term._replace(kind="minutes", value=time[1]))
    if word in _MARKS or re.fullmatch(r"[0-9]+(k?g|lb|oz|ml)?", word):
        return Piece(_MARKS.get(word, Role.FILLER), term)
    if cuisine := cuisine_named(word):  # “Persian” and “Iran” are both Iranian
        return Piece(Role.DISH, term._replace(kind="cuisine", value=cuisine))
    return Piece(Role.DISH if is_dish else Role.UNKNOWN, term)


def _pictured(picture: str, text: str) -> list[str]:
    """A picture that is not known stays, as a word that is not understood."""
    if picture in PICTURES:
        return tokens(PICTURES[picture])
    foods = foods_in(picture)
    name = unicodedata.name(picture).lower().split()[-1]  # “slice of pizza”
    if not foods and (name in _FORMS or any(dishes().find([stem(name)]))):
        return [] if name in text else [name]
    return [*words(foods[0]), ","] if foods else [picture]


def _as_free(found: re.Match[str]) -> str:
    """“Tomato-less” and “eggfree” are two words, and “bone-less” is one."""
    joined = "".join(words(found[0]))
    if _phrases().get([stem(joined)]):
        return joined
    return f"{found[1]} free" if meaning(found[1]) or food_names().get([stem(found[1])]) else joined


def _as_one_token(time: re.Match[str]) -> str:
    count = {"an": 1, "half an": 0.5}.get(time[1]) or int(time[1])
    return f" {int(count * (1 if time[2] else 60))}min "


@cache
def _phrases() -> Phrases[tuple[Role, str, str]]:
    """Each phrase's role, with the kind and value of its term where it is a keyword."""
    listed = [(phrases, (role, "word", "")) for role, phrases in PHRASES.items()]
    listed += [(name, (Role.DISH, "cuisine", cuisine_named(name) or name)) for name in CUISINES]
    for kind, values in KEYWORDS.items():
        listed += [(phrases, (Role.DISH, kind, value)) for value, phrases in values.items()]
    listed.append((_DIETS, (Role.DIET, "word", "")))
    return Phrases((phrase, means) for phrases, means in listed for phrase in phrases.split(","))
