"""Which foods each word of refusal reaches, and how firmly.

A refusal that reaches nothing is loose. Nobody knows what it was about, so no food is then wanted.
"""

from dataclasses import replace

from core.language.clauses import Clauses, Stance
from core.language.limits import limits_named
from core.language.pieces import Piece
from core.language.roles import BREAKS, JOINS, REFUSALS, THINGS, Role

_NEGATED = {
    Role.ALLERGY: Role.FINE, Role.AVOID: Role.FINE, Role.FINE: Role.HARM, Role.LIKE: Role.AVOID,
    Role.EAT: Role.AVOID, Role.HAVE: Role.WITHOUT, Role.ASK: Role.WITHOUT,
    Role.HARM: Role.UNKNOWN, Role.WITHOUT: Role.UNKNOWN, Role.ONLY: Role.UNKNOWN,
}  # fmt: skip
_BEFORE_ITS_OBJECT = {Role.FILLER, Role.WITH, Role.HAVE, Role.EAT, Role.BE, Role.ALSO, Role.COLON}
_SUFFIXES = ("safe", "friendly", "less")  # after an allergen, each means “free”


def negate(pieces: list[Piece]) -> list[Piece]:
    """Fold “not” into the word that it denies: “not allowed” avoids, “not allergic” is fine."""
    pieces = list(pieces)
    for at, piece in enumerate(pieces):
        if at and piece.said in _SUFFIXES and _is_an_allergen(pieces[at - 1]):
            pieces[at] = replace(piece, role=Role.FREE)
        words = Clauses(pieces)
        if words.said(at) == "less" and _may_be_a_suffix(words, at):
            pieces[at] = replace(piece, role=Role.UNKNOWN)
        if piece.said == "keep" and _keeps_foods(words, at):
            pieces[at] = replace(piece, role=Role.FINE)
        if piece.role not in (Role.NOT, Role.CANNOT):
            continue
        to = words.skip(at + 1, {Role.FILLER, Role.BE})
        further = words.skip(to, {Role.FILLER, Role.HAVE})
        to = further if words.role(further) in (Role.ALLERGY, Role.HARM) else to
        role = _NEGATED.get(words.role(to))
        if piece.role is Role.CANNOT and words.role(to) is Role.HAVE:
            role = Role.AVOID
        if role:
            pieces[at], pieces[to] = (
                replace(piece, role=Role.BE),
                replace(pieces[to], role=role),
            )
        elif words.said(at + 1) in ("do", "drink"):
            pieces[at] = replace(piece, role=Role.AVOID)
            pieces[at + 1] = replace(pieces[at + 1], role=Role.FILLER)
    return pieces


def _may_be_a_suffix(words: Clauses, at: int) -> bool:
    """“Tomato less pasta” may refuse either."""
    is_between = words.role(at - 1) is Role.FOOD and words.names_a_dish(words.item(at + 1))
    return is_between and words.role(at) is Role.WITHOUT


def _keeps_foods(words: Clauses, at: int) -> bool:
    """“Avoid lamb, keep beef”, but not “keep beef, lamb and pork out”."""
    end = words.skip(at + 1 + (words.said(at + 1) == "the"), JOINS | {Role.FOOD})
    is_all = words.role(end) is Role.STOP and words.role(end - 1) is Role.FOOD
    return is_all and words.role(at - 1) in BREAKS


def _is_an_allergen(piece: Piece) -> bool:
    return piece.role is Role.FOOD and piece.is_allergen


def refuse(words: Clauses) -> None:
    for at, piece in enumerate(words.pieces):
        if piece.role in REFUSALS and not _reaches(words, at):
            words.loose.append(piece.role)


