"""Which cuisine a dish belongs to: by its source, its title, or its signature ingredients."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from core.food.cuisine import CUISINES
from core.food.estimates.dishes import dishes
from core.food.text.names import food_named
from core.food.text.phrases import Phrases
from core.food.text.words import words

# Other words for a cuisine: its country, its provinces and cities, other spellings.
_PLACES = {
    "Afghan": "afghanistan, afghani", "Albanian": "albania", "Algerian": "algeria",
    "African": "africa, central african",
    "American": """america, usa, united states, north american, southern, southwestern, southwest,
        new england, new york, california, californian, texas, texan, boston, chicago, philly,
        kentucky, carolina, memphis, kansas city, maryland, nashville, amish, pennsylvania dutch,
        soul food, santa fe, new mexico, cincinnati, mississippi, alabama, tennessee, native
        american""",
    "Argentinian": "argentina, argentine, argentinean", "Armenian": "armenia",
    "Asian": "asia, oriental, south asian, east asian, southeast asian",
    "Australian": "australia, aussie", "Austrian": "austria, viennese, tyrolean",
    "Barbadian": "barbados, bajan", "Belgian": "belgium, flemish", "Bolivian": "bolivia",
    "Brazilian": "brazil",
    "British": """britain, uk, united kingdom, english, england, cornish, yorkshire, lancashire,
        london""",
    "Bulgarian": "bulgaria", "Burmese": "burma, myanmar", "Cajun": "louisiana, new orleans, creole",
    "Cambodian": "cambodia, khmer", "Cameroonian": "cameroon",
    "Canadian": "canada, quebec, montreal", "Caribbean": "west indian, west indies",
    "Chinese": """china, cantonese, sichuan, szechuan, szechwan, hunan, shanghai, peking, beijing,
        hong kong, hakka""",
    "Colombian": "colombia", "Congolese": "congo", "Croatian": "croatia, dalmatian",
    "Cuban": "cuba, havana", "Cypriot": "cyprus", "Czech": "czechia, bohemian", "Danish": "denmark",
    "Dutch": "netherlands, holland", "Ecuadorian": "ecuador, ecuadorean", "Egyptian": "egypt",
    "Ethiopian": "ethiopia", "European": "europe, eastern european", "Fijian": "fiji",
    "Filipino": "philippines, philippine, pinoy", "Finnish": "finland",
    "French": "france, parisian, provence, normandy, breton, alsatian", "Gambian": "gambia",
    "German": "germany, bavarian, swabian", "Ghanaian": "ghana", "Greek": "greece, cretan",
    "Haitian": "haiti", "Hawaiian": "hawaii, aloha, maui", "Hungarian": "hungary",
    "Indian": """india, punjabi, bengali, gujarati, goan, kerala, keralan, kashmiri, sindhi, tamil,
        hyderabadi, bombay, mumbai, maharashtrian, rajasthani, mughlai, chettinad, andhra""",
    "Indonesian": "indonesia, balinese, javanese", "Persian": "iran, iranian", "Iraqi": "iraq",
    "Irish": "ireland, dublin", "Israeli": "israel",
    "Italian": "italy, tuscan, sicilian, neapolitan, venetian, sardinian, ligurian, calabrian",
    "Jamaican": "jamaica", "Japanese": "japan, okinawan", "Kenyan": "kenya", "Korean": "korea",
    "Lao": "laos, laotian", "Lebanese": "lebanon", "Libyan": "libya", "Malagasy": "madagascan",
    "Malaysian": "malaysia, malay", "Maltese": "malta",
    "Mexican": "mexico, baja, oaxacan, yucatan, veracruz, mexicana",
    "Middle Eastern": "middle east, levantine, arab, arabic, arabian",
    "Moroccan": "morocco, marrakesh", "Nepali": "nepal, nepalese",
    "Nigerian": "nigeria, yoruba, igbo, hausa", "Norwegian": "norway", "Pakistani": "pakistan",
    "Palestinian": "palestine", "Peruvian": "peru", "Polish": "poland",
    "Polynesian": "south pacific, pacific island", "Portuguese": "portugal",
    "Puerto Rican": "puerto rico", "Romanian": "romania", "Russian": "russia", "Rwandan": "rwanda",
    "Salvadoran": "el salvador, salvadorian", "Samoan": "samoa",
    "Saudi": "saudi arabian, saudi arabia", "Scandinavian": "nordic", "Scottish": "scotland",
    "Senegalese": "senegal", "Serbian": "serbia", "Singaporean": "singapore",
    "Slovak": "slovakia, slovakian", "Somali": "somalia, somalian",
    "South African": "south africa, cape malay", "South American": "south america",
    "Spanish": "spain, catalan, basque, andalusian, galician, valencian", "Sri Lankan": "sri lanka",
    "Swedish": "sweden", "Swiss": "switzerland", "Syrian": "syria", "Taiwanese": "taiwan",
    "Tanzanian": "tanzania, zanzibar", "Tex-Mex": "texmex", "Thai": "thailand, bangkok",
    "Tibetan": "tibet", "Trinidadian": "trinidad, trini", "Tunisian": "tunisia",
    "Turkish": "turkiye, anatolian", "Ugandan": "uganda", "Ukrainian": "ukraine",
    "Uruguayan": "uruguay", "Venezuelan": "venezuela, venezulan", "Vietnamese": "vietnam, saigon",
    "Welsh": "wales", "Yemeni": "yemen, yemenite", "Zambian": "zambia", "Zimbabwean": "zimbabwe",
}  # fmt: skip
# These name a thing, not where the dish is from.
_NOT_PLACES = """
    french fries, french fry, french fried, french toast, french beans, french dressing, french dip,
    french bread, french vanilla, swiss chard, swiss cheese, swiss roll, swiss steak, english
    muffin, english cucumber, dutch oven, dutch baby, dutch process, german chocolate, greek yogurt,
    greek yoghurt, russian dressing, spanish rice, spanish onion, brazil nut, canadian bacon, india
    pale, indian pudding, cornish hen, cornish game, london broil, mongolian beef, latin american,
    nail polish, cheese danish, italian dressing, italian meringue, swiss meringue, american
    buttercream
