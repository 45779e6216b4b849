"""Common misspellings that are too short, or too far off, to be told by their letters."""

from collections.abc import Mapping
from functools import cache

from core.food.text.words import stem

# The right spelling, then the wrong ones.
_SLIPS = """
    butter buter buttter | sugar suger sugur sugr suagr | flour fluor | onion onoin oinion onin
    oinon | garlic garlick garic galic garilc garlc gralic | pepper peper papper peppr | water
    watter wather watre | salt slat | chicken ckicken chiken chicke chickn chikken | cheese chese
    chees cheeze | tomato tamato tomoto tomota | potato patato potatto | carrot carot carrott carott
    | celery celary cellery celry | ginger gingre jinger | lemon lemmon lemom | yolk yolke yoke |
    cumin cummin cummen | basil basill bazil | thyme tyme thym | parsley parsly persley |
    cinnamon cinammon cinnamom | cardamom cardamon cardomon | turmeric termeric | paprika paprica
    papricka | cayenne cayanne cayene cayen | nutmeg nutmag | vanilla vanila vannila | vinegar
    viniger vinager | yeast yest | honey hony honney | broccoli brocolli | zucchini zuchinni |
    lettuce letuce lettuc | cabbage cabage | avocado avocato advocado | raisin raison rasin |
    gherkin gerkin gurkin | chorizo chirozo choriso | kalamata kalmatta calamata | jalapeno jalepino
    halapeno | sriracha sirracha | worcestershire worchestershire worstershire worchester
    worchestshire worcheshire | mayonnaise mayonese | parmesan parmigano parmezan | mozzarella
    mozerella motzarella mozarela | cheddar chedar | mascarpone marscapone | ricotta ricota riccota
    | prosciutto procuitto proscuito | yoghurt yougurt yogart yougart | molasses molases | cocoa
    cocao | almond almon almound | pecan peacan | sesame sesami seasame seseme | lentil lentel
    lental | oil oli | olive oilve olve | sauce sause sauc suace | powder power powde pwdr pwd |
    cream creem | juice juce jucie juise | leaf leav leafe | chopped choped chooped chopp chpd
    | sliced slised | minced minsed | grated gratted | peeled pealed peele | ground groud grond
    gound | fresh frsh fesh freash | dried dryed dired | medium meduim mediun | large larg lage |
    small smal | piece peice pice | taste tast tatse | romaine romain | shallot shalot challot |
    bouillon bullion boullion buillon | fettuccine fettucini | spaghetti spagetti | baguette bagette
    baguet | coconut cocnut
"""


@cache
def usual_slips() -> Mapping[str, str]:
    """The right spelling by the stem of the wrong one."""
    entries = map(str.split, _SLIPS.split("|"))
    return {stem(wrong): right for right, *wrongs in entries for wrong in wrongs}
