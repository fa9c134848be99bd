"""One HTML file that needs nothing else: the figures beside the passages that their cards quote."""

from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from html import escape
from importlib.resources import files

from argdesk.diagram.drawing import Card
from argdesk.diagram.pagination import Figure
from argdesk.domain.display_names import source_name
from argdesk.domain.document import BlockKind
from argdesk.domain.progress import Progress, part_of
from argdesk.export import statement_table
from argdesk.export.extract import SUGGESTIONS_WARNING, Extract
from argdesk.export.figure_set import FigureSet
from argdesk.export.page_model import PageBlock, single_block_page
from argdesk.export.source_paragraphs import SourceParagraph, TextSegment, quoted_sources, source_paragraphs
from argdesk.export.svg import SvgPainter
from argdesk.export.text_formatting import one_line
from argdesk.text.cleaning import clean

_PAGE = """<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title><style>{style}</style></head>
<body class="{look}"><header><h1>{title}</h1><p>{details}</p><p><strong>{warning}</strong></p></header>
<main>{figures}
<h2>{table_title}</h2><table>{rows}</table></main>
{passages}
<script>{script}</script></body></html>
"""


def web_page_of(figure_set: FigureSet, progress: Progress) -> bytes:
    extract, frame = figure_set.extract, figure_set.frame
    script, style = (
        files(__package__).joinpath(f"web_page.{kind}").read_text("utf-8") for kind in ("js", "css")
    )
    key = figure_set.whole_legend()
    painter = _LinkingPainter(figure_set)
    figures = [painter.inline(key, "Key to the signs in the figures.")]
    for done, figure in enumerate(figure_set.figures):
        part_of(progress, 0, 0.8)(done / len(figure_set.figures))
        figures.append(_figure(figure_set, figure, painter))
    rows = statement_table.rows(figure_set, list(extract.entries), part_of(progress, 0.8, 1))
    passages = "\n".join(
        part for source in quoted_sources(extract.case) for part in _passages(extract, source)
    )
    return _PAGE.format(
        digest=b64encode(sha256(script.encode()).digest()).decode(),
        title=escape(extract.title),
        style=style,
        look="monochrome" if frame.options.monochrome else "colour",
        details=escape(extract.details),
        warning=SUGGESTIONS_WARNING if extract.has_suggestions else "",
        figures="\n".join(figures),
        table_title=statement_table.TITLE,
        rows="\n".join([_row(statement_table.HEADINGS, "th"), *(_row(row, "td") for row in rows)]),
        passages=passages
        and f'<aside><p class="hint">Click a card to see its passage.</p>{passages}</aside>',
        script=script,
    ).encode()


class _LinkingPainter(SvgPainter):
    """Paints each card as a link to its row of the table. The page's script sends it to its passage."""

    def __init__(self, figure_set: FigureSet) -> None:
        super().__init__(figure_set.frame.typesetter, figure_set.frame.palette)
        self._entries, self._width = figure_set.extract.entries, figure_set.frame.width

    def inline(self, block: PageBlock, description: str) -> str:
        page = single_block_page(block, self._width, description)
        attributes = f'width="{page.size.width:g}" role="group" aria-label="{escape(description)}"'
        return self.element(page, attributes, titled=False)

    def card(self, card: Card) -> None:
        entry = self._entries.get(card.statement)
        self.surface.markup.append(
            f'<a href="#{entry.number}" data-card="{entry.number}">' if entry else "<a>"
        )
        super().card(card)
        self.surface.markup.append("</a>")


def _figure(figure_set: FigureSet, figure: Figure, painter: _LinkingPainter) -> str:
    others = sorted({other.number for other in figure.references.values()})
    links = ", ".join(f'<a href="#figure-{number}">Figure {number}</a>' for number in others)
    return (
        f'<figure id="figure-{figure.number}"><figcaption><strong>Figure {figure.number}.</strong> '
        f"{escape(figure.caption)}{links and f' See {links}.'}</figcaption>"
        f"{painter.inline(figure_set.drawing(figure), figure_set.description(figure))}</figure>"
    )


def _row(row: statement_table.StatementRow, tag: str) -> str:
    cells = "".join(f"<{tag}>{'<br>'.join(map(escape, cell))}</{tag}>" for cell in row)
    return f'<tr id="{row.number[0]}">{cells}</tr>'


def _passages(extract: Extract, source: int) -> Iterator[str]:
    """HTML for a source's quoted paragraphs and their headings. The rest of it may be privileged."""
    if len(extract.case.documents) > 1:
        yield f"<h2>{escape(one_line(source_name(extract.case, source)))}</h2>"
    headings: list[SourceParagraph] = []
    labelled: set[str] = set()
    skipped = False
    for paragraph in source_paragraphs(extract.passages, source):
        if any(segment.statements for segment in paragraph.segments):
            yield '<p class="gap">[…]</p>' if skipped else ""
            yield from (_paragraph(extract, one, labelled) for one in (*headings, paragraph))
            headings, skipped = [], False
        elif paragraph.block.kind is BlockKind.HEADING:
            headings = [*(h for h in headings if h.block.level < paragraph.block.level), paragraph]
        else:
            skipped = True


def _paragraph(extract: Extract, paragraph: SourceParagraph, labelled: set[str]) -> str:
    tag = {BlockKind.HEADING: "h3", BlockKind.QUOTATION: "blockquote"}.get(paragraph.block.kind, "p")
    words = "".join(_segment(extract, segment, labelled) for segment in paragraph.segments)
    return f"<{tag}>{escape(clean(paragraph.number))}{words}</{tag}>"


def _segment(extract: Extract, segment: TextSegment, labelled: set[str]) -> str:
    words = escape(clean(segment.text))
    if not segment.statements:
        return words
    numbers = [extract.entries[key].number for key in segment.statements]
    new = " ".join(number for number in numbers if number not in labelled)
    labelled.update(numbers)
    return f'<mark data-of="{" ".join(numbers)}" data-begins="{new}">{words}</mark>'
