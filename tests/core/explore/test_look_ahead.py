"""What the default strategy does beyond the contract."""

from dataclasses import replace

import numpy as np
import pytest

from core.explore.critique import CRITIQUES, Critique
from core.explore.strategies import STRATEGIES
from core.food.table import food_table
from tests.support.catalogues import dish, random_dishes, space_of, view_of

DEFAULT = STRATEGIES["default"]
VIEW = view_of(space_of(random_dishes(400)))
CARDS = range(30)
# Unrelated foods of equal weight, so that only what a test sets tells its dishes apart.
FOODS = list(
    {
        (food.name, *food_table().ancestors(food.name))[-1]: food.name
        for food in food_table().foods
        if food.role == "main" and not food.staple
    }.values()
)


def kitchen(*measures, card=None):
    """A card, then one dish for each set of measures."""
    each = enumerate([card or {}, *measures])
    dishes = [dish(f"Dish {i}", [FOODS[i]], **own) for i, own in each]
    return view_of(space_of(dishes))


def press(view, *keys):
    """Each tap in turn, on the first card. A tap is some keys with commas between."""
    bounds = ()
    for key in keys:
        result = DEFAULT.apply(view, 0, [Critique.named(k) for k in key.split(",") if k], bounds)
        bounds = result.bounds
    return sorted(result.rows.tolist()), [bound.critique.key for bound in bounds]


def offered(view, row=0, bounds=()):
    return [critique.key for critique in DEFAULT.offer(view, row, bounds)]


def lists(view):
    return [DEFAULT.apply(view, row, [], ()).rows for row in CARDS]


def test_spicier_is_really_spicier():
    view = kitchen({"spicy": 0.35}, {"spicy": 0.7}, {"sour": 0.35})
    assert press(view, "spicy+") == ([2], ["spicy+"])
    assert DEFAULT.possible(view, 0, ()) == (CRITIQUES["spicy+"],)


def test_critiques_accumulate_until_they_conflict_or_leave_too_little():
    hot, quick, sour = {"spicy": 0.9}, {"minutes": 10}, {"sour": 0.9, "minutes": 10}
    view = kitchen(*[hot | quick] * 3, hot, quick | {"spicy": 0}, sour)
    assert press(view, "spicy+", "minutes-") == ([1, 2, 3], ["spicy+", "minutes-"])
    assert press(view, "spicy+", "minutes-", "") == ([1, 2, 3], ["spicy+", "minutes-"])
    assert press(view, "spicy+", "minutes-", "spicy-") == ([5], ["minutes-", "spicy-"])
    assert press(view, "spicy+", "minutes-", "sour+") == ([6], ["minutes-", "sour+"])


@pytest.mark.parametrize(("both", "kept"), [(9, []), (10, ["spicy+"])])
def test_an_earlier_critique_never_cuts_a_full_list_short(both, kept):
    cheeses = sorted(food_table().family("cheese"))[:12]
    dishes = [dish(c, [c], spicy=float(i < both), minutes=5) for i, c in enumerate(cheeses)]
    rows, bounds = press(view_of(space_of([dish("Card"), *dishes])), "spicy+", "minutes-")
    assert (len(rows), bounds) == (10, [*kept, "minutes-"])


def test_no_card_has_two_buttons_that_mean_the_same():
    view = kitchen({"salty": 0, "sodium": 0}, {"fat": 0, "saturated_fat": 0, "calories": 0})
    view.space.catalogue.measure("salty")[0] = 0.9
    assert sorted(offered(view)) == ["calories-", "salty-"]


def test_an_earlier_critique_lapses_if_it_would_leave_only_strangers():
    near, far = {"minutes": 10}, {"minutes": 10, "spicy": 0.9, "form": "pie"}
    assert press(kitchen(*[near, far] * 3), "spicy+", "minutes-")[1] == ["minutes-"]


def test_vegetarian_stays_while_it_leaves_anything():
    view = kitchen(*[{"minutes": 10}] * 4, {"minutes": 10, "diets": ["vegetarian"]})
    assert press(view, "vegetarian+", "minutes-") == ([5], ["vegetarian+", "minutes-"])


@pytest.mark.parametrize(
    ("key", "card", "wanted"),
    [
        ("vegetarian+", {}, {"diets": ["vegetarian"]}),
        ("child_friendly+", {}, {"traits": ["child_friendly"]}),
        ("price-", {"price": 2}, {"price": 1}),
        ("effort-", {"active_minutes": 60}, {"active_minutes": 10}),
        ("main_protein!", {"category": "beef"}, {"category": "fish"}),
    ],
)
def test_a_cooks_tweak_is_offered_and_finds_only_what_it_asks_for(key, card, wanted):
    view = kitchen(card, wanted, card | {"category": "vegetables"}, card=card)
    assert (offered(view), press(view, key)[0]) == ([key], [2])


def test_a_card_is_not_offered_what_it_is():
    meatless = {"diets": ["vegetarian"]}
    assert offered(kitchen(*[meatless] * 3, card=meatless)) == []


def test_several_at_once_must_all_be_met():
    quick, cheap = {"minutes": 10}, {"price": 1}
    view = kitchen(quick, cheap, quick | cheap, card={"price": 2})
    assert press(view, "minutes-,price-") == ([3], ["minutes-", "price-"])


def test_a_wanted_food_finds_its_kinds_and_dishes_built_on_it_lead():
    dishes = [
        dish("Card", ["beef"], category="beef"),
        dish("Garnished", ["lentil", "chicken"], category="pulses"),
        dish("Roast", ["chicken thigh"], category="chicken"),
        dish("Soup", ["chicken stock"]),
    ]
    result = DEFAULT.apply(view_of(space_of(dishes)), 0, [Critique.wanting("chicken")], ())
    assert result.rows.tolist() == [2, 1]


