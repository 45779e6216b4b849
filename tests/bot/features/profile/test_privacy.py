import json
import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.runtime import erasure
from db.database import transaction
from db.people import accounts, opinions, privacy, states
from db.research.export import VIEWS
from tests.support.participants import example, join, open_study
from tests.support.tour import SECRETS, confide


def on_disk(world):
    return b"".join(file.read_bytes() for file in world.path.parent.glob("tastebud.db*"))


def traces(world, telegram_id, participant):
    held = on_disk(world)
    numbers = [telegram_id.to_bytes(5, "big"), participant.to_bytes(4, "big")]
    words = [word for word in SECRETS if word.encode() in held.lower()]
    return words + [number for number in numbers if number in held]


def erase(chat):
    return chat.say("/privacy").tap("Erase everything").tap("Yes, erase")


def test_opting_out_hides_the_past_and_logs_no_future(world, chat):
    open_study(world, example("critiques"))
    chat.onboard().say("/start critiques").tap("I agree").tap("18 to 24")
    chat.say("/privacy").tap("Opt out")
    logged = world.db["events"].count
    assert (
        "Week"
        in chat.say("/discover").tap("Add to plan").say("/rate").tap("A lot").say("/start").text
    )
    assert world.db["events"].count == logged and not opinions.shared(world.db).size
    assert [view for view in VIEWS if world.db[view].count] == ["dishes"]
    chat.say("/privacy").tap("Opt in")
    assert world.db["ratings"].count == 10


def test_consent_undoes_an_opt_out_only_if_it_said_so(world, chat):
    open_study(world, example("critiques"))
    before = chat.say("/start critiques").screen
    chat.say("/privacy").tap("Opt out").tap("I agree", before)
    assert "opts you in again" in chat.text and not world.db["people"].count
    assert chat.tap("I agree") and world.db["consents"].count == 1


def test_the_download_has_all_of_theirs_and_nothing_of_others(world, chat):
    other = world.chat(2).onboard().say("/diet mustard")
    confide(chat).say("/privacy").tap("Download")
    content = chat.files[-1][1].decode()
    held = json.loads(content)
    assert all(word in content.lower() for word in ("xanthippe", "vorpal", "kathmandu", "lupin"))
    assert held["accounts"] == [{"telegram_id": chat.id, "blocked": 0}]
    for table in ("events", "opinions", "meals", "decks", "reminders", "extras", "limits"):
        whose = "household" if table in ("meals", "extras") else "participant"
        assert len(held[table]) == world.db[table].count_where(
            f"{whose} = ?", [getattr(chat, whose)]
        )
    assert (
        str(other.participant) not in content
        and {"kind": "allergens", "name": "mustard"} not in held["limits"]
    )


def test_every_table_of_personal_rows_goes_with_its_person(world):
    for table in world.db.tables:
        if "participant" in table.columns_dict:
            keys = world.db.execute(f"pragma foreign_key_list({table.name})").fetchall()
            # A household goes on asking for a link after the person whom it removed is erased.
            fate = "SET NULL" if table.name == "removals" else "CASCADE"
            assert ("participants", fate) in [(key[2], key[6]) for key in keys], table.name


def test_erasure_asks_first_and_an_old_button_erases_nothing(world, chat):
    asking = chat.onboard().say("/privacy").tap("Erase everything").screen
    chat.tap("Keep my data")
    world.wait(hours=1)
    assert "expired" in chat.tap("Yes, erase", asking).toast and world.db["opinions"].count == 10


@pytest.mark.parametrize("limit", ["LULL", "LATEST"])
def test_a_large_file_is_zeroed_at_once_and_rebuilt_later(world, chat, monkeypatch, limit):
    monkeypatch.setattr(erasure, "SMALL_BYTES", 0)
    ids = confide(chat).id, chat.participant
    assert traces(world, *ids)
    erase(chat)
    world.run(world.upkeep.wiper.wipe())
    assert privacy.unwiped(world.db) and not traces(world, *ids)
    monkeypatch.setattr(erasure, limit, 0)
    world.run(world.upkeep.wiper.wipe())
    assert not privacy.unwiped(world.db)


def test_erasure_leaves_no_byte_even_after_a_reader_and_a_restart(world, chat):
    open_study(world, example("learners"))
    other = world.chat(2).onboard()
    confide(chat).say("/privacy").tap("Download")
    chat.say("/start learners").tap("I agree").tap("Most days").tap("Start").tap("A lot")
    ids = chat.id, chat.participant
    assert len(traces(world, *ids)) >= 7
    with closing(sqlite3.connect(world.path)) as reader:
        reader.execute("begin")
        reader.execute("select count(*) from events").fetchone()
        assert "erased" in erase(chat).text
        world.run(world.upkeep.wiper.wipe())
        assert traces(world, *ids) and privacy.unwiped(world.db)
        world.restart()
        reader.rollback()
        world.run(world.upkeep.wiper.wipe())
        assert not traces(world, *ids) and not privacy.unwiped(world.db)
    assert "expired" in chat.tap("Yes, erase", chat.received[-2]).toast
    assert [row["id"] for row in world.db["participants"].rows] == [other.participant]
    assert "Anything you don't eat" in chat.say("/start").text and chat.participant != ids[1]


def test_erasure_clears_the_copies_that_page_splits_leave(world):
    db, rng = world.db, Random(1)
    with transaction(db):
        ids = [0x01ABCD000000 + low for low in rng.sample(range(2**24), 2000)]
        crowd = [accounts.join(db, id, world.now) for id in ids]
        for person in rng.choices(crowd, k=8000):
            states.put(
                db, person.id, rng.choice("abcd"), f"<{person.id}>" + "x" * rng.randrange(60)
            )
        for person in crowd[::3]:
            privacy.erase(db, person.id)
    privacy.wipe(db)
    held = on_disk(world)
    found = set(re.findall(rb"(?s)\x01\xab\xcd(?=(...))", held) + re.findall(rb"<\d+>", held))
    marks = [{each.telegram_id.to_bytes(6)[3:], f"<{each.id}>".encode()} for each in crowd]
    assert marks[1] <= found and not found & set().union(*marks[::3])


def test_events_cannot_be_changed(world, chat):
    open_study(world, example("learners"))
    join(chat, "learners")
    for sql in ("update events set kind = 'x'", "delete from events"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"), transaction(world.db):
            world.db.execute(sql)
