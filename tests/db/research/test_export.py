import csv
import io

from hypothesis import example, given
from hypothesis import strategies as st

from db.research.export import Sheet, write_csv

CELLS = st.none() | st.integers() | st.floats() | st.text(" \t\r\n,;\"'a1é=-＠", max_size=5)


@given(st.lists(st.tuples(CELLS, CELLS), max_size=8))
@example([("=1+1", " -a"), (-1, "a-"), ("\r", 'a"')])
def test_a_table_is_written_as_the_csv_module_would_but_with_no_formula(tmp_path_factory, rows):
    def inert(cell):
        formula = isinstance(cell, str) and cell.lstrip().startswith(tuple("=-＠"))
        return f"'{cell}" if formula else cell

    folder, expected = tmp_path_factory.getbasetemp(), io.StringIO()
    write_csv(folder, [Sheet("sheet", ["a", "b"], rows)])
    csv.writer(expected).writerows([["a", "b"], *(map(inert, row) for row in rows)])
    assert (folder / "sheet.csv").read_bytes() == expected.getvalue().encode()
