"""Messages that mean something only after the one before."""

import re

from core.language.acts.choosing import filled, readings
from core.language.acts.clause import Clause
from core.language.requests import (
    Pick,
    Request,
)

_PLACES = """first|1st second|2nd third|3rd fourth|4th fifth|5th sixth|6th seventh|7th eighth|8th
    ninth|9th tenth|10th"""
_PICK = re.compile(
    r"(?:(?:show|open|me|i|ill|like|take|have|try|lets|see|go|with|for|the|ok) )*"
    r"(?:(?:number|no|option) (\d\d?)|(\w+?|\d+ \w\w))(?: (?:1|dish|recipe|option))?(?: please)?"
)
_REPEATED = ("plan.show", "plan.swap", "plan.out", "plan.remove", "plan.leftovers")


def follow_up(whole: Clause) -> Request | None:
    """“The second one”, “and for Friday?”, “and eggs”."""
    if picked := _PICK.fullmatch(whole.said.strip(" ,")):
        word = (picked[2] or "").replace(" ", "")
        places = {
            name: at for at, names in enumerate(_PLACES.split(), 1) for name in names.split("|")
        }
        if place := int(picked[1] or (places | {"last": -1}).get(word, 0)):
            return Pick(place)
    last = whole.context.last
    if last in _REPEATED and whole.says(
        r"^((and|what|how|about|for|on|same|also) )*DAY( too| as well)?$"
    ):
        return filled("plan.show" if whole.says("what|how") else last, whole, is_given=True)
    if last.startswith("list.") and last != "list.show" and whole.says("^(oh )?(and|also|plus)"):
        is_bare = readings(whole)[0].act in ("find", "unknown", last)
        is_plain = is_bare and not whole.is_grave and not whole.says("no|not|without|free")
        return filled(last, whole, is_given=True) if is_plain else None
    return None
