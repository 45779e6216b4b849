import gzip
import io
import json
import tarfile
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import date

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from core.recipe import Draft
from db.importing.staging import Stage
from db.readers import archives, objects
from db.readers.document import decode
from db.readers.formats import READERS
from db.readers.pages import read_page

DRAFT = Draft("Crème brûlée", ("500 ml cream", "5 eggs"), ("Bake at 150°C.",), servings=4)
RECORD = {"title": DRAFT.title, "ingredients": DRAFT.lines, "steps": DRAFT.steps, "servings": 4}
JSON = json.dumps(RECORD, ensure_ascii=False)
CSV = 'Title,Ingredients,Method,Serves\nCrème brûlée,"500 ml cream\n5 eggs",Bake at 150°C.,4\n'
TEXT = "Crème brûlée\nServes 4\n\n500 ml cream\n5 eggs\n\nBake at 150°C.\n"
MEAL_MASTER = """MMMMM----- Recipe via Meal-Master (tm) v8.05
      Title: Crème brûlée
      Yield: 4 servings

    500 ml cream
      5    eggs

  Bake at 150°C.
MMMMM"""
PAGE = """<html><head><script type="application/ld+json">{"@context": "https://schema.org",
"@type": "Recipe", "name": "Crème brûlée", "recipeIngredient": ["500 ml cream", "5 eggs"],
"recipeInstructions": "Bake at 150°C.", "recipeYield": "4"}</script></head></html>"""


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes, and no recipes"])
    sheet = book.create_sheet("Puddings")
    for row in rows:
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def tarred(name, content):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w:gz") as archive:
        link, member = tarfile.TarInfo("link.json"), tarfile.TarInfo(name)
        link.type, link.linkname, member.size = tarfile.SYMTYPE, "elsewhere.json", len(content)
        archive.addfile(link)
        archive.addfile(member, io.BytesIO(content))
    return file.getvalue()


