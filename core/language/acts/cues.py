"""The words that an act cannot do without.

A linear model is often sure of itself on a sentence unlike any that it has seen. So it chooses only
among the acts that some word of the clause speaks for.
"""

_LIST = r"lists?|shopping|grocer\w+"
_ASKING = (
    "^(is|are|will|would|do|does|has)|how|when|what|if|whether|(is|are|will) (it|they|that|this)"
    "|(can|could|should) (i|we|you)"
)
CUES = {
    "plan.remove": r"remov\w+|clear\w*|delet\w+|cancel\w*|drop|scrap|skip|empty|wipe|ditch|bin|no"
    r"|forget|scratch|un\w+|rid|blank|erase|free up|take|knock|cross|leave|keep|nothing"
    r"|not|dont|wont|off|go|lose|nix|axe|kill|strike|free$|open",
    "plan.move": r"sw[ao]p\w*|switch\w*|exchang\w+|flip\w*|trade|mov\w+|shift|push|bump|put|bring"
    r"|postpone|reschedule|drag|slide|delay|pull|to|a?round|over|places|reversed?|versa|instead"
    r"|have|do|cook|eat|make|go|goes|be",
    "plan.swap": r"sw[ao]p\w*|chang\w+|replac\w+|switch\w*|re\w+|shuffle|else|different|an?other"
    r"|bored|sick|tired|off|nobody|meh"
    r"|other|new|alternative|not|dont|wont|cant|nah|no|hate|dislike|looks?|sounds?|seems?|is"
    r"|again|pick|choose|surprise|something|anything|instead",
    "plan.out": r"out|away|not|wont|no|nobody|take ?(away|out)s?|restaurant|pub|date|party|at"
    r"|to(?! DAY)|with|travel\w*|invited|order\w*|deliver\w+|table|plans|reservation|getting|off"
    r"|booked|holiday|vacation",
    "set.size": r"us|people|persons?|family|house\w*|home|were|we|are|for|servings?|portions?"
    r"|adults?|mouths|me|alone|own|myself|size|makes|now|mov\w+|feed\w*",
    "list.show": rf"{_LIST}|buy\w*|shops?|store|supermarket|need|get|what left$",
    "list.add": rf"{_LIST}|shops?|add|buy|order|grab|pick up|out of|r[au]n out"
    r"|low on|running low|short on|needs?|forget|remember"
    r"|(^|to |you |please |also |and )get|left$|finished|used|gone|could do with",
    "list.remove": rf"{_LIST}|remove|delete|scrap|cancel|scratch|forget|drop|take|need|buy|get"
    r"|mistake|ditch|skip|strike",
    "list.got": r"got|bought|picked|grabbed|found|purchased|tick\w*|check\w*|cross\w*|mark|done"
    r"|sorted|have|basket|trolley|cart",
    "set.children": r"have|got|cook\w*|keep|make",
    "set.minutes": r"\w*week\w*|nights?|evenings?|limit|max\w*|tops|spend|work|always|only|dinners"
    r"|meals|nothing|keep|cap|DAY|time|workdays",
    "substitute": r"sub\w*|instead|replac\w+|alternat\w+|in place|swap\w*|switch\w*|us(e|ed|ing)"
    r"|works?|stand in|(inter|ex)?chang\w+|trade|same as|modify|what (else|now)|do$"
    r"|^(i |we )?(dont have|do not have|havent got|cant find|cant get) \w+( \w+){0,2}$",
    "ask.contains": r"(^|, )(is|are|does|do|has|would|will|can|any|what|which|list)",
    "ask.time": r"long|timer|(cook\w*|prep\w*|baking|much|total|what|the) time|minutes|hours"
    r"|when|quick|duration|length",
    "ask.keeps": r"long|days|keeps?|last(?! week)|life|fr[eo]+z\w+|fridge|refrig\w+|expir\w+"
    r"|spoil\w*"
    r"|reheat\w*|ahead|advance|stor\w+"
    rf"|({_ASKING})\b.*\b(bad|off|safe|still|before|date|old|fresh|after|since)",
    "ask.nutrition": r"k?cals?|calor\w+|nutri\w+|\w*health\w*|macros|protein|fat\w*|carb\w*|sugar"
    r"|salt|fib(re|er)|sodium|vitamins?|iron|for (you|me)",
    "ask.ingredients": r"ingredients?|what|which",
}
