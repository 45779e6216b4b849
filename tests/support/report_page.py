"""Reading the report as its reader does."""

import html
import re

from core.lab.report.page import render
from db.research import report_data


def report(db, study=None, **options):
    return render(report_data.gather(db, study), **options)


def lead(page):
    """What stands before the first folded part."""
    return text(page[page.index("<h2>") : page.index("<details>")])


def text(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).replace("−", "-").split())


def row(page, heading, after=""):
    """The cells of the first table row with this heading, from the text `after` on."""
    pattern = f'<th scope="row">{re.escape(html.escape(heading))}</th>(.*?)</tr>'
    cells = re.search(pattern, page[page.index(after) :])[1]
    return [text(cell) for cell in re.findall("<td>(.*?)</td>", cells)]
