"""How a message stands to each thing in it. A food is unclear unless the words say otherwise."""

from core.food.table import food_table
from core.food.text.words import stem
from core.language.limits import limits_named
from core.language.pieces import THINGS, Piece
from core.language.refusals import BREAKS, JOINS, REFUSALS, Clauses, Stance, negate, refuse
from core.language.requests import Asked
from core.language.roles import GRAVE, Role

DIET_QUESTIONS = (Asked.DIET, Asked.ALLERGIES)
_SELDOM_SOUGHT = ("gluten", "lactose", "dairy", "sulphites", "sulfites", "lupin", "casein")
_SEARCH_ONLY = ("vegan", "vegetarian", "veggie", "meatless", "plant based", "pescatarian")
_ASKING = {Role.ASK, Role.LIKE}


def settle(pieces: list[Piece], asked: Asked) -> Clauses:
    words = Clauses(negate(pieces))
    refuse(words)
    for at, piece in enumerate(words.pieces):
        if piece.role is Role.DIET:
            _diet(words, at)
    refused = dict(words.stances)
    is_wary = bool(refused) or not {p.role for p in words.pieces}.isdisjoint({Role.FINE, Role.ALSO})
    for at, piece in enumerate(words.pieces):
        if piece.role in THINGS and at not in refused:
            if asked in DIET_QUESTIONS:
                words.stances[at] = _as_an_answer(words, at, refused)
            else:
                words.stances[at] = _unprompted(words, at, refused, is_wary, asked)
    _doubt_wishes(words, refused)
    _make_lasting(words, asked)
    _doubt_diets(words)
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
        return Stance.FINE if is_wary else Stance.UNCLEAR
    clause = words.clause(at, BREAKS - {Role.AND, Role.OR})
    earlier = [words.causes.get(each) for each in range(clause.start, item.start)]
    if any(cause not in (None, Role.FREE, Role.DIET) for cause in earlier):
        return Stance.UNCLEAR  # “no desserts with nuts”
    roles = words.roles(clause)
    if words.names_a_dish(clause) or roles & {Role.ASK, Role.FREE, Role.DIET, Role.WITH}:
        return Stance.WANTED
    adds = words.role(0) is Role.AND or Role.ALSO in words.roles(range(len(words.pieces)))
    if lead is Role.HAVE or Role.PASSING in roles:
        return Stance.UNCLEAR if Role.ALSO in roles and refused else Stance.WANTED
    if adds or (asked is Asked.NOTED and len(item) == 1 and not refused):
        return Stance.UNCLEAR
    comes_first = bool(refused) and at < min(refused)
    return Stance.WANTED if comes_first or not is_wary else Stance.UNCLEAR


def _as_an_answer(words: Clauses, at: int, refused: dict[int, Stance]) -> Stance:
    """Under “Anything you don't eat?”, whatever is named is a limit unless more is said."""
    item, lead, verdict = words.item(at), _lead(words, at, refused), _verdict(words, at)
    if verdict in (Stance.FINE, Stance.WANTED) or lead in (Role.LIKE, Role.EAT, Role.FINE):
        is_near = verdict or lead in words.roles(words.clause(at, {Role.STOP, Role.COMMA}))
        return Stance.FINE if is_near else Stance.UNCLEAR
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
    if words.said(words.skip(item.start - 1, {Role.FILLER}, -1)) == "but" and _follows_a_limit(
        words, at
    ):
        return Stance.UNCLEAR  # “all meat but chicken”
    is_meal = len(item) > 1 and words.names_a_dish(item)
    is_mixed = Role.UNKNOWN in words.roles(clause) and (
        words.loose or Role.FINE in words.roles(words.clause(0))
    )
    if (
        is_meal
        or is_mixed
        or words.roles(clause) & {Role.PASSING, Role.LIKE, Role.FINE, Role.HEDGE}
    ):
        return Stance.UNCLEAR
    return Stance.AVOIDED


def _doubt_wishes(words: Clauses, refused: dict[int, Stance]) -> None:
    """A food is wanted only if every other word is understood, and no refusal is loose."""
    strange = any(piece.role is Role.UNKNOWN for piece in words.pieces)
    hedged = any(
        p.role is Role.HEDGE or (stem(p.said) in GRAVE and not refused) for p in words.pieces
    )
    for at, stance in words.stances.items():
        if words.role(at) is not Role.FOOD:
            continue
        if (stance is Stance.WANTED and (words.loose or hedged or strange)) or (
            stance is Stance.FINE and words.loose
        ):
            words.stances[at] = Stance.UNCLEAR