"""
_BROAD = frozenset(
    ("African", "Asian", "Caribbean", "European", "Mediterranean", "Middle Eastern", "American",
     "South American", "West African", "East African", "North African", "Scandinavian", "Balkan")
)  # fmt: skip
# Foods that point to a cuisine: 3 nearly settles it, 2 is typical, 1 is common there.
_SIGNATURES = {
    "Indian": {
        3: """garam masala, paneer, asafoetida, curry leaf, amchur, toor dal, urad dal, chana dal,
            chaat masala, atta, kasuri methi, tandoori masala""",
        2: """ghee, fenugreek, gram flour, curry powder, jaggery, mustard oil, naan, ginger garlic
            paste, nigella seed""",
        1: """turmeric, cardamom, basmati rice, cumin seed, mustard seed, ginger, ground coriander,
            tamarind, green chilli, red lentil, mango chutney""",
    },
    "Chinese": {
        3: """shaoxing wine, sichuan pepper, doubanjiang, hoisin sauce, five spice, black bean
            sauce, black vinegar, wonton wrapper""",
        2: "oyster sauce, soy sauce, sesame oil, pak choi, water chestnut, bamboo shoot",
        1: """ginger, rice vinegar, star anise, bean sprout, tofu, napa cabbage, shiitake, chilli
            oil""",
    },
    "Japanese": {
        3: """mirin, dashi, miso, sake, nori, bonito flake, kombu, wasabi, udon, soba, sushi rice,
            teriyaki sauce, togarashi""",
        1: "daikon, edamame, matcha",
    },
    "Korean": {
        3: "gochujang, gochugaru, kimchi, doenjang",
    },
    "Thai": {
        3: "red curry paste, green curry paste, thai basil, galangal, lime leaf",
        2: "fish sauce, lemongrass, rice noodle, shrimp paste",
        1: "coconut milk, palm sugar, jasmine rice, birds eye chilli, sweet chilli sauce, sriracha",
    },
    "Indonesian": {
        3: "kecap manis, candlenut",
        1: "sambal, pandan, tempeh",
    },
    "Mexican": {
        3: """corn tortilla, tomatillo, masa harina, cotija, queso fresco, ancho, guajillo,
            enchilada sauce, epazote, taco seasoning, refried beans, taco shell""",
        2: "chipotle, poblano, salsa, tortilla, tortilla chip, hominy, monterey jack, tequila",
        1: "jalapeno, black bean, pinto bean, avocado, serrano",
    },
    "American": {
        3: """barbecue sauce, grits, ranch dressing, liquid smoke, american cheese, cool whip, old
            bay""",
        2: """pecan, bourbon, marshmallow, corn syrup, hamburger bun, cream of mushroom soup, cream
            of chicken soup, pumpkin pie spice, cake mix""",
        1: """buttermilk, cornmeal, maple syrup, shortening, chocolate chip, peanut butter,
            cranberry, ketchup, hot sauce""",
    },
    "Cajun": {
        3: "cajun seasoning, andouille, file powder",
    },
    "Italian": {
        3: "risotto rice, guanciale, pancetta, gnocchi, marsala, pesto",
        2: """mozzarella, ricotta, mascarpone, pecorino, prosciutto, marinara sauce, lasagne,
            gorgonzola, italian sausage, fontina, provolone""",
        1: """parmesan, basil, pasta, spaghetti, penne, linguine, tagliatelle, balsamic vinegar,
            italian seasoning, pine nut, passata, cannellini bean, polenta""",
    },
    "Greek": {
        3: "tzatziki, kefalotyri",
        2: "feta, halloumi",
        1: "filo, oregano, orzo",
    },
    "Spanish": {
        3: "manchego, paella rice, serrano ham",
        2: "sherry vinegar",
        1: "chorizo, saffron, smoked paprika",
    },
    "French": {
        2: "herbes de provence, gruyere, bouquet garni, calvados, comte",
        1: "creme fraiche, tarragon, chervil, brie, duck fat",
    },
    "British": {
        3: "suet, stilton, clotted cream, mincemeat, black pudding",
        2: "golden syrup, mixed spice, english mustard, mixed peel",
        1: "swede, stout, sultana, currant",
    },
    "German": {
        2: "sauerkraut, bratwurst, quark",
        1: "caraway, juniper berry, rye flour",
    },
    "Middle Eastern": {
        3: "sumac, zaatar, pomegranate molasses, baharat, labneh, freekeh, pul biber",
        2: "tahini, bulgur",
        1: "rose water, pitta, pomegranate",
    },
    "Moroccan": {
        3: "ras el hanout, preserved lemon",
        2: "harissa, couscous",
    },
    "Ethiopian": {
        3: "berbere, teff, niter kibbeh, injera",
    },
    "West African": {
        3: "egusi, ogbono, locust bean, ground crayfish, garri, stockfish",
        2: "palm oil, bitter leaf",
    },
    "Caribbean": {
        3: "jerk seasoning, ackee, callaloo",
        1: "scotch bonnet, plantain, pigeon pea",
    },
    "South American": {
        3: "aji amarillo, masarepa",
        2: "dulce de leche",
    },
}
_ENOUGH = 3


@lru_cache(maxsize=4096)
def cuisine_named(text: str) -> str | None:
    """The cuisine that a source's label names, as in `Italian-inspired` or `Europe, German`."""
    return _narrowest(_places_in(words(text)))


