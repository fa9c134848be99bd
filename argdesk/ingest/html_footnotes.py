"""Finds the footnotes of a web page: a short link in the text, to a paragraph further down."""

import re
from itertools import islice

from argdesk.text.xml_parser import Element

_MARK = re.compile(r"[\s\[(]*(\d{1,4}|[*†‡]{1,3}|[ivxl]{1,6})[\s\]).]*")
_NOTE_WORD = re.compile(r"note|ftn|fn|edn", re.IGNORECASE)
_NOTE_TAGS = ("p", "li", "div", "aside", "dd", "tr", "blockquote")
_BACK_ARROWS = ("↩", "↑", "^", "Back")
_LONGEST_NOTE = 400  # elements; a larger holder is a section of the page


class HtmlFootnotes:
    """The marks of a page's footnotes, by the element that refers to each and by the one that holds it."""

    def __init__(self, root: Element) -> None:
        self.references: dict[Element, str] = {}
        self.bodies: dict[Element, str] = {}
        self.own_marks: set[Element] = set()
        """The marks that notes begin with, and their links back to the text."""
        pending_links: dict[str, tuple[Element, str]] = {}
        unlinked: dict[str, Element] = {}
        for element in root.iter():
            # CourtListener pairs a mark with its note by their number alone.
            if element.tag == "footnotemark":
                unlinked.setdefault(_text(element).strip(), element)
            elif element.tag == "footnote" and (label := (element.get("label") or "").strip()) in unlinked:
                self.references[unlinked.pop(label)] = self.bodies[element] = label
            names = (element.get("id"), element.get("name"))
            if name := next((name for name in names if name in pending_links), None):
                self._pair(*pending_links.pop(name), element)
            address = element.get("href") or ""
            if "#" in address and element not in self.own_marks and (mark := _mark_of_link(element)):
                pending_links.setdefault(address.partition("#")[2], (element, mark))

    def _pair(self, reference: Element, mark: str, target: Element) -> None:
        note = target if target.tag in _NOTE_TAGS else next(target.iterancestors(*_NOTE_TAGS), None)
        # Westlaw sets the mark in a box of its own, beside that of the note's words.
        if note is not None and _is_just_mark(note, mark):
            note = next(note.iterancestors(*_NOTE_TAGS), None)
        if note is None or note in self.bodies or note in reference.iterancestors():
            return
        inside = list(islice(note.iterdescendants(), _LONGEST_NOTE))
        if len(inside) == _LONGEST_NOTE:
            return
        self.references[reference] = self.bodies[note] = mark
        openings = [
            each
            for each in inside[:4]
            if each.tag in ("a", "sup", "span", "td", "div") and _is_just_mark(each, mark)
        ]
        self.own_marks.update(each for opening in openings[:1] for each in opening.iter())
        self.own_marks.update(
            each for each in inside if each.tag == "a" and _text(each).strip().startswith(_BACK_ARROWS)
        )


def _text(element: Element) -> str:
    return "".join(map(str, islice(element.itertext(), 20)))


def _is_just_mark(element: Element, mark: str) -> bool:
    found = _MARK.fullmatch(_text(element))
    return found is not None and found[1] == mark


def _mark_of_link(link: Element) -> str:
    """The footnote mark that a link shows, or nothing.

    Links to paragraphs are neither raised nor called notes.
    """
    found = _MARK.fullmatch(_text(link))
    parent = link.getparent()
    raised = link.find(".//sup") is not None or (parent is not None and parent.tag == "sup")
    named = _NOTE_WORD.search(" ".join(map(str, link.values())).rpartition("/")[2])
    return found[1] if found and (raised or named) else ""
