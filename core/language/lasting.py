"""Whether a refusal is for good. A limit needs a clause that states it, and none against it."""

from dataclasses import replace

from core.food.table import food_table
from core.language.clauses import Clauses, Stance
from core.language.limits import limits_named, rules_out
from core.language.pieces import Piece
from core.language.requests import DIET_QUESTIONS, Asked
from core.language.roles import BREAKS, REFUSALS, THINGS, Role
from core.limits import Limits

_SEARCH_ONLY = ("vegan", "vegetarian", "veggie", "meatless", "plant based", "pescatarian")
_SURE_SLIP = 7  # letters: a shorter slip for a food is as likely to be another word


def make_lasting(words: Clauses, asked: Asked) -> None:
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
        if (cause is Role.EXCEPT and follows_an_answer(words, at)) or _is_contrast(words, at):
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


def doubt_limits(words: Clauses, asked: Asked) -> None:
    """Ask before storing a limit that rests on a guess, or that the message itself breaks."""
    may_harm = asked is Asked.ALLERGIES or words.places(Role.ALLERGY, Role.HARM)
    for at, stance in words.stances.items():
        piece = words.pieces[at]
        if stance not in (Stance.AVOIDED, Stance.LEFT_OUT):
            continue
        if piece.slip and piece.role not in (Role.FOOD, Role.DIET):
            words.pieces[at] = piece.as_typed()
        elif stance is Stance.AVOIDED:
            is_guess = 0 < len(piece.slip) < _SURE_SLIP and not piece.is_allergen
            if piece.is_borrowed and not may_harm:
                words.stances[at] = Stance.UNCLEAR
                words.dishes_refused.add(at)
            elif is_guess or any(_contradicts(words, other, at) for other in words.stances):
                words.stances[at] = Stance.UNCLEAR


def _contradicts(words: Clauses, other: int, at: int) -> bool:
    """“My wife is vegetarian, but I love steak”, “no fish except salmon”."""
    stance, eaten, limits = words.stances[other], words.pieces[other], limits_named(words.said(at))
    if eaten.said == words.said(at):
        return other > at and stance in (Stance.WANTED, Stance.UNCLEAR)
    is_excepted = stance is Stance.UNCLEAR and (
        words.causes.get(other) is Role.EXCEPT or words.said(other - 1) in ("but", "only", "just")
    )
    if stance is Stance.FINE and words.is_one_person() and eaten.is_allergen:
        is_spared = eaten.said == "fish" or len(limits.allergens) > 1
        return not is_spared and _rules_out(limits, eaten)
    if is_excepted or (stance is Stance.FINE and words.is_one_person()):
        return _rules_out(limits, eaten)
    if stance is Stance.WANTED and eaten.is_allergen and words.is_one_person():
        return _rules_out(limits, eaten)
    if eaten.is_form:  # “I'm vegetarian, show me burgers”
        return False
    # An allergy stands beside a wish for pasta or cheese: there are versions without.
    is_refused = other in words.causes or stance in (Stance.AVOIDED, Stance.LEFT_OUT)
    return not is_refused and _rules_out(replace(limits, allergens=frozenset()), eaten)


def _rules_out(limits: Limits, piece: Piece) -> bool:
    food = food_table()[piece.term.value] if piece.term.kind == "food" else None
    return food is not None and not food.vague and rules_out(limits, food)


def follows_an_answer(words: Clauses, at: int) -> bool:
    return any(
        words.stances.get(each) is Stance.AVOIDED and each not in words.causes for each in range(at)
    )


def _is_contrast(words: Clauses, at: int) -> bool:
    """“Allergic to fish but not shellfish”, “gluten is a problem, dairy isn't”."""
    clause = words.clause(at, BREAKS - {Role.AND, Role.OR})
    denials = {words.said(each) for each in clause if words.role(each) is Role.NOT}
    follows = any(words.stances.get(each) is Stance.AVOIDED for each in range(clause.start))
    is_bare = not denials.isdisjoint({"not", "isnt", "arent", "doesnt", "dont"})
    return follows and is_bare and words.causes[at] is Role.NOT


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
    if words.said(start) in ("he", "hes", "she", "shes", "they", "theyre"):
        clause |= words.roles(range(start))  # “Gran is coming, and she's vegan”
    is_firm = clause.isdisjoint({Role.PASSING, Role.HEDGE})
    return words.role(start) is Role.PERSON and is_firm and not between and not is_label
