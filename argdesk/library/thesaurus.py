"""A SKOS thesaurus, such as EuroVoc: which subjects are broader than which."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec

from argdesk.domain.errors import InputError
from argdesk.domain.progress import Progress, no_progress
from argdesk.library.catalogue import filter_choices
from argdesk.library.store import Library
from argdesk.text.xml_parser import Element, XmlError, stream_xml

_RDF = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}"
_SKOS = "{http://www.w3.org/2004/02/skos/core#}"
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
# EuroVoc puts its top terms in microthesauri, and those in domains.
_UP = (
    f"{_SKOS}broader",
    f"{_SKOS}topConceptOf",
    "{http://publications.europa.eu/ontology/euvoc#}domain",
    "{http://eurovoc.europa.eu/schema#}domain",
)
_DOWN = (f"{_SKOS}narrower", f"{_SKOS}hasTopConcept")


@dataclass(frozen=True)
class Thesaurus:
    broader: dict[str, list[str]]
    """The subjects directly above each subject, all by their preferred labels."""
    synonyms: dict[str, str]
    """Other labels and identifiers, each with its preferred label."""

    @cached_property
    def _preferred(self) -> dict[str, str]:
        return {
            name.casefold(): label for name, label in (self.synonyms | {k: k for k in self.broader}).items()
        }

    def knows(self, subject: str) -> bool:
        return subject.casefold() in self._preferred

    def expanded(self, subjects: Iterable[str]) -> set[str]:
        """These subjects and all that are broader. One that the thesaurus lacks stays as it is."""
        return {label for subject in subjects for label in (subject, *self._above(subject))}

    def lifted(self, subjects: Iterable[str], level: int) -> set[str]:
        """Each subject replaced by its broader ones at a level, counted from 1 at the top."""
        lifted: set[str] = set()
        for subject in subjects:
            lifted.update(
                [label for label in self._above(subject) if self._level(label) == level] or [subject]
            )
        return lifted

    def _above(self, subject: str) -> list[str]:
        """All the subjects that are broader than this one."""
        line = [self._preferred.get(subject.casefold(), subject)]
        for label in line:
            line += (parent for parent in self.broader.get(label, ()) if parent not in line)
        return line[1:]

    def _level(self, label: str) -> int:
        """A subject's level from 1 at the top, by the shortest way there."""
        seen, row, level = {label}, {label}, 1
        while row and all(self.broader.get(one) for one in row):
            row = {parent for one in row for parent in self.broader[one]} - seen
            seen |= row
            level += 1
        return level


class Coverage(NamedTuple):
    """The size of a thesaurus, and how many of the library's subjects it knows."""

    concepts: int
    covered: int
    subjects: int

    def __str__(self) -> str:
        return (
            f"{self.concepts:,} concepts, which cover {self.covered} of the {self.subjects} subjects in use"
        )


def read_skos(path: Path, language: str = "en", progress: Progress = no_progress) -> Thesaurus:
    """Read a thesaurus from RDF/XML, as a stream, since EuroVoc runs to hundreds of megabytes."""
    labels: dict[str, str] = {}
    synonyms: list[tuple[str, str]] = []
    links: list[tuple[str, str]] = []
    schemes: set[str] = set()
    try:
        with path.open("rb") as file:
            size = path.stat().st_size
            for element in stream_xml(file):
                parent = element.getparent()
                if parent is None:
                    continue
                about = _identifier(parent)
                if element.tag in (f"{_SKOS}prefLabel", f"{_SKOS}altLabel"):
                    spoken, text = element.get(_LANGUAGE, language), " ".join((element.text or "").split())
                    if text and spoken.lower().partition("-")[0] == language:
                        if element.tag.endswith("prefLabel"):
                            labels[about] = text
                        else:
                            synonyms.append((text, about))
                elif element.tag in (*_UP, *_DOWN):
                    other = _identifier(element[0] if len(element) else element)
                    links.append((about, other) if element.tag in _UP else (other, about))
                    if element.tag.endswith(("topConceptOf", "hasTopConcept")):
                        schemes.add(links[-1][1])
                elif parent.getparent() is None:
                    progress(file.tell() / size)
                    element.clear()
                    del parent[: parent.index(element)]
    except OSError as error:
        raise InputError(f"it cannot be read ({(error.strerror or 'unknown cause').lower()})") from error
    except XmlError as error:
        raise InputError("it is damaged, or not SKOS in RDF/XML; Turtle and JSON-LD are not read") from error
    if not labels:
        raise InputError(f"it holds no SKOS concept with a label in the language “{language}”")
    synonyms += (
        (name, about) for about in labels for name in (about, about.replace("#", "/").rpartition("/")[2])
    )
    return Thesaurus(
        _hierarchy(labels, links, schemes),
        {name: labels[about] for name, about in synonyms if about in labels},
    )


def stored_thesaurus(library: Library) -> Thesaurus | None:
    stored = library.setting("thesaurus")
    return msgspec.json.decode(stored, type=Thesaurus) if stored else None


def import_skos(
    library: Library, path: Path, language: str = "en", progress: Progress = no_progress
) -> Coverage:
    """Read a thesaurus and store it in the library, in place of any that it had."""
    thesaurus, subjects = read_skos(path, language, progress), filter_choices(library).subjects
    library.set_setting("thesaurus", msgspec.json.encode(asdict(thesaurus)))
    return Coverage(len(thesaurus.broader), sum(map(thesaurus.knows, subjects)), len(subjects))


def _identifier(element: Element) -> str:
    named = element.get(f"{_RDF}about") or element.get(f"{_RDF}resource") or element.get(f"{_RDF}nodeID")
    return named or f"#{element.get(f'{_RDF}ID', '')}"


def _hierarchy(
    labels: dict[str, str], links: list[tuple[str, str]], schemes: set[str]
) -> dict[str, list[str]]:
    broader: dict[str, list[str]] = {label: [] for label in labels.values()}
    for lower, upper in dict.fromkeys(links):
        if lower in labels and upper in labels and labels[lower] != labels[upper]:
            broader[labels[lower]].append(labels[upper])
    # A scheme that is above every narrowest subject is the thesaurus itself, and says nothing.
    whole, parents = Thesaurus(broader, {}), {label for above in broader.values() for label in above}
    lines = [whole.expanded([label]) for label, above in broader.items() if above and label not in parents]
    roots = {label for label in parents if not broader[label] and all(label in line for line in lines)}
    roots &= {labels.get(scheme) for scheme in schemes}
    return {
        label: [one for one in above if one not in roots]
        for label, above in broader.items()
        if label not in roots
    }
