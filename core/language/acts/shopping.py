"""The items of a request about the shopping list. They need not be food."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from core.language.acts.clause import Clause
from core.language.acts.marks import Kind, Mark
from core.language.pieces import pieces_of, tokens
from core.language.requests import Shopping
from core.language.riders import is_reason
from core.language.roles import REFUSALS
from core.language.tokens import words

# The words around items. Any other word is part of one.
_FRAME = frozenset(
    words(
        """a an the some any more extra my our your me us i im ive id ill we were weve well you it
        its them they theyre that this those these there here what whats which how many all
        everything anything something nothing item items thing things stuff is are was be been being
        am do does did dont doesnt didnt not no never longer isnt arent havent wont cant can could
        would will should shouldnt must may have has had got get gets getting gotta go goes gone
        going come comes came add added adding put putting stick pop write include included includes
        throw place chuck jot note buy buying bought purchase purchased pick picked grab grabbed
        order found find need needs needed want wanted like please thanks thank cheers hey hi oh ok
        okay also too and or plus then now just already still again yet currently actually really
        nearly almost totally completely out of off on onto to in into from at for with by up down
        back about as after list lists shopping grocery groceries run ran running low short left
        last used finished forget forgot remember remind let make sure ensure update remove removed
        delete deleted drop erase scrap take taken cut strike rid scratch clear empty wipe reset
        knock eliminate cancel tick ticked check checked cross crossed mark done sorted basket
        trolley cart anymore mistake home week weekend show open read send give see pull bring view
        display tell through where print know hear whether contain contains say look contents listed
        shop shops store supermarket sorry yes yep yeah right mind nvm lol new create start else
        other few couple gonna wanna lets while kindly help plenty enough loads lots morning earlier
        yesterday way one ones ditch lose skip someone somebody everyone nobody he she ate eaten
        drank finish ticking grabbing theres hasnt before tho though btw nah oops whoops wait bit
        soon asap trip next time dinners meals"""
    )
)
_ASIDES = frozenset({"if", "unless", "because", "since", "so", "but", "when", "cos", "as", "for"})
_SAID_OF = ("is", "are", "isnt", "arent", "still", "not", "remain", "remains", "stay", "stays")
_OF_THE_LIST = ("gone", "low", "finished", "empty", "needed", "running", "done", "bought", "list")
_WITHIN = ("of", "up")  # “tin of beans”, “washing up liquid”
_OTHER_LISTS = (
    r"to ?do|playlist|calendar|chores?|tasks?|reminders?|allerg\w+|dislikes?|avoid|banned"
)


def request(act: str, clause: Clause) -> Shopping | None:
    if clause.says(f"({_OTHER_LISTS}) list|my ({_OTHER_LISTS})(?! shopping)"):
        return None
    if act == "add" and clause.says("(keep|leave) .+ out"):
        return None
    items = _items(clause)
    if act == "show":
        is_check = clause.says("^(is|are|do|did|does|have|has)|if|whether")
        return Shopping(act, items if is_check else ())
    if not items and act == "remove" and clause.says("list"):
        is_all = not clause.says("item|that|it|this|last|row")
        return Shopping("clear" if is_all else act)
    if not items:
        return Shopping(act) if clause.says("list") and clause.says("item|something") else None
    return Shopping(act, items) if _is_plain(act, clause, items) else None


def _is_plain(act: str, clause: Clause, items: tuple[str, ...]) -> bool:
    """With no word for the list, “drop the fish” and “I need a curry” may be about dinner."""
    if clause.says("^no list"):
        return False
    if clause.says(r"list|shopping|grocer\w+|buy|bought|tick\w*|cross|trolley|basket"):
        return True
    if act != "add":
        is_beside_adding = re.search(r"\badd\b", clause.message.lower())  # “drop kale, add leeks”
        return bool(is_beside_adding) or any(map(clause.context.is_listed, items))
    pieces = list(pieces_of(tokens(" , ".join(items))))
    is_asking = clause.message.rstrip().endswith("?") and not clause.says("(can|could) (you|we)")
    is_wish = any(piece.is_dish for piece in pieces) and clause.says("(^|i )need (?!more)|get me")
    is_refusal = any(piece.role in REFUSALS for piece in pieces) and not clause.says("add|we")
    return not (
        is_asking or is_wish or is_refusal or clause.is_grave or clause.says("something|what can")
    )


def _items(clause: Clause) -> tuple[str, ...]:
    """Those of the first part that has any: the rest is a reason or a condition."""
    for is_aside, part in groupby(_less_reasons(clause), lambda mark: mark.said in _ASIDES):
        marks = list(part)
        inside = [_is_item(marks, at) for at in range(len(marks))]
        runs = [
            [mark for mark, _ in run]
            for is_item, run in groupby(zip(marks, inside, strict=True), lambda pair: pair[1])
            if is_item
        ]
        runs = [
            run
            for run in runs
            if any(m.kind in (Kind.WORD, Kind.FOOD) or m.said == "cups" for m in run)
        ]
        runs = [run for run in runs if not _is_no_item(clause, run)]
        if runs and not is_aside:
            return tuple(clause.typed(item) for run in runs for item in _apart(run))
    return ()


def _less_reasons(clause: Clause) -> list[Mark]:
    """“…, they make me ill” names nothing to buy. But in “no milk, add it” the reason does."""
    starts = [at for at, m in enumerate(clause.marks) if m.kind is Kind.JOINT or m.said in _ASIDES]
    first, *rest = (clause.marks[start:end] for start, end in pairwise([0, *starts, None]))
    later = [mark for part in rest if not _is_a_remark(clause, part) for mark in part]
    if not is_reason(clause.typed(first)) or first[-1].said.startswith(("list", "shop")):
        return [*first, *later]
    has_own = any(_is_item(later, at) for at in range(len(later)))
    is_referred_to = any(mark.said in ("it", "them") for mark in later)
    return later if has_own and not is_referred_to else list(clause.marks)


def _is_a_remark(clause: Clause, part: Sequence[Mark]) -> bool:
    """A reason, or something said of a food other than that it has run out: “egg still off”."""
    is_subject = any(
        mark.kind is Kind.FOOD and after.said in _SAID_OF for mark, after in pairwise(part)
    )
    is_of_the_list = any(mark.said in _OF_THE_LIST for mark in part)
    return (is_subject and not is_of_the_list) or is_reason(clause.typed(part))


def _is_item(marks: list[Mark], at: int) -> bool:
    mark = marks[at]
    if mark.said in _WITHIN and 0 < at < len(marks) - 1:
        return all(
            m.said not in _FRAME and m.kind is not Kind.JOINT for m in marks[at - 1 : at + 2 : 2]
        )
    return mark.kind not in (Kind.JOINT, Kind.DAY, Kind.NAME) and mark.said not in _FRAME


def _is_no_item(clause: Clause, run: list[Mark]) -> bool:
    """“From the market”, “in the fridge”, “the dog ate”, “be redone”."""
    is_subject = clause.after(run[-1]).split()[:1] in (["ate"], ["finished"], ["used"], ["wants"])
    is_place = clause.before(run[0], 1).strip() in ("at", "from", "in", "be")
    return run[-1].kind is Kind.WORD and (is_place or is_subject)


def _apart(run: list[Mark]) -> list[list[Mark]]:
    """Three foods in a row are a list that lacks its commas."""
    is_list = len(run) > 2 and all(mark.kind is Kind.FOOD for mark in run)
    return [[mark] for mark in run] if is_list else [run]
