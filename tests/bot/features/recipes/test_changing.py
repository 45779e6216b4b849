from db.recipes import store
from tests.support.own_recipes import PLAIN_BAKE, own_ids, reopen


def test_an_edit_keeps_the_id_the_rating_and_the_place_in_the_plan(world, chat):
    ids = own_ids(chat.say(PLAIN_BAKE).tap("Add to plan"))
    chat.say("/today").tap("Cooked it").tap("A lot")
    kept = [world.db.execute(f"select * from {t}").fetchall() for t in ("opinions", "meals")]
    text = reopen(chat).tap("Edit").text.partition("# ")[2]
    assert "Changed" in chat.say("# " + text.replace("cheddar", "gouda")).text
    assert own_ids(chat) == ids and "gouda" in store.get(world.db, *ids, chat.participant).foods
    assert all(kept)
    assert kept == [
        world.db.execute(f"select * from {t}").fetchall() for t in ("opinions", "meals")
    ]


def test_another_title_replaces_nothing_unasked(chat):
    ids = own_ids(chat.say(PLAIN_BAKE))
    asking = chat.tap("Edit").say(PLAIN_BAKE.replace("family", "Sunday")).screen
    assert "Sunday" in chat.tap("Replace it").text and own_ids(chat) == ids
    assert "send it again" in chat.tap("Keep both", on=asking).toast
    reopen(chat).tap("Edit").say(PLAIN_BAKE).tap("Keep both")
    assert len(own_ids(chat)) == 2


def test_an_edit_never_overwrites_another_recipe(chat):
    other = PLAIN_BAKE.replace("cheddar", "gouda")
    chat.say(other).say(PLAIN_BAKE).tap("Edit").say(other)
    assert "already have" in chat.text and len(own_ids(chat)) == 2


def test_a_long_recipe_is_edited_as_a_file(world, chat):
    long = PLAIN_BAKE + "\nStir it gently and wait a while." * 150
    (id,) = own_ids(chat.send_file("bake.txt", long.encode()))
    name, content = chat.tap("Edit").files[-1]
    assert "Changed" in chat.send_file(name, content.replace(b"400 g pasta", b"1 kg pasta")).text
    assert own_ids(chat) == [id] and store.draft_of(world.db, id).lines[0] == "1 kg pasta"
