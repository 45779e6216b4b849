"""What a line that is not understood may hold all the same.

Such a line already keeps its recipe from anyone with a limit. These guesses only make the
recipe's list of allergens fuller, for a person who opens it anyway.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from core.food.names import food_names
from core.food.phrases import Phrases
from core.food.words import words

# Dishes that hold each food, then its names in the languages that recipes most often come in.
_HOLDS = {
    "egg": """omelette, omelet, quiche, frittata, souffle, flan, mousse, carbonara, potato salad,
        tuna salad, chicken salad, caesar, fried rice, macaroon, pavlova, tiramisu, trifle, oeuf,
        ei, eier, eigelb, huevo, uovo, uova, ovo, jajka""",
    "milk": """quiche, gratin, scalloped, dauphinoise, chowder, bisque, korma, tikka, makhani,
        lassi, shake, milkshake, smoothie, latte, cappuccino, fool, mousse, flan, dip, spread,
        crumble, cobbler, carbonara, caesar, fondue, risotto, tiramisu, trifle, lactose, skim,
        treats, whip, split, beurre, lait, creme, fromage, milch, sahne, kase, melk, kaas, boter,
        leche, mantequilla, queso, nata, burro, panna, formaggio, leite, manteiga, queijo, mleko,
        maslo""",
    "wheat": """quiche, pie, tart, crumble, cobbler, mac, tabbouleh, patty, fritter, nugget,
        croquette, tempura, schnitzel, katsu, sandwich, pizza, pasty, straws, onion rings, corn dog,
        fish ball, bhaji, pakora, all purpose, self raising, self rising, triticale, tiramisu,
        trifle, farine, pain, mehl, brot, bloem, harina, farina, farinha, trigo, maka""",
    "mustard": "deviled, devilled, egg salad, potato salad, moutarde, senf, mostaza, senape",
    "anchovy": """caesar, puttanesca, nicoise, gentlemans relish, anchois, poisson, fisch, pescado,
        pesce""",
    "walnut": "waldorf, baklava, noix, nusse, nueces, noci",
    "almond": "korma, bakewell, amandine, amande, mandeln, almendra, mandorle",
    "peanut": """kung pao, pad thai, gado gado, cacahuete, erdnuss, erdnusse, arachide, pinda,
        amendoim""",
    "soya bean": "fried rice, stir fry, chow mein, okara, patty, soja",
    "celery": "waldorf, holy trinity, celeri, sellerie, apio, sedano",
    "prawn": "crevette, garnelen, gambas, camarones, gamberi",
    "wine": "campden, sulphite, sulfite, metabisulphite, metabisulfite, vin, wein, vino",
}
_LONGEST_WORD = 24


def hinted(stems: list[str], unknown: Iterable[str]) -> set[str]:
    """Foods with an allergen that the words suggest, or that unknown words start or end with."""
    found = {name for _, _, names in _hints().find(stems) for name in names}
    return found.union(*map(_within, unknown))


@lru_cache(maxsize=8192)
def respelt(word: str) -> tuple[str, ...]:
    """The food that a slip such as `tumeric` or `peanutbutter` may be, or else the word."""
    if not 6 <= len(word) <= _LONGEST_WORD:
        return (word,)
    names = food_names()
    for cut in range(3, len(word) - 2):
        halves = words(f"{word[:cut]} {word[cut:]}")
        if names.get(halves) or all(names.get([half]) for half in halves):
            return tuple(halves)
    near = _near_misses()
    return (next((near[key] for key in (word, *_shortened(word)) if key in near), word),)


@lru_cache(maxsize=8192)
def _within(word: str) -> tuple[str, ...]:
    sizes = range(4, min(len(word), _LONGEST_WORD))
    foods = [food_names().get([part]) for size in sizes for part in (word[:size], word[-size:])]
    return tuple(food.name for food in foods if food and food.allergens)


@cache
def _near_misses() -> dict[str, str]:
    """One-word names, also by each way of dropping a letter, so that a slip costs a few lookups."""
    names = [word for word in food_names().singles() if len(word) >= 6]
    return {short: name for name in names for short in _shortened(name)} | {n: n for n in names}


def _shortened(word: str) -> list[str]:
    return [word[:i] + word[i + 1 :] for i in range(1, len(word))]


@cache
def _hints() -> Phrases[list[str]]:
    holds: dict[str, list[str]] = {}
    for name, phrases in _HOLDS.items():
        for phrase in phrases.split(","):
            holds.setdefault(" ".join(phrase.split()), []).append(name)
    return Phrases(holds.items())
