"""docs/log.md says exactly what the bot writes."""

import json
import re
from collections import defaultdict
from pathlib import Path
from random import Random

from db.research.export import VIEWS
from tests.support.families import link
from tests.support.participants import example, join, open_study, take_part
from tests.support.plugins import study_of
from tests.support.tour import confide, explore

ROOT = Path(__file__).parents[2]
_, COMMON, *KINDS, DESCRIBED_VIEWS, _ = (ROOT / "docs/log.md").read_text("utf-8").split("\n## ")


def rows(section):
    """Each table row's name, and the names in its second cell."""
    found = re.findall(r"^\| `(\w+)` \|([^|]*)\|", section, re.MULTILINE)
    return {name: re.findall(r"`(\w+)`", cell) for name, cell in found}


def test_every_kind_and_key_is_described_and_every_one_described_is_written(
    world, chat, blank_charts
):
    for id, name in enumerate(["critiques", "learners"], 1):
        open_study(world, example(name).replace("= 7", "= 2"))
        take_part(join(world.chat(id), name), Random(0))
    open_study(world, study_of(learner="raises"))
    join(world.chat(9), "own").tap("▶ Start")
    explore(confide(chat), 300)
    world.chat(3).say("/plan").tap("Fill").tap("Tue").tap("More").tap("Pin").tap("Move").tap("Wed")
    second = world.chat(4).say(link(world.chat(3))).tap("Join")
    second.say("/plan").tap("More").tap("Vote").tap("👍").say("/rate").tap("Skip")
    second.say("/shopping").tap("More").tap("As text")
    world.chat(8).say("/plan").tap("Fill").say("eating out on Friday")
    chat.say("/remind sun 18:00 London")
    world.wait(days=6, hours=9)
    world.run(world.upkeep.remind())
    written, everywhere = defaultdict(set), set(rows(COMMON))
    for event in world.db["events"].rows:
        written[event["kind"]] |= json.loads(event["data"]).keys() - everywhere
    assert written == {kind: set(keys) for kind, keys in rows("".join(KINDS)).items()}


def test_no_kind_in_the_source_escapes_the_tour():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "bot").rglob("*.py"))
    kinds = set(re.findall(r'[._]log\(\s*"(\w+)"', source))
    assert len(kinds) > 20 and kinds <= rows("".join(KINDS)).keys()


def test_every_view_is_described(world):
    assert rows(DESCRIBED_VIEWS) == {view: list(world.db[view].columns_dict) for view in VIEWS}


def test_an_undone_rating_leaves_the_view(world, chat):
    chat.say("/rate").tap("A lot").tap("Not really").tap("Undo").tap("Neutral").tap("A lot")
    chat.tap("Undo")
    assert world.db.execute("select rating from ratings order by event").fetchall() == [(5,), (3,)]