def _reaches(words: Clauses, at: int) -> bool:
    role = words.role(at)
    follows = words.role(at - 1) in THINGS and bool(limits_named(words.said(at - 1)))
    if role is Role.FREE or (role is Role.ALLERGY and follows and words.said(at + 1) != "to"):
        return _backwards(words, at, at - 1)
    end = words.skip(at - 1, {Role.FILLER, Role.BE, Role.PERSON, Role.ASK, Role.ALSO}, -1)
    is_said_of = words.role(end) in THINGS - {Role.UNKNOWN} and (
        end == at - 1 or words.is_subject(end + 1)
    )
    ends = words.role(words.skip(at + 1, {Role.FILLER, Role.PERSON, Role.ALSO})) in BREAKS
    if is_said_of and ends and words.said(at) == "gone off":  # spoilt, and not disliked
        return False
    if is_said_of and (ends or role is Role.HARM):
        return _backwards(words, at, end)
    start = words.skip(at + 1, _BEFORE_ITS_OBJECT)
    if role is Role.WITHOUT:  # “don't want to see any recipes with”
        start = words.skip(start, _BEFORE_ITS_OBJECT | {Role.ASK})
    between = {words.said(each) for each in range(at + 1, start)}
    if ends and (between & {"it", "them"} or _is_a_verdict(words, at)):
        return False
    if role is Role.HARM and not (
        "from" in between or words.roles(range(at, start)) & {Role.EAT, Role.WITH}
    ):
        return False
    if role is Role.ALLERGY and start == at + 1:
        return words.role(start) is Role.ALLERGY  # “allergic reaction”, but not “allergy syrup”
    return words.role(start) in THINGS and _forwards(words, at, start)


def _is_a_verdict(words: Clauses, cue: int) -> bool:
    """In “peanuts: no” and a new line, the refusal may be about either neighbour."""
    before = words.skip(cue - 1, {Role.FILLER}, -1)
    is_heading = words.role(cue) is not Role.NOT and words.said(cue).endswith("s")
    return words.role(before) is Role.COLON and words.role(before - 1) in THINGS and not is_heading


def _stance(words: Clauses, cue: int) -> Stance:
    role, clause = words.role(cue), words.clause(cue)
    roles = words.roles(clause)
    if role in (Role.AVOID, Role.ALLERGY, Role.HARM):
        if _is_doubted(words, cue):
            return Stance.UNCLEAR
        return Stance.LEFT_OUT if _is_passing(words, cue) else Stance.AVOIDED
    if words.said(words.skip(cue + 1, {Role.ALSO, Role.HAVE, Role.BE})) == "much":
        return Stance.UNCLEAR  # “never too much garlic”
    sentence = words.clause(cue, {Role.STOP})
    if role is Role.EXCEPT and any(at in words.stances for at in range(sentence.start, cue)):
        return Stance.UNCLEAR  # “no meat except chicken”
    if role is Role.WITHOUT and Role.AVOID in roles:
        return Stance.UNCLEAR  # “I can't eat pasta without cheese”
    return Stance.LEFT_OUT


def _is_doubted(words: Clauses, cue: int) -> bool:
    """Whether other words deny, date or soften what the refusal would state."""
    clause = words.clause(cue, BREAKS - {Role.OR})
    before, after = range(clause.start, cue), range(cue + 1, clause.stop)
    denials = {Role.HEDGE, Role.WITHOUT, Role.NOT, Role.FINE}
    if words.roles(before) & denials or {"was", "much"} & {*map(words.said, clause)}:
        return True
    if words.role(cue) is not Role.HARM and words.roles(after) & (denials - {Role.FINE}):
        return True
    if words.role(cue) is Role.ALLERGY and words.role(cue - 1) is Role.FOOD:  # “egg allergy gone”
        return words.said(cue + 1) == "gone" or Role.UNKNOWN in words.roles(after)
    is_general = {"who", "what", "how", "you"} & {*map(words.said, before)}  # “who doesn't love”
    is_order = words.role(cue) is Role.AVOID and words.said(cue) not in ("like", "love", "enjoy")
    return (
        bool(is_general) and not is_order and not words.roles(before) & {Role.PERSON, Role.PASSING}
    )


def _is_passing(words: Clauses, cue: int) -> bool:
    """An allergy outlasts “tonight”, but a guest's is not the household's."""
    passing = [at for at in words.clause(cue) if words.role(at) is Role.PASSING]
    return bool(passing) and (words.role(cue) is Role.AVOID or passing[0] < cue)