def guess_cuisine(title: list[str], foods: Iterable[str]) -> str | None:
    """From the words of the title, else from the foods. None unless the evidence is clear."""
    named = [dish.cuisine for _, _, dish in reversed(dishes().find(title)) if dish.cuisine]
    place = _narrowest(_places_in(title))
    if place:
        within = [c for c in named if CUISINES[c] == CUISINES[place]]
        return within[0] if place in _BROAD - {"American"} and within else place
    by_foods = _by_signature(foods)
    if not named:
        return by_foods
    dish = _narrowest(named)
    if dish in _BROAD and by_foods and (dish == "American" or CUISINES[by_foods] == CUISINES[dish]):
        return by_foods if CUISINES[by_foods] in (CUISINES[dish], "Asia") else dish
    return dish


def _places_in(stems: list[str]) -> list[str]:
    return [cuisine for _, _, cuisine in _places().find(stems) if cuisine]


def _narrowest(cuisines: list[str]) -> str | None:
    return min(cuisines, key=_BROAD.__contains__, default=None)


def _by_signature(foods: Iterable[str]) -> str | None:
    """The best cuisine of the best region, if that region is well ahead of the next."""
    signatures = _signatures()
    signs = [sign for food in foods if food in signatures for sign in signatures[food]]
    if sum(weight for _, weight in signs) < _ENOUGH:
        return None
    cuisines: dict[str, int] = defaultdict(int)
    regions: dict[str, int] = defaultdict(int)
    for cuisine, weight in signs:
        cuisines[cuisine] += weight
        regions[CUISINES[cuisine]] += weight
    second, best = sorted([0, *regions.values()])[-2:]
    strongest = max(weight for cuisine, weight in signs if regions[CUISINES[cuisine]] == best)
    if best < _ENOUGH + (strongest == 1) or best < 2 * second:
        return None
    return max((c for c in cuisines if regions[CUISINES[c]] == best), key=cuisines.__getitem__)


@cache
def _places() -> Phrases[str | None]:
    others = [(name, cuisine) for cuisine, names in _PLACES.items() for name in names.split(",")]
    unplaced = [(name, None) for name in _NOT_PLACES.split(",")]
    return Phrases([*others, *((cuisine, cuisine) for cuisine in CUISINES), *unplaced])


@cache
def _signatures() -> Mapping[str, list[tuple[str, int]]]:
    """A sign that the table knows only as a wider food, `comté` as `cheese`, is left out."""
    signs = defaultdict(list)
    for cuisine, by_weight in _SIGNATURES.items():
        for weight, names in by_weight.items():
            for food in dict.fromkeys(f.name for f in map(food_named, names.split(",")) if f):
                signs[food].append((cuisine, weight))
    return dict(signs)
