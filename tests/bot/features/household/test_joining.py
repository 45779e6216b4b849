import json

import pytest

from db.backup import back_up, restore
from tests.support.families import GROUP, add_child, couple, in_group, link
from tests.support.plans import dishes_of, own_recipe, plan


def test_a_link_works_once_and_expires(world):
    sam, alex, kim = (world.chat(n, name) for n, name in enumerate(["Sam", "Alex", "Kim"], 1))
    first, second = link(sam), link(sam)
    assert "your own household" in sam.say(first).text
    assert "Cook with Sam?" in kim.say(first).text and "first names" in kim.text
    alex.say(first).tap("Join")
    assert "Alex has joined" in sam.text and alex.household == sam.household
    assert "has been used" in kim.tap("Join").toast
    world.wait(days=2, seconds=1)
    assert "has expired" in kim.say(second).text and kim.household != sam.household


@pytest.mark.parametrize("who", [0, 1])
def test_whoever_leaves_has_their_own_plan_list_and_recipes_again(world, who):
    chats = [world.chat(1, "Sam"), world.chat(2, "Alex")]
    for n, chat in enumerate(chats):
        plan(chat.say(f"/shopping thing{n}"), own_recipe(chat, "90 g rice", title=f"Own {n}"), n)
    before = [dishes_of(chat) for chat in chats]
    chats[1].say(link(chats[0])).tap("Join")
    assert "Own 0" in chats[1].say("/plan").tap("Fill").text
    leaver, other = chats[who], chats[1 - who]
    shared = dishes_of(other)
    leaver.say("/household").tap("Leave").tap("Yes")
    assert dishes_of(leaver) == before[who] and f"thing{who}" in leaver.say("/shopping").text
    assert dishes_of(other) == {d: id for d, id in shared.items() if id not in before[who].values()}
    assert f"Own {who}" not in other.say("/plan").text + other.say(f"/find own {who}").text


def test_a_childs_allergies_follow_their_parent_in_and_out(world):
    sam, alex = world.chat(1, "Sam"), world.chat(2, "Alex")
    add_child(sam, "Mia", "Eggs"), add_child(alex, "mia", "Fish"), add_child(alex, "Leo", "Soy")
    text = alex.say(link(sam)).tap("Join").say("/household").text
    assert "Mia · half portion · no eggs, no fish" in text and "Leo" in text and "mia" not in text
    sam.say("/household").tap("Leo").tap("Allergies").tap("Sesame")
    assert "no sesame, no soy" in alex.say("/household").tap("Leave").tap("Yes").text


def test_a_newcomers_allergy_flags_the_plan_at_once_and_is_not_shown(world):
    sam, alex = world.chat(1, "Sam"), world.chat(2, "Alex")
    plan(sam.say("/plan"), own_recipe(sam, "200 g prawns", title="Prawn pot"))
    alex.say("/diet").tap("Allergies").tap("Crustaceans").say(link(sam)).tap("Join")
    assert "now rules out\nMon 4: Prawn pot" in sam.text
    seen = [sam.say(c).text for c in ("/household", "/diet", "/shopping")] + [
        sam.say("/household").tap("Alex").text
    ]
    assert not any("rustacean" in text or "prawns" in text for text in seen)


def test_someone_removed_can_use_no_old_button_or_link(world):
    sam, alex = couple(world)
    add_child(sam, "Mia", "Eggs")
    _, alex_there = in_group(sam, alex)
    old_link, joining = link(alex), alex_there.say("/household").screen
    week = alex_there.say("/plan").tap("Fill").screen
    child = alex.say("/household").tap("Mia").tap("Allergies").screen
    private_week, dishes = alex.say("/plan").screen, dishes_of(sam)
    sam.say("/household").tap("Alex").tap("Remove").tap("Yes")
    assert "removed" in alex.text
    assert "Only members" in alex_there.tap("Reshuffle", on=week).toast
    assert "no longer" in alex.tap("Eggs", on=child).toast
    alex.tap("Reshuffle", on=private_week)
    assert "expired" in alex.say(old_link).text
    assert "expired" in alex_there.tap("Join", on=joining).toast
    assert "removed" in alex_there.say("/plan").tap("Join").toast
    assert dishes_of(sam) == dishes and "no eggs" in sam.say("/household").text
    assert alex.say(link(sam)).tap("Join").household == sam.household


def test_leaving_the_group_ends_a_membership_that_began_there(world):
    sam, alex = world.chat(1, "Sam"), world.chat(2, "Alex")
    there, alex_there = in_group(sam, alex)
    joining = there.screen
    alex_there.say(left_chat_member={"id": 2, "is_bot": False, "first_name": "Alex"})
    assert "Alex has left" in there.text and alex.household != sam.household
    assert "expired" in alex_there.tap("Join", on=joining).toast