XLSX = workbook(
    ["Our puddings"],
    [],
    ["Dish", "Ingredients", "Method", "Serves"],
    [DRAFT.title, "\n".join(DRAFT.lines), *DRAFT.steps, 4],
)
TEXTS = {
    **dict.fromkeys((".json", ".jsonl", ".ndjson", ".melarecipe"), JSON),
    **dict.fromkeys((".md", ".markdown", ".txt"), TEXT),
    **dict.fromkeys((".html", ".htm"), PAGE),
    **dict.fromkeys((".mm", ".mmf"), MEAL_MASTER),
    ".csv": CSV,
    ".tsv": CSV.replace(",", "\t"),
}
SAMPLES = {suffix: text.encode() for suffix, text in TEXTS.items()} | {
    ".xlsx": XLSX,
    ".xlsm": XLSX,
    ".zip": zipped({"1.zip": zipped({"a.json": JSON}), "__MACOSX/._a.json": "\0", "a.png": "x"}),
    ".paprikarecipes": zipped({"a.paprikarecipe": gzip.compress(JSON.encode())}),
    ".melarecipes": zipped({"a.melarecipe": JSON}),
    ".csv.gz": gzip.compress(CSV.encode()),
    ".tar.gz": tarred("./a.md", TEXT.encode()),
    ".tgz": tarred("../a.xlsx", XLSX),
    "": JSON.encode(),
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("formats")

    def read(suffix, content):
        path = folder / f"recipes{suffix}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return staged(path)

    return read


def staged(path):
    """The drafts, the reasons for skipping records, and those for refusing files."""
    with closing(Stage()) as stage:
        stage.read([path])
        reasons = ([why for _, why in stage.skipped(refused)] for refused in (False, True))
        return list(stage.drafts()), *reasons


@pytest.mark.parametrize("suffix", sorted({*READERS, *SAMPLES} - {".cook"}))
def test_every_format_gives_the_same_draft(read, suffix):
    assert read(suffix, SAMPLES[suffix]) == ([DRAFT], [], [])


def test_cooklang_gives_the_same_draft_but_names_its_ingredients_in_a_step(read):
    cook = "---\ntitle: Crème brûlée\nservings: 4\n---\nBake @cream{500%ml} and @eggs{5}."
    assert read(".cook", cook) == ([replace(DRAFT, steps=("Bake cream and eggs.",))], [], [])


@pytest.mark.parametrize("suffix", [".json", ".csv", ".md", ".txt"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_windows_saves_it(read, suffix, encoding):
    assert read(suffix, TEXTS[suffix].replace("\n", "\r\n").encode(encoding))[0] == [DRAFT]


@given(st.lists(st.sampled_from(["1", "°C", "½", "–", "£", "é", "egg", "“a”"]), min_size=1))
def test_unicode_is_never_garbled(pieces):
    text = " ".join(pieces)
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("encoding", "title", "step"),
    [
        ("cp1252", "Gran’s pie", "Bake for 1½ hours at 150°C – no more."),
        ("cp1252", "Pie", "Add ½ cup."),
        ("cp1251", "Борщ", "Варить два часа на медленном огне."),
        ("cp1252", "Crème brûlée", "Sauté the jalapeños at 150°C."),
        ("utf-16-le", "Crème brûlée", "Bake."),
    ],
)
def test_a_spreadsheet_in_its_locales_encoding(read, encoding, title, step):
    content = f"Title;Ingredients;Method\r\n{title};2 eggs;{step}\r\n".encode(encoding)
    assert read(".csv", content)[0] == [Draft(title, ("2 eggs",), (step,))]


@pytest.mark.parametrize(
    ("rows", "lines"),
    [
        ("Title,Ingredients,,\nA,rice,2 eggs,", ["rice", "2 eggs"]),
        ("Title,Ingredients,Ingredients 2\nA,rice,2 eggs", ["rice", "2 eggs"]),
        ("Title,Ingredients,Topping,Sauce\nA,rice,2 eggs,no", ["rice", "Topping:", "2 eggs"]),
        ("Title,Ingredients,Steps\nA,rice,Boil.\n,2 eggs; salt,", ["rice", "2 eggs; salt"]),
        ("Title,Ingredient,Notes\nA,rice,Easy\n,oil,or ghee", ["rice", "oil, or ghee"]),
        ("Title,Ingredient\nA,rice\nB,tea\na,2 eggs", ["rice", "2 eggs"]),
        ("Title,Qty,Ingredient\nA,1,egg\n,2,#N/A\nTotal,3,", ["1 egg", "2 #N/A"]),
        ("Title,Qty,Unit,Ingredient\nA,1 200,g,rice\n,5E-01,l,milk", ["1200 g rice", "0.5 l milk"]),
    ],
)
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_no_cell_of_ingredients_is_lost(read, suffix, rows, lines):
    cells = ([cell or None for cell in row.split(",")] for row in rows.splitlines())
    drafts = read(suffix, rows if suffix == ".csv" else workbook(*cells))[0]
    assert list(drafts[0].lines) == lines and "Total" not in [draft.title for draft in drafts]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (
            "# Cake\n- sugar\n- 2 eggs\n- 50 g flour\n\nIngredients for the icing:\n- 9 g butter",
            [("sugar", "2 eggs", "50 g flour", "9 g butter")],
        ),
        (
            "# A\n## Ingredients\n- rice\n## Method\nBoil.\n"
            "# B\n\n| Amount | Ingredient |\n|---|---|\n| 2 | eggs |",
            [("rice",), ("2 eggs",)],
        ),
    ],
)
def test_a_list_with_no_heading_of_its_own_is_kept(read, text, lines):
    assert [draft.lines for draft in read(".md", text)[0]] == lines


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nOur puddings\n\n" + CSV.replace(",", ";") + ";;;\n",
        CSV.replace("Title,Ingredients", " RECIPE NAME , ingredients"),
        CSV.replace("Method", "Method / steps").replace("Crème brûlée", "<b>Crème brûlée</b>"),
        CSV.replace('eggs",', 'eggs" ,'),
        "Name,Ingredient,Ingredient,Steps,Serves\n"
        "Crème brûlée,500 ml cream,5 eggs,Bake at 150°C.,4",
        "Recipe,Amount,Unit,Ingredient,Steps,Serves\n"
        "Crème brûlée,500,ml,cream,Bake at 150°C.,4\n,5,,eggs,,\n",
        "Title,Ingredients,Steps,Serves\nCrème brûlée,500 ml cream,,4\n,5 eggs,Bake at 150°C.,\n",
    ],
)
def test_as_people_lay_out_a_spreadsheet(read, text):
    assert read(".csv", text) == ([DRAFT], [], [])


@pytest.mark.parametrize(
    "text",
    [
        '{"meals": [%s]}',
        "[\n%s\n]",
        '{"a": {"@graph": [{}, %s]}}',
        "```json\n%s,\n```",
        "[\n%s,\n{}\n]",
    ],
)
def test_json_in_any_wrapping(read, text):
    assert read(".json", text % JSON)[0] == [DRAFT]


def test_a_recipe_takes_the_name_that_it_is_filed_under(read):
    assert read(".json", '{"Pastry": {"ingredients": ["flour"]}}')[0][0].title == "Pastry"


def test_a_bad_record_is_skipped_with_its_reason(read):
    drafts, skipped, refused = read(".jsonl", f'{{"title": \n{JSON}\n{{"title": "Tea"}}\n7\n')
    assert (drafts, refused) == ([DRAFT], [])
    assert [reason.split(" (")[0] for reason in skipped] == [
        "it is not valid JSON", "“Tea” has no ingredients", "it has no title or ingredients",
    ]  # fmt: skip


def test_a_repeated_row_is_not_more_of_the_same_recipe(read):
    drafts = read(".csv", "title,ingredients\nTea,tea\nTea,tea\n")[0]
    assert [draft.lines for draft in drafts] == [("tea",), ("tea",)]