def _make_lasting(words: Clauses, asked: Asked) -> None:
    """“No nuts” is for good when it is all that is said, and “I'm vegan” whatever else is."""
    roles = {piece.role for piece in words.pieces}
    sought = [
        at
        for at, stance in words.stances.items()
        if stance in (Stance.WANTED, Stance.UNCLEAR) and words.role(at) is not Role.UNKNOWN
    ]
    is_all = not sought and asked is not Asked.SEARCH
    is_plain = is_all and roles.isdisjoint({Role.PASSING, Role.HEDGE, Role.ASK, Role.UNKNOWN})
    for at, cause in words.causes.items():
        stance, clause = words.stances[at], words.clause(at, BREAKS - {Role.AND, Role.OR})
        if stance is Stance.AVOIDED and cause is Role.AVOID and not is_all:
            sentence = words.clause(at, {Role.STOP})
            if Role.PERSON not in words.roles(range(sentence.start, at)) and not _is_eating(words):
                words.stances[at] = Stance.LEFT_OUT  # “pasta, avoid mushrooms”
        if stance is not Stance.LEFT_OUT or not limits_named(words.said(at)):
            continue
        if cause is Role.EXCEPT and _follows_a_limit(words, at):
            words.stances[at], lasts = Stance.UNCLEAR, False  # “seafood, apart from tuna”
        elif asked in DIET_QUESTIONS:
            lasts = not any(each in clause for each in sought)
        elif cause in (Role.FREE, Role.DIET):
            is_term = cause is Role.DIET and words.said(at) in _SEARCH_ONLY
            lasts = _describes_a_person(words, at) or (is_plain and not is_term)
        elif cause is Role.EXCEPT:
            lasts = is_plain and not roles.isdisjoint({Role.EAT, Role.FINE, Role.LIKE})
        else:
            lasts = is_plain and cause in (Role.NOT, Role.CANNOT) and _says_no(words)
            lasts = lasts and Role.HAVE not in roles  # “we have no milk”
        if lasts:
            words.stances[at] = Stance.AVOIDED


def _doubt_diets(words: Clauses) -> None:
    """“My wife is vegetarian, but I love steak” is no reason to ban steak unasked."""
    eaten = [
        food_table()[words.pieces[at].term.value]
        for at, stance in words.stances.items()
        if stance in (Stance.WANTED, Stance.FINE) and words.pieces[at].term.kind == "food"
        if not (stance is Stance.FINE and words.said(at) == "fish" and words.is_one_person())
    ]
    for at, stance in words.stances.items():
        diets = limits_named(words.said(at)).diets
        if stance is Stance.AVOIDED and any(diets - food.diets for food in eaten if not food.vague):
            words.stances[at] = Stance.UNCLEAR


def _follows_a_limit(words: Clauses, at: int) -> bool:
    return any(
        words.stances.get(each) is Stance.AVOIDED and each not in words.causes for each in range(at)
    )


def _is_eating(words: Clauses) -> bool:
    return any(p.role is Role.AVOID and p.said in ("eat", "have") for p in words.pieces)


def _says_no(words: Clauses) -> bool:
    """“Not fish” and “nothing with nuts” may be about one meal."""
    return any(piece.said in ("no", "never") for piece in words.pieces if piece.role in REFUSALS)


def _describes_a_person(words: Clauses, at: int) -> bool:
    """“We are both gluten and dairy free”, but not “my vegan friend” or “my gluten free cake”."""
    said = {Role.FOOD, Role.FREE, Role.DIET, Role.AND, Role.OR, Role.COMMA, Role.FILLER, Role.BE}
    start = words.skip(at, said | {Role.EAT, Role.HAVE, Role.ONLY, Role.ALSO}, -1)
    end = words.skip(
        at, {Role.FOOD, Role.AND, Role.OR, Role.COMMA} if words.role(at) is Role.FOOD else ()
    )
    between = [each for each in range(start + 1, at) if words.stances.get(each) is Stance.WANTED]
    is_label = words.role(end + 1) in THINGS or words.said(start) in ("my", "our")
    clause = words.roles(words.clause(at)) | words.roles(words.clause(max(start, 0)))
    is_firm = clause.isdisjoint({Role.PASSING, Role.HEDGE})
    return words.role(start) is Role.PERSON and is_firm and not between and not is_label
