"""A recipe as its source gives it (`Draft`) and as Tastebud understands it (`Recipe`)."""

from collections.abc import Mapping
from dataclasses import dataclass, field

ALLERGENS = (
    "gluten", "crustaceans", "molluscs", "eggs", "fish", "peanuts", "tree_nuts",
    "soy", "milk", "celery", "mustard", "sesame", "sulphites", "lupin",
)  # fmt: skip
DIETS = (
    "vegetarian", "vegan", "pescatarian", "no_pork", "no_beef", "no_alcohol", "kosher", "mild",
)  # fmt: skip
FLAVOURS = ("salty", "sour", "sweet", "bitter", "spicy", "savoury")
NUTRIENTS = (
    "calories", "fat", "saturated_fat", "trans_fat", "carbohydrate",
    "sugar", "fibre", "cholesterol", "sodium", "protein",
)  # fmt: skip
REGIONS = (
    "Africa", "Asia", "Caribbean", "Europe", "Mediterranean",
    "Middle East", "North America", "Oceania", "South America",
)  # fmt: skip
COURSES = (
    "main", "soup", "salad", "side", "starter", "breakfast",
    "snack", "bread", "dessert", "sauce", "drink", "seasoning",
)  # fmt: skip
NOT_DISHES = ("sauce", "drink", "seasoning")
MEATS = ("beef", "pork", "lamb", "chicken", "other meat")
FLESH = (*MEATS, "fish", "shellfish")
PROTEINS = (*FLESH, "eggs", "pulses")  # stored decks hold positions in this: only append
CATEGORIES = (*FLESH, "eggs", "dairy", "pulses", "vegetables", "grains", "fruit", "other")
FORMS = (
    "curry", "stew", "soup", "pasta", "noodles", "rice dish", "stir-fry", "roast", "traybake",
    "bake", "pie", "pizza", "burger or sandwich", "tacos or wraps", "salad", "eggs", "grill",
    "chops or fillets", "fried", "dumplings", "vegetables", "dip", "bread", "pancakes", "porridge",
    "cake", "biscuits", "pastry", "pudding", "frozen dessert", "sweets", "sauce", "drink",
    "seasoning",
)  # fmt: skip
EQUIPMENT = (
    "hob", "oven", "grill", "barbecue", "microwave", "deep fryer", "air fryer", "blender",
    "mixer", "slow cooker", "pressure cooker",
)  # fmt: skip
TRAITS = (
    "child_friendly", "freezes", "reheats", "one_pot", "no_cook", "make_ahead", "special",
    "light", "comforting", "hot_weather", "cold_weather",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Draft:
    """What a source says about a dish. None, or empty, where it is silent."""

    title: str
    lines: tuple[str, ...]
    steps: tuple[str, ...] = ()
    servings: float | None = None
    minutes: int | None = None
    cuisine: str | None = None  # in the source's own words, as are course and tags
    course: str | None = None
    tags: tuple[str, ...] = ()
    nutrition: Mapping[str, float] = field(default_factory=dict)  # a serving, by NUTRIENTS
    flavours: Mapping[str, float] = field(default_factory=dict)  # 0 to 1, by FLAVOURS
    complete: bool = True  # False when the source is known to have dropped ingredients
    source: str | None = None  # who to credit
    licence: str | None = None
    url: str | None = None
    photo: str | None = None
    notes: tuple[str, ...] = ()  # the cook's own paragraphs: introduction, notes, variations
    other_text: str = ""  # whatever else the record says: never shown, but read for allergens
    part_minutes: int | None = None  # a preparation or cooking time, where the other is not given
    form: str | None = None
    equipment: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    active_minutes: int | None = None
    ahead: str | None = None  # what must be done hours earlier
    appeal: float | None = None  # how widely it is liked, 1 to 5


@dataclass(frozen=True, slots=True)
class Ingredient:
    """One line of a recipe's ingredient list."""

    text: str
    food: str | None = None  # a name in the food table; None when unknown
    amount: float | None = None
    unit: str | None = None
    grams: float | None = None
    heading: bool = False  # "For the sauce:" names no food and is not unknown


@dataclass(frozen=True, slots=True)
class Recipe:
    """A dish with everything that Tastebud has worked out about it."""

    title: str
    ingredients: tuple[Ingredient, ...]
    steps: tuple[str, ...]
    servings: float
    minutes: int | None
    cuisine: str | None  # one adjective, such as "Thai"
    region: str | None  # one of REGIONS
    course: str  # one of COURSES
    category: str  # one of CATEGORIES
    nutrition: Mapping[str, float | None]  # a serving: kcal, mg of cholesterol and sodium, else g
    flavours: Mapping[str, float]
    allergens: frozenset[str]
    diets: frozenset[str]  # those it is known to suit
    mentions: frozenset[str]  # every food in the lines, title and steps, and those they hide
    understood: bool  # every ingredient is known, so `allergens` and `mentions` can be trusted
    estimated: frozenset[str] = frozenset()  # names of the fields that the source did not give
    well_known: bool = False
    source: str | None = None
    licence: str | None = None
    url: str | None = None
    photo: str | None = None
    notes: tuple[str, ...] = ()
    form: str | None = None  # one of FORMS
    equipment: frozenset[str] = frozenset()  # of EQUIPMENT
    traits: frozenset[str] = frozenset()  # of TRAITS
    active_minutes: int | None = None  # the hands-on part of `minutes`
    ahead: str | None = None  # what must be done hours earlier: "soak the beans overnight"
    cost: int | None = None  # 1 is cheap and 3 is dear
    price: float | None = None  # of a serving, roughly, in pounds sterling
    appeal: float | None = None  # how widely it is liked, 1 to 5; only ever stated
    seeming_diets: frozenset[str] = frozenset()  # if not understood, those that nothing seen breaks

    @property
    def foods(self) -> tuple[str, ...]:
        """The distinct known foods of the ingredient list, in its order."""
        return tuple(dict.fromkeys(line.food for line in self.ingredients if line.food))