def test_erasure_leaves_the_others_their_plan_and_nothing_of_the_erased(world):
    sam, alex = couple(world)
    add_child(sam, "Mia", "Eggs").say("/plan").tap("Fill").tap("More").tap("Vote").tap("👎")
    in_group(sam, alex)[0].say("/remind daily 4pm")
    dishes, erased = dishes_of(alex), sam.participant
    sam.say("/privacy").tap("Erase").tap("Yes")
    dump = "".join(world.db.conn.iterdump())
    assert str(erased) not in dump and '"Sam"' not in dump
    assert dishes_of(alex) == dishes and "no eggs" in alex.say("/household").text
    assert "16:00" in alex.inside(GROUP).say("/remind").text
    alex.say("/privacy").tap("Erase").tap("Yes")
    for table in ("households", "diners", "meals", "group_chats", "group_reminders"):
        assert not world.db[table].count


def test_the_download_has_the_household_but_no_other_account(world):
    sam, alex = couple(world)
    alex.onboard().say("/diet").tap("Allergies").tap("Lupin")
    add_child(sam, "Mia", "Eggs").say("/plan").tap("Fill").say("/privacy").tap("Download")
    text = sam.files[-1][1].decode()
    held = json.loads(text)
    assert len(held["meals"]) == 7 and "Mia" in text and not held["opinions"]
    assert "lupin" not in text and str(alex.participant) not in text
    assert not any(
        name in row["data"] for row in world.db["events"].rows for name in ("Mia", "Sam")
    )


def test_a_restore_keeps_a_removal_and_a_childs_new_allergy(world, tmp_path):
    sam, alex = couple(world)
    old_link = link(add_child(sam, "Mia", "Eggs"))
    back_up(world.path, tmp_path / "backup.db")
    sam.say("/household").tap("Alex").tap("Remove").tap("Yes")
    add_child(sam, "Leo", "Soy").say("/household").tap("Mia").tap("Allergies").say("sesame")
    world.restart(meanwhile=lambda: restore(tmp_path / "backup.db", world.path, world.now))
    assert "no eggs, no sesame" in sam.say("/household").text and "no soy" in sam.text
    assert alex.household != sam.household and "expired" in alex.say(old_link).text


def leave(chat):
    return chat.say("/household").tap("Leave").tap("Yes")


def test_a_founder_left_alone_and_joined_again_keeps_what_came_between(world):
    sam, alex = couple(world)
    leave(alex)
    dishes = dishes_of(add_child(sam, "Leo", "Soy").say("/plan").tap("Fill"))
    alex.say(link(sam)).tap("Join")
    assert "no soy" in leave(sam).text and dishes_of(sam) == dishes


@pytest.mark.parametrize("rejoins", [False, True])
def test_the_last_one_left_can_still_have_their_own_things_back(world, rejoins):
    sam, alex = world.chat(1, "Sam"), world.chat(2, "Alex")
    alex.say("/shopping candles").say(link(sam)).tap("Join")
    leave(sam)
    if rejoins:
        alex.say(link(sam)).tap("Join")
    assert "candles" in leave(alex).say("/shopping").text


def test_a_child_goes_home_with_whoever_added_them_under_their_latest_name(world):
    sam, alex = world.chat(1, "Sam"), world.chat(2, "Alex")
    for chat in (sam, alex):
        chat.say("/household").tap("Add someone").tap("Child")
    alex.say(link(sam)).tap("Join").say("/household").tap("Child 2").tap("Rename").say("Mia")
    add_child(alex.tap("Allergies").tap("Peanuts"), "Leo", "Soy")
    text = leave(alex).text
    assert "Mia · half portion · no peanuts" in text and "no soy" in text and "Child" not in text


def test_a_group_with_no_member_left_in_it_lets_nobody_in(world):
    sam = add_child(world.chat(1, "Sam"), "Leo", "Soy")
    in_group(sam)[0].say(left_chat_member={"id": 1, "is_bot": False, "first_name": "Sam"})
    (stranger,) = in_group(world.chat(3))
    assert stranger.household != sam.household and "Leo" not in stranger.text


def test_erasing_oneself_does_not_undo_a_removal(world):
    sam, alex = world.chat(1, "Sam"), world.chat(2, "Alex")
    in_group(sam, alex)
    sam.say("/household").tap("Alex").tap("Remove").tap("Yes")
    alex.say("/privacy").tap("Erase").tap("Yes")
    assert "need a link" in in_group(alex)[0].toast


def test_a_restore_keeps_cooking_for_someone_who_has_since_joined(world, tmp_path):
    sam, alex = world.chat(1, "Sam").say("/help"), world.chat(2, "Alex")
    back_up(world.path, tmp_path / "backup.db")
    alex.say("/diet").tap("Allergies").tap("Milk").say(link(sam)).tap("Join")
    world.restart(meanwhile=lambda: restore(tmp_path / "backup.db", world.path, world.now))
    assert alex.household == sam.household and "Alex" in sam.say("/household").text


def test_the_log_has_no_score_that_comes_from_another_members_ratings(world):
    sam, alex = couple(world)
    alex.say("/rate").tap("A lot")
    sam.say("/discover").say("/plan").tap("Fill")
    logged = world.events("round") + world.events("plan_add")
    assert len(logged) == 8 and not any(e.get("score") or e.get("scores") for e in logged)


def test_a_group_is_disconnected_only_after_a_question(world):
    sam, alex = couple(world)
    in_group(sam, alex)
    sam.say("/household").tap("Disconnect")
    assert world.db["group_chats"].count == 1
    sam.tap("Yes")
    assert not world.db["group_chats"].count and "disconnected" in alex.text