def _forwards(words: Clauses, cue: int, start: int) -> bool:
    """“No nuts, eggs or milk”: the list ends where something else is being said."""
    stance, item = _stance(words, cue), words.item(start)
    _settle(words, cue, item, stance, first=True)
    if words.role(cue) is not Role.ALLERGY and not any(limits_named(words.said(a)) for a in item):
        stance = Stance.UNCLEAR if stance is Stance.AVOIDED else stance  # “I hate washing, rice?”
    taken: list[range] = []
    while True:
        start = words.skip(item.stop, JOINS | {Role.FILLER, Role.ALSO})
        joins = words.roles(range(item.stop, start)) & JOINS
        if Role.OR in joins:
            start = words.skip(start, {Role.WITH, Role.FILLER})
        item = words.item(start)
        after = words.role(item.stop)
        if not (joins and item) or after in (Role.FREE, Role.ALLERGY):
            return True
        if words.is_subject(item.stop) or after in (Role.FINE, Role.LIKE):
            for earlier in taken:  # “no nuts, eggs and milk are fine”
                _settle(words, cue, earlier, Stance.UNCLEAR)
            return True
        goes_on = after in JOINS and words.role(words.skip(item.stop, JOINS)) is Role.FOOD
        avoidable = len(item) == 1 and limits_named(words.said(start))
        asks = after in (Role.ASK, Role.WITH) or (words.names_a_dish(item) and not avoidable)
        if asks and Role.OR not in joins and not goes_on:
            return True
        # “no nuts, chicken please”
        is_last = not goes_on and joins.isdisjoint({Role.AND, Role.OR})
        trails = after not in BREAKS | {Role.ALSO} or (words.names_a_dish(item) and not taken)
        is_odd = (
            is_last and trails and not (stance is Stance.LEFT_OUT and _all_allergens(words, item))
        )
        _settle(words, cue, item, Stance.UNCLEAR if is_odd else stance)
        taken.append(item)


def _settle(words: Clauses, cue: int, item: range, stance: Stance, *, first: bool = False) -> None:
    """One entry of a list. In “no egg pancakes” and “I hate dry chicken” it is more than a name."""
    named = [at for at in item if limits_named(words.said(at))]
    is_allergy = words.role(cue) is Role.ALLERGY
    if not named:
        # “no quick curry” would be odd, so what follows a keyword is the wish.
        named = list(item[:1] if words.role(item[0]) is Role.DISH else item)
    elif first and len(item) > 1 and stance is Stance.LEFT_OUT and words.names_a_dish(item[1:]):
        named = [at for at in named if at == named[0] or words.pieces[at].is_allergen]
    elif len(named) < len(item) or (len(item) > 1 and words.names_a_dish(item)):
        leads = words.role(item[0]) is Role.UNKNOWN or words.names_a_dish(item)
        if leads or (stance is Stance.AVOIDED and not is_allergy):
            stance = Stance.UNCLEAR
    for at in named:
        is_odd = len(named) == 2 and at != named[0] and not words.pieces[at].is_allergen
        words.stances[at] = Stance.UNCLEAR if is_odd else stance
        words.causes[at] = words.role(cue)


def _backwards(words: Clauses, cue: int, end: int) -> bool:
    """“Egg and nut free”, “milk and eggs make me ill”."""
    if words.role(end) not in THINGS - {Role.UNKNOWN}:
        return False
    stance, item = _stance(words, cue), words.item(end)
    is_suffix = end == cue - 1 and words.role(cue) in (Role.FREE, Role.ALLERGY)
    reached, listed = [end], not words.pieces[end].is_allergen
    if not is_suffix and len(item) > 1:
        reached, stance = list(item), Stance.UNCLEAR
    while True:
        at = words.skip(min(reached) - 1, JOINS, -1)
        joins = words.roles(range(at + 1, min(reached)))
        listed = listed or not joins.isdisjoint({Role.AND, Role.OR})
        if words.role(at) is not Role.FOOD or at in words.stances:
            break
        alone = len(words.item(at)) == 1 and not (is_suffix and words.pieces[at].is_dish)
        if not (words.pieces[at].is_allergen or (joins and alone and (listed or not is_suffix))):
            break
        reached.append(at)
    lead = words.role(words.skip(min(reached) - 1, {Role.FILLER, Role.ONLY}, -1))
    if lead is Role.NOT and is_suffix:  # “not gluten free”: that “not” has left it unclear
        stance = Stance.UNCLEAR
    for at in reached:
        # “I love prawns and nuts make me ill”, “chicken and gluten free”
        is_sought = lead in (Role.ASK, Role.LIKE, Role.FINE, Role.EAT) and not is_suffix
        is_odd = at != end and is_suffix and not words.pieces[at].is_allergen
        is_odd = is_odd and (stance is Stance.AVOIDED or lead in (Role.ASK, Role.LIKE))
        words.stances[at] = Stance.UNCLEAR if is_sought or is_odd else stance
        words.causes[at] = words.role(cue)
    return True


def _all_allergens(words: Clauses, item: range) -> bool:
    return all(words.pieces[at].is_allergen for at in item)
