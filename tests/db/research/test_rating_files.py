import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from db.research.rating_files import read_survey

RATINGS = "user_id,item_id,rating\n10,1,4\n10,2,1\n9,1,2.5\n9,3,3\n"
ITEMS = (
    "item_id,name,cuisine,foods,grams\n"
    "1,Green curry,Thai,rice|basil,1250\n2,Red curry,Thai,rice,300.5\n3,Crêpes,French,egg,\n"
)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("survey")

    def read(ratings=RATINGS, items=ITEMS, encoding="utf-8"):
        (folder / "r.csv").write_bytes(ratings.encode(encoding))
        (folder / "i.csv").write_bytes(items.encode(encoding))
        return gist(read_survey(folder / "r.csv", folder / "i.csv"))

    return read


def gist(survey):
    cells = {each.name: each.cells(np.arange(len(survey.items))) for each in survey.items.features}
    given = zip(survey.people.tolist(), survey.rows.tolist(), survey.ratings.tolist(), strict=True)
    return cells, list(given), survey.scale


def test_each_column_takes_its_shape_and_shared_words_of_names_are_kept(read):
    cells, *rest = read()
    assert ({name: cells[name] for name in cells if not name.startswith("named")}, *rest) == (
        {
            "cuisine": ["thai", "thai", "french"],
            "foods": ["rice|basil", "rice", "egg"],
            "grams": ["1250", "300.5", ""],
            "name": ["curry", "curry", ""],
        },
        [(1, 0, 4), (1, 1, 1), (0, 0, 2.5), (0, 2, 3)],
        (1, 4),
    )


def test_the_food_table_says_what_a_name_is_made_of(read):
    cells = read(items=ITEMS.replace("Red curry", "Bacon sandwich"))[0]
    assert {"bacon", "pork", "meat"} <= set(cells["named foods"][1].split("|"))
    assert cells["named category"][1] == "pork"


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace(",", ";").replace(".5", ",5"),
        lambda text: text.replace(",", "\t").replace("\n", "\r\n"),
        lambda text: "\ufeffSurvey, March\n\n" + text.upper().replace("\n", "\n,,\n"),
        lambda text: text.replace("1250", '"1,250"').replace("egg,", "egg,N/A"),
        lambda text: text.replace("user_id,item_id", "participant,Recipe ID").replace(
            ",3,", ",3.0,"
        ),
        lambda text: text.replace("10,2,1\n", "10,2,3\n10,2,1\n9,2,\n"),
        lambda text: text.replace("egg,\n", "egg,\n4,Unrated,Greek,feta,\n"),
    ],
)
def test_files_as_people_save_them(read, change):
    assert read(change(RATINGS), change(ITEMS)) == read()


def test_other_encodings_and_workbooks(read, tmp_path):
    assert read(encoding="utf-16") == read()
    book = openpyxl.Workbook()
    for text in RATINGS, ITEMS:
        sheet = book.create_sheet(index=0)
        for line in text.splitlines():
            sheet.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
    book.save(path := tmp_path / "survey.xlsx")
    assert gist(read_survey(path, path)) == read()


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (
            {"ratings": ITEMS},
            "r.csv: it has no header row with the columns user_id, item_id, rating",
        ),
        ({"ratings": ""}, "no header row"),
        ({"ratings": RATINGS[:23]}, "no rows"),
        ({"ratings": RATINGS + "9,2,good\n"}, "row 6 has rating 'good', which is not a number"),
        ({"ratings": RATINGS + "9,7,2\n"}, "row 6 has item_id '7', which is not in i.csv"),
        ({"ratings": RATINGS + ",2,2\n"}, "row 6 has user_id ''"),
        ({"ratings": RATINGS + "9,2,2,5\n"}, "row 6 has more cells"),
        ({"ratings": RATINGS + "9,3,3\n" * 60 + "9,2,44\n"}, "row 66 has rating '44', far outside"),
        ({"ratings": RATINGS[:23] + "1,1,3\n2,1,3\n"}, "all the same"),
        (
            {"items": ITEMS + "2,Again,Thai,rice,1\n"},
            "i.csv: row 3 has item_id '2', which comes twice",
        ),
        ({"items": ITEMS.replace("grams", "Cuisine")}, "two columns called cuisine"),
        ({"items": "item_id,link\n1,a\n2,b\n3,c\n"}, "no feature column"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(read, files, words):
    with pytest.raises(Refusal, match=words):
        read(**files)


@given(st.text(',;"|\n 0123.-eé', max_size=30), st.booleans())
def test_any_ending_is_read_or_refused(read, tail, on_items):
    try:
        _, given, (low, high) = read(RATINGS + tail * (not on_items), ITEMS + tail * on_items)
    except Refusal as refusal:
        assert ".csv: " in str(refusal)
    else:
        assert len(given) >= 4
        assert all(low <= rating <= high for *_, rating in given)
