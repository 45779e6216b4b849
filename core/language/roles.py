"""The part that an everyday word plays in a message about food.

A word that is not here, and names no food or dish, is not understood, and a food beside it gets a
question. So a missing word costs a tap. Only a word wrongly listed as harmless can do worse: none
that could turn a food down (“off”, “out”, “enough”, “over”) belongs among the wishes or fillers.
"""

from enum import IntEnum, auto

from core.food.text.words import word_set


class Role(IntEnum):
    FOOD = auto()
    DISH = auto()  # or anything else to search for: a cuisine, a course, a time
    DETAIL = auto()  # smoky, roast
    DIET = auto()
    UNKNOWN = auto()

    NOT = auto()
    CANNOT = auto()
    WITHOUT = auto()  # leaves out what follows, this once
    EXCEPT = auto()
    FREE = auto()  # leaves out what came before
    AVOID = auto()
    ALLERGY = auto()
    HARM = auto()

    ASK = auto()
    LIKE = auto()
    FINE = auto()
    EAT = auto()
    HAVE = auto()
    WITH = auto()
    BE = auto()
    PERSON = auto()
    PASSING = auto()  # an occasion or a guest: what is said may not last
    HEDGE = auto()  # what is said may not be so
    ALSO = auto()
    ONLY = auto()
    FILLER = auto()

    AND = auto()
    OR = auto()
    COMMA = auto()
    COLON = auto()  # or a dash or a new line
    STOP = auto()


THINGS = frozenset({Role.FOOD, Role.DISH, Role.DETAIL, Role.UNKNOWN})
REFUSALS = frozenset(
    {Role.NOT, Role.CANNOT, Role.WITHOUT, Role.EXCEPT, Role.FREE, Role.AVOID, Role.ALLERGY}
    | {Role.HARM}
)
JOINS = frozenset({Role.AND, Role.OR, Role.COMMA, Role.COLON})
BREAKS = JOINS | {Role.STOP}

# What people call the others whom they cook for.
KIN = """son, daughter, child, children, kid, kiddo, baby, toddler, teen, teenager, boy, girl, wife,
    husband, hubby, partner, boyfriend, girlfriend, my gf, bf, fiance, fiancee, mum, aunt, uncle,
    niece, nephew, cousin, mom, mother, dad, father, parent, sister, brother, nan, nana, gran,
    grandma, granny, grandad, grandson, granddaughter, youngest, eldest, oldest, little one, twins,
    other half, flatmate, roommate, housemate, spouse, missus, stepson, stepdaughter, grandpa,
    grandmother, grandfather, lodger, au pair"""
