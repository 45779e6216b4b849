import gzip
import io
import json
import zipfile

import pytest

from db.recipes import store
from tests.support.own_recipes import BAKE, own_ids


def table(count):
    return (
        "title,ingredients\n" + "".join(f"Dish {n},{n + 1} eggs\n" for n in range(count))
    ).encode()


def zipped(**members):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)
    return stream.getvalue()


def test_an_archive_is_saved_once_and_what_is_left_out_is_named(chat):
    paprika = gzip.compress(json.dumps({"name": "Rice", "ingredients": "1 cup rice"}).encode())
    archive = zipped(a_txt=BAKE, b_csv=table(2), c_paprikarecipe=paprika, d_json="{oops")
    for _ in range(2):
        assert "Saved 4 recipes" in chat.send_file("mine.zip", archive).text
    assert "mine.zip/d.json" in chat.text and len(own_ids(chat)) == 4


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", lambda: b"%PDF", "save it as plain text"),
        ("a.txt", lambda: b"", "Nothing was saved"),
        ("a.zip", lambda: zipped(a_txt=BAKE)[:60], "cannot be unpacked"),
        ("a.txt.gz", lambda: gzip.compress(bytes(10**6)) * 60, "over 50 MB"),
        ("a.csv", lambda: table(201), "over 200 recipes"),
        ("a.txt", lambda: bytes(11 * 2**20), "over 10 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(chat, name, content, cause):
    assert cause in chat.send_file(name, content()).text and not own_ids(chat)


def test_a_file_that_is_said_to_be_too_big_is_not_fetched_and_its_caption_counts(chat):
    chat.send_file("a.txt", BAKE.encode(), "I'm allergic to peanuts", file_size=11 * 2**20)
    noted, refusal = chat.received
    assert "over 10 MB" in refusal.html and "no peanuts" in noted.html


def test_a_failed_download_is_explained_and_logs_nothing(world, chat, caplog):
    chat.say(document={"file_id": "gone", "file_unique_id": "gone"})
    assert "send it again" in chat.text and not caplog.text


def test_the_cap_saves_all_of_a_file_or_none(chat, monkeypatch):
    monkeypatch.setattr(store, "MAX_PRIVATE", 3)
    held = own_ids(chat.send_file("a.csv", table(2), "Mum's recipes"))
    assert "You have 2, and that would add 2" in chat.send_file("a.csv", table(4)).text
    assert own_ids(chat) == held
    assert "Saved 3" in chat.send_file("a.csv", table(3)).text