def test_near_dishes_lead_and_distant_ones_earn_no_button():
    hot = {"spicy": 0.9}
    distant = [hot | {"form": "pie"}, hot | {"minutes": 300}]
    result = DEFAULT.apply(kitchen(*distant, hot), 0, [CRITIQUES["spicy+"]], ())
    assert (result.rows[0], result.near, len(result.rows)) == (3, 1, 3)
    assert DEFAULT.possible(kitchen(*distant), 0, ()) == ()


def test_a_version_of_the_card_answers_a_critique_but_not_more_like_this():
    view = view_of(space_of([dish("Dal"), dish("Dal (quick)", minutes=10)]))
    assert (press(view, "minutes-")[0], press(view, "")[0]) == ([1], [])


def test_a_few_buttons_that_never_ask_for_what_is_unhealthy():
    buttons = [offered(VIEW, row) for row in CARDS]
    unhealthy = {"trans_fat+", "saturated_fat+", "cholesterol+", "sodium+", "salty+", "fat+"}
    assert {len(own) for own in buttons} <= {1, 2, 3, 4}
    assert np.median([len(own) for own in buttons]) == 4
    more = [DEFAULT.possible(VIEW, row, ()) for row in CARDS]
    assert max(map(len, more)) <= 10
    assert not unhealthy & {critique.key for own in more for critique in own}


@pytest.mark.parametrize("hidden", ["trans_fat", "saturated_fat", "cholesterol", "sodium"])
def test_a_button_that_leads_to_them_by_another_name_is_not_suggested(hidden):
    others = [{"spicy": 0.9}] * 3
    assert "protein+" in offered(kitchen(*others, {"protein": 60}))
    view = kitchen(*others, {"protein": 60, hidden: 3000})
    assert offered(view) == ["spicy+"]
    assert CRITIQUES["protein+"] in DEFAULT.possible(view, 0, ())


def test_the_button_with_the_nearer_results_comes_first():
    for near, far in [("sour", "spicy"), ("spicy", "sour")]:
        alike = [dish(f"A{i}", [*FOODS[:3], FOODS[3 + i]], **{near: 0.9}) for i in range(3)]
        unlike = [dish(f"U{i}", [FOODS[3 + i], "lemon"], **{far: 0.9}) for i in range(3)]
        view = view_of(space_of([dish("Card", FOODS[:3]), *alike, *unlike]))
        assert offered(view) == [f"{near}+", f"{far}+"]


def test_no_twins_of_the_card_the_plan_or_each_other():
    titles = ["Dal", "Dal II", "Lentils", "Stew", "Stew (quick)", "Pie", "Tart", "Soup", "Soup I"]
    foods = [0, 1, 0, 2, 3, 4, 4, 5, 6]
    space = space_of([dish(title, [FOODS[i]]) for title, i in zip(titles, foods, strict=True)])
    assert press(view_of(space, planned=np.array([7])), "") == ([3, 5], [])


def test_many_copies_of_one_dish_do_not_crowd_out_the_rest():
    dishes = random_dishes(30)
    copy = replace(dishes[0], title="Copy", ingredients=dishes[0].ingredients[::2])
    view = view_of(space_of([*dishes, *[copy] * 2000]))
    assert len(DEFAULT.apply(view, 0, [], ()).rows) == 10


def test_taste_leads_among_equals():
    view = replace(kitchen({}, {}, {}), liking=np.array([3, 2, 5, 4.0]))
    assert DEFAULT.apply(view, 0, [], ()).rows.tolist() == [2, 3, 1]
    assert DEFAULT.start(view).tolist() == [2, 3, 0, 1]


def test_what_was_just_seen_comes_last():
    view = replace(kitchen({}, {}, {}), seen=np.array([1]))
    assert DEFAULT.apply(view, 0, [], ()).rows.tolist() == [2, 3, 1]


def test_a_favourite_just_rated_does_not_open_the_first_list():
    view = replace(kitchen({}, {}), liking=np.array([5, 2, 3.0]), seen=np.array([0]))
    assert DEFAULT.start(view).tolist() == [2, 1, 0]


def test_less_of_a_faint_flavour_is_not_offered():
    assert DEFAULT.possible(kitchen({"sour": 0}), 0, ()) == ()


def test_the_cards_course_comes_first_and_a_dessert_never_answers_a_main():
    view = kitchen({"course": "dessert"}, {"course": "soup"}, {})
    assert DEFAULT.apply(view, 0, [], ()).rows.tolist() == [3, 2]


def test_lists_lean_away_from_the_plan():
    foods = [("beef", "rice"), ("cod", "potato"), ("beef", "leek"), ("cod", "leek")]
    view = view_of(space_of([dish(str(own), own) for own in foods]), mask=np.arange(4) < 2)
    for planned, order in [(2, [1, 0]), (3, [0, 1])]:
        assert DEFAULT.start(replace(view, planned=np.array([planned]))).tolist() == order


def test_adventure_trades_likeness_for_variety():
    def figures(adventure):
        own = lists(replace(VIEW, adventure=adventure))
        far = [VIEW.space.distances([row, *own[row]])[0].mean() for row in CARDS]
        return np.mean([VIEW.space.diversity(rows) for rows in own]), np.mean(far)

    assert (np.diff([figures(0), figures(0.5), figures(1)], axis=0) > 0).all()