# Phrases are split at commas, and the longest wins. Plurals need no entry.
PHRASES = {
    Role.NOT: """no, not, non, never, nothing, none, nobody, no one, neither, zero, dont, doesnt,
        didnt, isnt, arent, aint, wont, wouldnt, havent, hasnt, nope, nah, no longer, no way""",
    Role.CANNOT: """cant, cannot, can not, couldnt, mustnt, must not, shouldnt, should not, unable,
        not able, isnt able, arent able, not supposed, not meant, can never, must never, can no
        longer, no longer able, never able, may not""",
    Role.WITHOUT: """without, minus, less, fewer, hold, skip, skipping, omit, drop, ditch, lose,
        leave out, leaving out, leave off, take out, keep out, filter out, excluding, free from,
        free of, instead of, in place of, in lieu of, remove, hide, get rid, rather than, out of,
        ran out of, run out of, sick of, tired of, bored of, bored with, fed up with, fed up of, had
        enough, easy on, light on, low in, substitute for, alternative to, replacement for, replace,
        wouldnt like, rather not, sin, ohne, senza, sem, bez, zonder, utan, uten""",
    Role.EXCEPT: """except, apart from, other than, aside from, besides, anything but, all but,
        everything but, anything bar, everything bar, all bar, good bar, fine bar, nothing bar""",
    Role.FREE: """free, free from now, allergy friendly, allergy safe, allergen free, frei""",
    Role.AVOID: """avoid, avoiding, avoided, exclude, excluded, ban, banned, blacklist, forbidden,
        haram, lay off, im off, hate, hated, dislike, detest, loathe, despise, refuse, gave up, give
        up, given up, giving up, quit, cut out, cutting out, stay away, staying away, keep away,
        steer clear, stay off, keep off, gone off, stopped eating, stop eating, stop showing, stop
        suggesting, stop sending, stop giving, off limits, off the menu, off the table, no go, no
        no, is out, are out, eliminate, eliminating, abstain, disgusting, gross, yuck, vile""",
    Role.ALLERGY: """allergy, allergic, allergen, intolerant, intolerance, sensitive, sensitivity,
        anaphylaxis, anaphylactic, epipen, epi pen, react, reaction, alergia, alergico, alergica,
        allergique, allergisch, allergico, allergica""",
    Role.HARM: """ill, sick, unwell, kill, killed, die, deadly, fatal, lethal, dangerous, unsafe,
        poison, toxic, bad, hives, rash, itch, itchy, swell, swelling, bloat, bloated, bloating,
        vomit, throw up, puke, gag, nauseous, cramps, migraine, headache, eczema, diarrhoea,
        diarrhea, hospital, upset, hurt, wreck, bother, stink, smell, disagree, trigger, problem,
        issue, trouble, swollen, wheeze, wheezy, asthma, poorly, a and e, ambulance, came back
        positive, tested positive, diagnosed""",
    Role.ASK: """want, wanted, wanna, need, fancy, fancying, crave, craving, feel like, would like,
        id like, feeling like, in the mood, up for, show, find, search, give, gimme, send, suggest,
        suggesting, suggestion, recommend, recommendation, offer, looking, look for, im after,
        recipe, idea, inspiration, option, make, making, cook, cooking, prepare, serve, try, lets,
        how about, what about, why not, more, extra, lots, loads, plenty, use, using, use up, see,
        kill for, dying for, murder a, cant wait, nothing but, ill have, hungry, dont know what to,
        not sure what to, no idea what to, to do with, i do with, goes with, go with, whip up,
        rustle up, poach, boil, steam, braise, sear, marinate, not sure how to, dont know how to,
        treat myself, impress, feed, hankering, bring on, thinking, ways, instructions, directions,
        guidance, learn, teach, pull up, look up, find out, create, provide, decide, cookbook""",
    Role.LIKE: """like, love, loved, loving, adore, enjoy, prefer, fan, keen, fond, into, favourite,
        favorite, fave, fav, good, great, nice, lovely, best, perfect, amazing, yum, yummy,
        delicious, tasty, brilliant, awesome, will do, to die for, obsessed, cant beat, nothing
        beats, cant get enough, cant go wrong, cant live without, cant resist, mad about, nuts
        about, crazy about, wouldnt mind, wouldnt say no, never say no, care for, yes""",
    Role.FINE: """fine, ok, okay, alright, safe, suitable, welcome, can have, no problem, no issue,
        not a problem, not an issue, dont mind, doesnt mind, not fussy, happy with, not picky, no
        restriction, no dietary restriction, no dietary requirement, agree, suit, sit well""",
    Role.EAT: """eat, eating, ate, touch, tolerate, digest, handle, stomach, stand, bear, abide,
        allowed, permitted, consume, go near, be near, be around, cope""",
    Role.HAVE: "have, has, having, got, bought, leftover, left over, picked up",
    Role.WITH: """with, contain, containing, involving, featuring, based on, made of, made with,
        made from, if i eat, when i eat, if i have, when i have""",
    Role.BE: "is, are, was, be, been, being, will, would, could, might, sound, cause",
    Role.PERSON: f"""i, im, ive, id, we, were, weve, he, hes, she, shes, they, theyre, my, our, his,
        family, household, everyone, everybody, {KIN}""",
    Role.PASSING: """tonight, tonite, today, tomorrow, this week, this time, this evening, for now,
        this morning, atm, weekend, again, right now, monday, tuesday, wednesday, thursday,
        friday, saturday, sunday, guest, friend, visitor, colleague, neighbour, someone, somebody,
        in law, coming, coming over, coming round, visiting, party, date night, date tonight, later,
        my date""",
    Role.HEDGE: """if, unless, whether, used to, thought, wish, outgrew, outgrown, grew out, dog,
        cat, sometimes, rarely, often, usually, pretend, who said, who says, never said, didnt say,
        not true, not that, thinks, myth, joking, my ex, kidding, should i go, should we go,
        should i be, should we be""",
    Role.ALSO: """also, too, as well, either, same, likewise, ditto, oh and, forgot, add, put,
        include""",
    Role.ONLY: "just, only, maybe, perhaps, some, preferably, ideally, mainly, mostly",
    Role.FILLER: """a, an, the, any, anything, something, everything, all, every, each, both, of,
        to, for, from, in, on, at, by, as, about, up, it, its, them, that, this, these, those,
        there, here, me, us, him, her, you, u, your, their, who, which, what, whats, how, when, am,
        do, does, can, should, shall, must, have to, has to, need to, needs to, trying to, get,
        keep, go, going, gone, went, follow, please, pls, plz, thanks, thank you, thx, cheers, hi,
        hello, hey, oh, well, um, hmm, sorry, actually, btw, fyi, note, remember, make sure, very,
        really, quite, pretty, super, totally, completely, absolutely, definitely, strictly, strict,
        severe, severely, seriously, serious, highly, deathly, extremely, mildly, slightly, badly,
        always, ever, anymore, any more, now, still, at all, whatsoever, big, bit, little, much,
        kind, sort, type, form, trace, such as, including, especially, eg, etc, thing, stuff, food,
        dish, dishes, meal, product, ingredient, diet, dietary, disease, friendly, version, style,
        based, one, two, three, four, five, six, eight, ten, few, couple, half, people, person,
        night, evening, morning, day, week, home, house, fridge, freezer, cupboard, pantry, pack,
        packet, bag, tin, can of, jar, box, bunch, block of, piece, g, kg, lb, under, within, than,
        around, ready, help, tell, know, new, different, decent, proper, real, fun, lazy, midweek,
        work, school, lunchbox, anniversary, occasion, everyday, indulgent, decadent, satisfying,
        nutritious, wholesome, interesting, exciting, packed, student, beginner, takeaway, fakeaway,
        restaurant, picnic, batch, crowd, prep, way, time, after, whole lot, following, literally,
        honestly, obviously, other, normal, probably, in bed, ta, oops, afraid, guess, yet, incl,
        anyway, lol, sadly, unfortunately, de, d, s, la, le, al, alla, au, aux, con, e, y, el,
        cuisine, steps, process, method, from scratch, perfectly, needed, cant decide""",
    Role.AND: "and, plus, n",
    Role.OR: "or, nor",
    Role.STOP: "but, so, because, cos, since, though, although, tho, however, then",
    Role.DETAIL: """roast, roasted, bake, baked, baking, fried, fry, stir, stirred, deep, pan,
        grill, grilled, griddled, boiled, poached, steamed, braised, stewed, smoked, smoky, seared,
        sauteed, scrambled, mashed, smashed, stuffed, glazed, marinated, pickled, cured, toasted,
        charred, caramelised, caramelized, pulled, shredded, minced, chopped, sliced, grated,
        ground, whipped, melted, loaded, cooked, raw, fresh, frozen, tinned, canned, dried, whole,
        crispy, crisp, crunchy, sticky, chewy, fluffy, gooey, fudgy, juicy, tender, soft, hard,
        rich, zesty, herby, savoury, savory, salted, salty, hot, heat, cold, warm, chilled, iced,
        red, green, white, black, brown, yellow, dark, golden, wild, mini, small, large, thin,
        thick, classic, traditional, authentic, homemade, basic, plain, mixed, slow, cooker,
        air, fryer, pressure, instant, wok, pot, tray, sheet, skillet, boneless,
        skinless, dressed, potted, crustless, devilled, dry, lightly, jacket, blackened, barbecued,
        candied, layered, rolled, baby back, seedless, breast, leg, fillet, chop, rib, shoulder,
        belly, loin, shank, summer, winter, spring, autumn, christmas, easter, thanksgiving,
        birthday, festive, overnight, no bake, no knead, no churn, no fuss, free range,
        choc""",
    Role.DISH: """stew, casserole, pie, tart, traybake, stir fry, sandwich, toastie, wrap, bowl,
        dip, smoothie, shake, bar, bite, ball, fritter, patty, nugget, goujon, finger, kebab, pilaf,
        gratin, hash, crumble, mousse, parcel, parm, pud, spag, bol, roastie, sarnie, butty, wedge,
        crust, cup, slice, square, feast, platter, cocktail, bisque, hotpot, treat, melt""",
}

