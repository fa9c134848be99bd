"""Whether notes and one-page figures hold what they should, read back from the files.

python -m tests.benchmarks.filing holdings.jsonl.xz [SPLIT]. Word's pages are counted by LibreOffice.
"""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from argdesk.domain.argument import Depth, Role
from argdesk.domain.display_names import quotation
from argdesk.formats.standoff import case_of, read_records
from tests.export.exported_text import exported, shown
from tests.export.pdf_pages import empty_share, faults, pages_of


def letters(text):
    return re.sub(r"[\W_]", "", text).casefold()


def has_each_once(text, wanted):
    """The words of one statement may also stand within another."""
    return all(letters(text).count(one) == sum(other.count(one) for other in wanted) for one in wanted)


def count_breaks(tally, name, pdf):
    for page in pages_of(pdf)[:-1]:
        tally[f"{name}: page breaks"] += 1
        tally[f"{name}: with a third of the page empty"] += empty_share(page) > 1 / 3


def main(path, split="test"):
    tally = Counter()
    with TemporaryDirectory() as folder:
        for record in (record for record in read_records(path) if record["split"] == split):
            case = case_of(record)
            key = {
                s.id: letters(quotation(case, s)) for s in case.statements.values() if s.role != Role.DETAIL
            }
            pages = pages_of(exported(case, one_page=True))
            rulings = [words for k, words in key.items() if case.statements[k].role.is_ruling]
            drawn = letters(pages[0].text)
            checks = {
                "maps": True,
                "figure: one page, at 9 pt, within the margins": len(pages) == 1 and not faults(pages[0]),
                "figure: every ruling": all(words[:20] in drawn for words in rulings),
                "figure: every ruling in full": all(words in drawn for words in rulings),
                "note: each key statement once": has_each_once(shown(case, "note"), list(key.values())),
                "note: at most two pages, PDF": len(pages_of(exported(case, "note-pdf"))) <= 2,
            }
            tally.update(name for name, passed in checks.items() if passed)
            if failed := [name for name, passed in checks.items() if not passed]:
                print(record["id"], failed)
            count_breaks(tally, "figures of the key map, PDF", exported(case, depth=Depth.REASONS))
            Path(folder, f"{tally['maps']}-note.docx").write_bytes(exported(case, "note"))
            Path(folder, f"{tally['maps']}-report.docx").write_bytes(
                exported(case, "docx", depth=Depth.REASONS)
            )
        command = [
            "soffice",
            "--headless",
            "--convert-to",
            "pdf",
            "--outdir",
            folder,
            *Path(folder).iterdir(),
        ]
        subprocess.run(command, check=True, capture_output=True)
        counts = (len(pages_of(note.read_bytes())) for note in Path(folder).glob("*-note.pdf"))
        tally["note: at most two pages, Word"] = sum(count <= 2 for count in counts)
        for report in Path(folder).glob("*-report.pdf"):
            count_breaks(tally, "report of the key map, Word", report.read_bytes())
    for name, count in tally.items():
        print(f"{count:4} {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
