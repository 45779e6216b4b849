"""How a message stands to each thing in it. A food is unclear unless the words say otherwise."""

from core.food.text.words import stem
from core.language.clauses import Clauses, Stance
from core.language.lasting import doubt_limits, follows_an_answer, make_lasting
from core.language.pieces import Piece
from core.language.refusals import negate, refuse
from core.language.requests import DIET_QUESTIONS, Asked
from core.language.roles import BREAKS, GRAVE, JOINS, THINGS, Role

_SELDOM_SOUGHT = ("gluten", "lactose", "dairy", "sulphites", "sulfites", "lupin", "casein")
_APPROVING = {Role.LIKE, Role.FINE, Role.EAT}
_ASKING = {Role.ASK, Role.LIKE}


def settle(pieces: list[Piece], asked: Asked) -> Clauses:
    words = Clauses(negate(pieces))
    refuse(words)
    for at in words.places(Role.DIET):
        _diet(words, at)
    refused = dict(words.stances)
    is_wary = bool(refused) or bool(words.places(Role.FINE, Role.ALSO))
    for at, piece in enumerate(words.pieces):
        if piece.role in THINGS and at not in refused:
            if asked in DIET_QUESTIONS:
                words.stances[at] = _as_an_answer(words, at, refused)
            else:
                words.stances[at] = _unprompted(words, at, refused, is_wary, asked)
    _doubt_wishes(words, refused)
    make_lasting(words, asked)
    doubt_limits(words, asked)
    return words


def _diet(words: Clauses, at: int) -> None:
    before = words.skip(at - 1, {Role.FILLER, Role.BE}, -1)
    if words.role(before) is Role.NOT:
        words.stances[at] = Stance.FINE
        words.stances.update(dict.fromkeys(words.item(at + 1), Stance.UNCLEAR))  # “no vegan butter”
        if Role.NOT in words.loose:
            words.loose.remove(Role.NOT)
    else:
        words.stances[at], words.causes[at] = Stance.LEFT_OUT, Role.DIET


def _lead(words: Clauses, at: int, refused: dict[int, Stance]) -> Role:
    """The role of the word that brings in the list which holds this place."""
    passed = THINGS | JOINS | {Role.FILLER, Role.ONLY, Role.WITH, Role.BE, Role.ALSO}
    start = words.skip(at, passed, -1)
    if any(each in refused for each in range(start, at)):
        return Role.STOP
    if words.role(start) in (Role.EAT, Role.HAVE):  # “want to eat”
        earlier = words.role(words.skip(start - 1, {Role.FILLER}, -1))
        return earlier if earlier in _ASKING else words.role(start)
    return words.role(start)


def _verdict(words: Clauses, at: int) -> Stance | None:
    """What is said of a food that heads its clause, as in “eggs are fine”."""
    end = words.skip(at, THINGS | {Role.AND, Role.OR})
    if words.role(end - 1) in JOINS:
        return None
    if words.role(words.skip(end, {Role.FILLER})) is Role.FINE:
        return Stance.FINE
    if words.said(end) == "yes":
        return Stance.WANTED
    if not words.is_subject(end):
        return None
    said = words.roles(range(end + (words.role(end) is Role.ASK), words.clause(end).stop))
    if Role.FINE in said:
        return Stance.FINE
    asking = {Role.LIKE} if words.causes else _ASKING
    return Stance.WANTED if said & asking else Stance.UNCLEAR


def _unprompted(
    words: Clauses, at: int, refused: dict[int, Stance], is_wary: bool, asked: Asked
) -> Stance:
    piece, item, lead = words.pieces[at], words.item(at), _lead(words, at, refused)
    if piece.role is not Role.FOOD or piece.is_form:
        return Stance.WANTED
    if verdict := _verdict(words, at):
        return verdict
    if piece.said in _SELDOM_SOUGHT:
        return Stance.UNCLEAR
    if lead in _ASKING:
        return Stance.WANTED
    if lead in (Role.EAT, Role.FINE):
        is_set_apart = Role.ONLY in words.roles(words.clause(at))  # “not fish, just shellfish”
        return Stance.FINE if is_wary and not is_set_apart else Stance.UNCLEAR
    clause = words.clause(at, BREAKS - {Role.AND, Role.OR})
    earlier = [words.causes.get(each) for each in range(clause.start, item.start)]
    if any(cause not in (None, Role.FREE, Role.DIET) for cause in earlier):
        return Stance.UNCLEAR  # “no desserts with nuts”
    roles = words.roles(clause)
    if is_wary and words.role(clause.start) is Role.OR:
        return Stance.UNCLEAR  # “No nuts. Or egg dishes.”
    if words.names_a_dish(clause) or roles & {Role.ASK, Role.FREE, Role.DIET}:
        return Stance.WANTED
    if lead is Role.PERSON:
        return Stance.UNCLEAR  # “my son: peanuts”
    adds = words.role(0) is Role.AND or Role.ALSO in words.roles(range(len(words.pieces)))
    if lead is Role.HAVE or Role.PASSING in roles:
        return Stance.UNCLEAR if Role.ALSO in roles and refused else Stance.WANTED
    if adds or (asked is Asked.NOTED and len(item) == 1 and not refused and _may_go_on(words)):
        return Stance.UNCLEAR
    comes_first = bool(refused) and at < min(refused)
    return Stance.WANTED if comes_first or not is_wary else Stance.UNCLEAR


