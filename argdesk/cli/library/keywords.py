"""The commands on the words of cases: `keywords`, `similar`, `concordance`, `collocations`, `contrast`."""

from argparse import Namespace

from argdesk.cli.library.arguments import slice_of
from argdesk.cli.library.output import show
from argdesk.library.case_summary import summary_of_stored_case
from argdesk.library.catalogue import ALL_CASES, find_case
from argdesk.library.store import Library
from argdesk.library.terminology import collocations, concordance, contrast


def run_keywords(library: Library, args: Namespace) -> None:
    found = summary_of_stored_case(library, find_case(library, args.case).id, limit=0).keywords
    for kind, legal in (("legal", True), ("factual", False)):
        words = [keyword.words for keyword in found if keyword.legal == legal][: args.limit]
        show(args, f"{kind}: {', '.join(words)}", kind=kind, keywords=words)


def run_similar(library: Library, args: Namespace) -> None:
    for one in summary_of_stored_case(
        library, find_case(library, args.case).id, slice_of(args), args.limit
    ).similar:
        show(args, f"{one.likeness:.2f}\t{one.title}\n    {one.reason}", **one._asdict())


def run_concordance(library: Library, args: Namespace) -> None:
    for before, words, after, hit in concordance(library, " ".join(args.words), slice_of(args), args.limit):
        line = f"{before[-40:]:>40}{words}{after[:40]:<40}  {hit.source}"
        show(
            args,
            line,
            before=before,
            words=words,
            after=after,
            case=hit.case_id,
            title=hit.title,
            pin=hit.pin,
        )


def run_collocations(library: Library, args: Namespace) -> None:
    for one in collocations(library, " ".join(args.words), slice_of(args), args.limit):
        show(args, f"{one.strength:.1f}\t{one.together}\t{one.word}", **one._asdict())


def run_contrast(library: Library, args: Namespace) -> None:
    other = slice_of(args, "other_")
    sides = contrast(library, slice_of(args), None if other == ALL_CASES else other, args.limit)
    for group, terms in zip(("first", "other"), sides, strict=True):
        for term in terms:
            show(
                args,
                f"{group}\t{term.here:.0%}\t{term.there:.0%}\t{term.words}",
                group=group,
                **term._asdict(),
            )
