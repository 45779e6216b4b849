"""Writes core/food/text/english.txt, given the folder of WordNet 3.0's database files.

A word is kept if WordNet's own definitions use it, none of its senses is a food, and its commonest
is no animal, plant or substance, and is not defined by way of a food that anybody avoids.
"""

import re
import sys
import textwrap
from collections import defaultdict
from pathlib import Path

from core.food.table import food_table
from core.food.text.english import FILE, bases
from core.food.text.names import foods_in

FOODS, EDIBLE = "13", {"05", "20", "27"}  # WordNet's files: foods; animals, plants and substances
ADDS_A_FOOD = re.compile(r"\b(?:sauce|seasoning|flavou?r\w*|marinade|coat\w*|cooked|dish)\b")
ALSO_ADD = """
    load smother dress dirty drunken sloppy devil supreme royal deluxe crust encrust enrobe pot jug
    frost lace spike fill stuff cream nut enrich fortify sandwich blacken jerk pull tipsy
    boozy glaze dredge dip bathe drown swim
"""


def is_about_food(kind, lexicon, gloss, first):
    """A food in any sense counts; anything else only in the word's commonest one."""
    if lexicon == FOODS or not first:
        return lexicon == FOODS
    definition = gloss.split('"')[0]
    foods = [food_table()[name] for name in foods_in(definition)]
    avoided = any(not f.vague and (f.allergens or "vegan" not in f.diets) for f in foods)
    return lexicon in EDIBLE or (kind != "noun" and (avoided or ADDS_A_FOOD.search(definition)))


def rows(name):
    return Path(sys.argv[1], name).read_text(encoding="utf-8").splitlines()


def senses():
    """(word, part of speech, lexicographer's file, gloss, whether it is the commonest sense)."""
    for kind in ("noun", "verb", "adj", "adv"):
        index = [row.split() for row in rows(f"index.{kind}") if row[0] != " "]
        commonest = {fields[0]: fields[-int(fields[2])] for fields in index}
        for row in (row for row in rows(f"data.{kind}") if row[0] != " "):
            fields, gloss = row.split(), row.partition("|")[2]
            for word in (w.partition("(")[0] for w in fields[4 : 4 + 2 * int(fields[3], 16) : 2]):
                yield word, kind, fields[1], gloss, commonest[word.lower()] == fields[0]


def main():
    kinds, edible, glosses = defaultdict(set), set(ALSO_ADD.split()), set()
    for word, kind, lexicon, gloss, first in senses():
        kinds[word].add(kind)
        glosses.add(gloss)
        if is_about_food(kind, lexicon, gloss, first):
            edible.add(word.lower())
    used = set().union(*map(bases, set(re.findall("[a-z]+", " ".join(glosses)))))
    words = [word for word in sorted(used & kinds.keys()) if re.fullmatch("[a-z]{3,}", word)]
    words = [word for word in words if edible.isdisjoint(bases(word))]
    nouns = [word for word in words if "noun" in kinds[word] and "adj" not in kinds[word]]
    others = sorted(set(words) - set(nouns))
    kept = set(words)
    look_alikes = sorted(w for w in edible if w.isalpha() and not kept.isdisjoint(bases(w)))
    notice = [row.lstrip(" 0123456789").strip() for row in rows("data.adv") if row[0] == " "]
    head = "\n".join(f"# {line}".strip() for line in ("From WordNet 3.0.", "", *notice))
    parts = (head, *(textwrap.fill(" ".join(part), 100) for part in (nouns, others, look_alikes)))
    FILE.write_text("\n\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
