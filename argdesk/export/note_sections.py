"""Divides an outline into a case note's sections: the result, each issue, the rest, each separate opinion."""

from dataclasses import dataclass, field
from enum import IntEnum

from argdesk.domain.argument import Role, Speaker
from argdesk.export.outline import Outline, OutlineLine
from argdesk.text.issues import is_numbered

_SHORT_RESULT = 2  # statements


class SectionKind(IntEnum):
    RESULT = 0
    ISSUE = 1
    FURTHER = 2
    OTHER = 3
    OPINION = 4


@dataclass(eq=False)
class NoteSection:
    kind: SectionKind
    title: str
    """An opinion's speaker, or an issue's name if the court or the analyst gave it one."""
    lines: list[OutlineLine] = field(default_factory=list)
    number: int = 0
    """An issue's number; 0 if it is the only one or the court has numbered them itself."""
    continues: bool = False
    """It is a later part of an issue that has been cut, and needs no heading."""

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.title}".strip() if self.number else self.title


def note_sections(outline: Outline) -> list[NoteSection]:
    """The outline divided into sections, in order. Every statement is in exactly one."""
    statements, entries = outline.statements, outline.extract.entries

    def is_separate(key: str) -> bool:
        return statements[key].speaker is Speaker.SEPARATE_OPINION

    def stays(key: str) -> bool:
        """Whether it goes in its parent's section. Not a ruling, nor a separate opinion under another's."""
        parent = outline.parents[key]
        if not parent or statements[key].role.is_ruling:
            return False
        return not is_separate(key) or section_of[parent] is opinions.get(entries[key].speaker)

    result, other = NoteSection(SectionKind.RESULT, ""), NoteSection(SectionKind.OTHER, "Other points")
    issues: list[NoteSection] = []
    opinions: dict[str, NoteSection] = {}
    section_of: dict[str, NoteSection] = {}
    levels: dict[str, int] = {}
    tops: list[str] = []
    for key, _ in outline.walk():
        parent, role = outline.parents[key], statements[key].role
        levels[key] = levels[parent] + 1 if parent and stays(key) else 0
        if parent and levels[key]:
            section_of[key] = section_of[parent]
            continue
        tops.append(key)
        if is_separate(key):
            section_of[key] = opinions.setdefault(
                entries[key].speaker, NoteSection(SectionKind.OPINION, entries[key].speaker)
            )
        elif role is Role.HOLDING:
            title, above = outline.issue_title(key), section_of[parent] if parent else other
            if above.kind is SectionKind.ISSUE and title in ("", above.title):
                section_of[key] = above
            else:
                same = next((issue for issue in issues[-1:] if title and issue.title == title), None)
                section_of[key] = same or NoteSection(SectionKind.ISSUE, title)
                if not same:
                    issues.append(section_of[key])
        else:
            section_of[key] = result if role is Role.OUTCOME else other
    for key in sorted(tops, key=lambda key: statements[key].role is not Role.OUTCOME):
        section_of[key].lines += outline.walk(key, lambda child: levels[child] > 0)
    # "1. Ground 3" would give one issue two numbers.
    if len(issues) > 1 and not any(is_numbered(issue.title) for issue in issues):
        for number, issue in enumerate(issues, 1):
            issue.number = number
    if not (result.lines or issues):
        other.title = ""
    further = NoteSection(SectionKind.FURTHER, "Further reasons for the result")
    # The issues must not wait behind all that was hung directly on the result.
    if issues and len(result.lines) > _SHORT_RESULT and all(level for _, level in result.lines[1:]):
        result.lines, further.lines = result.lines[:1], result.lines[1:]
    order = outline.extract.case.reading_order
    separate = sorted(opinions.values(), key=lambda section: order[section.lines[0].key])
    return [section for section in (result, *issues, further, other, *separate) if section.lines]