def _may_go_on(words: Clauses) -> bool:
    """After a limit, “sesame” may be the next one, but “chicken, rice, leek” is what they have."""
    foods = [piece for piece in words.pieces if piece.role is Role.FOOD]
    return len(foods) < 3 or any(piece.is_allergen for piece in foods)


def _as_an_answer(words: Clauses, at: int, refused: dict[int, Stance]) -> Stance:
    """Under “Anything you don't eat?”, whatever is named is a limit unless more is said."""
    item, lead, verdict = words.item(at), _lead(words, at, refused), _verdict(words, at)
    if verdict in (Stance.FINE, Stance.WANTED) or lead in _APPROVING:
        is_near = verdict or lead in words.roles(words.clause(at, {Role.STOP, Role.COMMA}))
        return Stance.FINE if is_near and len(item) == 1 else Stance.UNCLEAR
    clause = words.clause(at)
    if words.role(item.stop) is Role.ASK and verdict is None:
        return Stance.WANTED
    if lead is Role.ASK:
        is_sought = words.names_a_dish(item) or words.role(at) is not Role.FOOD
        return Stance.WANTED if is_sought else Stance.UNCLEAR
    if any(words.pieces[each].term.kind == "minutes" for each in clause):
        return Stance.WANTED
    if words.role(item.start - 1) in (Role.FREE, Role.DIET) and words.names_a_dish(item):
        return Stance.WANTED
    return Stance.UNCLEAR if _says_more(words, at) else Stance.AVOIDED


def _says_more(words: Clauses, at: int) -> bool:
    """Whether an answer may be about something other than what is not eaten."""
    item, roles = words.item(at), words.roles(words.clause(at))
    opener = words.said(words.skip(item.start - 1, {Role.FILLER}, -1))
    if opener == "but" and follows_an_answer(words, at):  # “all meat but chicken”
        return True
    if len(item) > 1 and words.names_a_dish(item):
        return True
    if words.roles(words.clause(at, BREAKS - {Role.AND, Role.OR})) & _APPROVING:
        return True
    is_singled_out = opener == "but" or Role.ONLY in roles
    if words.roles(range(at)) & _APPROVING and not is_singled_out:  # “all good, even prawns”
        return True
    denies = Role.NOT in words.loose or Role.FINE in words.roles(words.clause(0))
    if Role.UNKNOWN in roles and (denies or roles & {Role.PERSON, Role.BE}):
        return Role.FOOD in roles
    rest = range(at, words.clause(at, {Role.STOP}).stop)
    if any(words.role(to) is Role.LIKE and words.said(to + 1) in ("it", "them") for to in rest):
        return True  # “eggs, love them”
    is_none = Role.NOT in words.loose and not is_singled_out
    return bool(is_none or roles & {Role.PASSING, Role.HEDGE})


def _doubt_wishes(words: Clauses, refused: dict[int, Stance]) -> None:
    """A food is wanted only if every other word is understood, and no refusal is loose."""
    strange = words.places(Role.UNKNOWN)
    hedged = any(
        p.role is Role.HEDGE or (stem(p.said) in GRAVE and not refused) for p in words.pieces
    )
    for at, stance in words.stances.items():
        if words.role(at) is not Role.FOOD:
            continue
        if (stance is Stance.WANTED and (words.loose or hedged or strange)) or (
            stance is Stance.FINE and (words.loose or (strange and not refused))
        ):
            words.stances[at] = Stance.UNCLEAR