def test_a_row_that_spills_past_the_header_is_not_cut_short(read):
    drafts, skipped, _ = read(".csv", "title,ingredients\nSatay,chicken,peanuts\nTea,tea\n")
    assert [draft.title for draft in drafts] == ["Tea"]
    assert "more cells than the header" in skipped[0]


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)} if depth else {"a.json": JSON})


@pytest.mark.parametrize(
    ("suffix", "content", "reason"),
    [
        (".json", f"[{JSON}, {JSON[:30]}", "not valid JSON"),
        (".json", "[" * 100_000, "nested too deeply"),
        (".json", "", "no recipes"),
        (".csv", CSV + 'Tea,"tea\n', "row 3 has a stray or unclosed quotation mark"),
        (".csv", "a,b\n1,2\n", "no header row"),
        (".csv", bytes(range(256)), "save it as UTF-8"),
        (".xlsx", workbook(["Ingredients"], ["2 eggs"]), "sheet Puddings, row 1: it has no header"),
        (
            ".xlsx",
            workbook(["Dish", "Qty", "Ingredient"], ["A", date(2024, 1, 2), "egg"]),
            "a date",
        ),
        (".docx", zipped({"word/document.xml": "x"}), "save it as plain text"),
        (".xlsx", XLSX[:-30], "damaged"),
        (".xls", "x", "save it as xlsx or CSV"),
        (".html", "<html>Hello</html>", "no recipe marked up"),
        (".zip", SAMPLES[".zip"][:-30], "cannot be unpacked"),
        (".csv.gz", SAMPLES[".csv.gz"][:-5], "cannot be unpacked"),
        (".zip", nested(archives.MAX_NESTING), "nested more than"),
        (".zip", zipped({"a.png": "x"}), "no recipes"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_file_gives_nothing_but_its_reason(read, suffix, content, reason):
    drafts, _, [refusal] = read(suffix, content)
    assert drafts == []
    assert reason in refusal


@pytest.mark.parametrize("suffix", [".zip", ".json.gz", ".xlsx"])
def test_a_bomb_is_refused(read, monkeypatch, suffix):
    monkeypatch.setattr(archives, "ALWAYS_UNPACKED", 1000)
    air = b" " * 2_000_000
    bomb = gzip.compress(air) if "gz" in suffix else zipped({"a.json": JSON, "b.json": air})
    drafts, _, [refusal] = read(suffix, bomb)
    assert (drafts, refusal[:18]) == ([], "it unpacks to over")


def test_json_that_is_too_big_to_hold_is_refused(read, monkeypatch):
    monkeypatch.setattr(objects, "MAX_JSON", 10)
    assert "over the limit" in read(".json", f"[{JSON}]")[2][0]
    assert read(".jsonl", f"{JSON}\n{JSON}\n")[0] == [DRAFT, DRAFT]


def test_in_a_folder_only_a_damaged_file_is_a_fault(tmp_path):
    files = {"a.json": JSON, "README.md": "Hello", "b.json": "{", "a.jpg": "x", ".git/c.json": "{"}
    (tmp_path / ".git").mkdir()
    for name, content in files.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    (tmp_path / "old.xls").touch()
    drafts, skipped, refused = staged(tmp_path)
    assert (drafts, len(refused)) == ([DRAFT], 1)
    assert skipped == ["it has no recipes", ".xls is not read; save it as xlsx or CSV"]


def test_a_fetched_page_is_credited_to_its_site():
    [draft] = read_page(PAGE.encode(), "https://example.org/creme")
    assert (draft.lines, draft.source) == (DRAFT.lines, "example.org")
    assert draft.url == "https://example.org/creme"
    with pytest.raises(Refusal, match="could not read a recipe on that page"):
        read_page(b"<html></html>", "https://example.org/")


@given(st.sampled_from(sorted(SAMPLES)), st.floats(0, 1), st.integers(0, 40), st.binary(max_size=9))
def test_a_damaged_file_is_read_or_refused(read, suffix, where, cut, junk):
    at = int(where * len(SAMPLES[suffix]))
    drafts, _, refused = read(suffix, SAMPLES[suffix][:at] + junk + SAMPLES[suffix][at + cut :])
    assert bool(drafts) != bool(refused)


@pytest.mark.parametrize(
    ("name", "count", "skipped"),
    [
        ("recipes/wikibooks.json", 3129, 0), ("recipes/public-domain", 410, 0),
        ("formats/foodcom-raw.csv", 1000, 0), ("formats/foodcom-r-lists.csv", 995, 5),
        ("formats/recipenlg.csv", 49, 0), ("formats/themealdb.json", 586, 0),
        ("formats/yummly-search.json", 10, 0), ("formats/managers", 12, 0),
        ("formats/pages", 30, 0),
    ],
)  # fmt: skip
def test_real_collections(data, name, count, skipped):
    assert tuple(map(len, staged(data / name))) == (count, skipped, 0)