# Fillers that suit a warning better than a wish: “peanuts, severely”.
GRAVE = word_set(
    """severe severely serious seriously highly deathly strict strictly badly mildly trace disease
    dietary note remember fyi btw sorry different anymore whatsoever product again keep lol sadly
    unfortunately afraid other much this contain thing"""
)
# After a food, a word of asking is a verb that says something of it, unless it is one of these.
ASKING_NOUNS = word_set("recipe idea inspiration option suggestion recommendation ways craving")
FILLER_VERBS = word_set("get keep go going gone went do does can should must help")

PICTURES = {
    **dict.fromkeys("🚫❌⛔🙅✖❎🛑", "no"),
    **dict.fromkeys("🤢🤮☠💀🤧🚑🏥👎", "sick"),
    **dict.fromkeys("😋😍🤤❤♥💕🥰👍👌🙏😊🙂😀😁😄🔥✨🌱🎉🍽👇👉➡⬇", ""),
    "🌰": "nuts,", "🌾": "wheat,", "🐷": "pork,", "🐖": "pork,", "🐄": "beef,", "🐮": "beef,",
    "🐔": "chicken,", "🍗": "chicken,", "🍳": "egg,", "🌶": "spicy,", "🐙": "octopus,",
    "🥩": "meat,", "🍖": "meat,",
}  # fmt: skip
