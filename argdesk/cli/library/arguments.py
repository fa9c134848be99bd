"""The library's commands and their arguments."""

import argparse
from collections.abc import Callable
from pathlib import Path

from argdesk.cli.wildcards import ExpandWildcards
from argdesk.domain.argument import Speaker
from argdesk.library.catalogue import CaseFilter
from argdesk.library.search import Query, SearchScope

Parser = argparse.ArgumentParser
_CASE = "a case's name, words of its title, or #ID"


def slice_of(args: argparse.Namespace, prefix: str = "") -> CaseFilter:
    return CaseFilter(
        *(getattr(args, f"{prefix}{field}") for field in ("subject", "court", "since", "until"))
    )


def query_of(args: argparse.Namespace, *, alike: bool = False) -> Query:
    speaker = Speaker(args.speaker) if args.speaker else None
    return Query(
        " ".join(args.words), alike, SearchScope(args.within), speaker, args.kind, slice_of(args), args.limit
    )


def _positive(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) <= 10**9):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def _slice(parser: Parser, prefix: str = "", title: str = "limit to some cases") -> None:
    add = parser.add_argument_group(title).add_argument
    add(f"--{prefix}subject", default="", metavar="NAME")
    add(f"--{prefix}court", default="", metavar="WORDS")
    add(f"--{prefix}since", type=_positive, metavar="YEAR")
    add(f"--{prefix}until", type=_positive, metavar="YEAR")


def _listing(parser: Parser, limit: int = 20) -> None:
    _slice(parser)
    parser.add_argument("--limit", type=_positive, default=limit, metavar="N", help=f"default {limit}")


def _passages(parser: Parser, limit: int) -> None:
    parser.add_argument("words", nargs="*", metavar="WORDS", help="plain text; quotation marks make a phrase")
    parser.add_argument("--within", choices=list(map(str, SearchScope)), default=SearchScope.EVERYTHING)
    parser.add_argument("--speaker", choices=list(map(str, Speaker)))
    parser.add_argument("--kind", default="", help="a kind of reason, such as proportionality")
    _listing(parser, limit)


def _add(parser: Parser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        action=ExpandWildcards,
        metavar="PATH",
        help="with none, resume an interrupted run",
    )
    parser.add_argument("--no-suggestions", action="store_true", help="index the text only, which is faster")
    parser.add_argument("--jobs", type=_positive, metavar="N", help="processes; by default, one a core")


def _cases(parser: Parser) -> None:
    parser.add_argument("cases", nargs="+", metavar="CASE", help=_CASE)


def _label(parser: Parser) -> None:
    _cases(parser)
    parser.add_argument("--add", action="append", default=[], metavar="SUBJECT")
    parser.add_argument("--drop", action="append", default=[], metavar="SUBJECT")


def _search(parser: Parser) -> None:
    _passages(parser, 20)
    parser.add_argument("--like", action="store_true", help="rank by likeness to the words, as a statement")
    parser.add_argument("--table", type=Path, metavar="DOCX", help="write the hits as a table of authorities")
    _forcing(parser)


def _rename(parser: Parser) -> None:
    parser.add_argument("case", metavar="CASE", help=_CASE)
    parser.add_argument("title", metavar="TITLE")


def _case(parser: Parser) -> None:
    parser.add_argument("case", metavar="CASE", help=_CASE)
    _listing(parser, 10)


def _citations(parser: Parser) -> None:
    parser.add_argument("authority", metavar="AUTHORITY", help=f"a citation, or {_CASE}")
    _listing(parser)


def _forcing(parser: Parser) -> None:
    parser.add_argument("--force", action="store_true", help="replace a file that holds somebody's work")


def _network(parser: Parser) -> None:
    shown = parser.add_mutually_exclusive_group().add_argument
    shown("--by", choices=("cited", "betweenness", "pagerank"), default="cited", help="the ranking")
    shown("--communities", action="store_true")
    shown("--degrees", action="store_true", help="how many cases are cited how often")
    shown("--around", metavar="AUTHORITY", help="what cites one case, and what it cites")
    shown("--graphml", type=Path, metavar="FILE")
    _forcing(parser)
    _listing(parser)


def _profiles(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "--draft",
        nargs="*",
        metavar="SUBJECT",
        help="draft from labelled cases; by default, those that have none",
    )
    add("--import", dest="source", type=Path, metavar="FILE", help="add or replace those in a TOML file")
    add("--drop", action="append", default=[], metavar="NAME")
    add("--export", type=Path, metavar="FILE", help="write them all, for editing")
    _forcing(parser)


def _thesaurus(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="SKOS in RDF/XML")
    parser.add_argument("--language", default="en", type=str.lower)


def _train(parser: Parser) -> None:
    parser.add_argument("--lift", type=_positive, default=0, metavar="LEVEL", help="1 is the thesaurus's top")
    parser.add_argument("--expand", action="store_true", help="also learn every broader subject")


def _classify(parser: Parser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, action=ExpandWildcards, metavar="FILE")
    parser.add_argument("--profiles", action="store_true", help="use the profiles even if cases have labels")


def _phrase(parser: Parser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORDS")
    _listing(parser)


def _contrast(parser: Parser) -> None:
    _listing(parser)
    _slice(parser, "other-", "the other group; by default, all the rest")


def _cluster(parser: Parser) -> None:
    _passages(parser, 3)
    parser.add_argument("--groups", type=_positive, metavar="N", help="by default, as many as fit best")
    parser.add_argument("--picture", type=Path, metavar="PNG", help="write the cluster-tendency picture")
    _forcing(parser)


COMMANDS: dict[str, tuple[str, str, Callable[[Parser], object]]] = {
    "add": ("manage", "add files, folders and stand-off corpora", _add),
    "list": ("manage", "list the cases", _slice),
    "problems": ("manage", "list the files that could not be read", lambda _: None),
    "label": ("manage", "give cases subjects, or take them away", _label),
    "rename": ("manage", "give a case another title", _rename),
    "remove": ("manage", "take cases out of the library", _cases),
    "search": ("search", "find paragraphs and arguments", _search),
    "citations": ("citations", "show the sentences that cite an authority", _citations),
    "network": ("citations", "rank, group and export the citation network", _network),
    "keywords": ("keywords", "show a case's legal and factual keywords", _case),
    "similar": ("keywords", "find the cases most like one, and say why", _case),
    "profiles": ("subjects", "list, draft, import and export subject profiles", _profiles),
    "thesaurus": ("subjects", "import a SKOS thesaurus, such as EuroVoc", _thesaurus),
    "train": ("subjects", "learn subjects from the labelled cases", _train),
    "classify": ("subjects", "propose subjects for files", _classify),
    "concordance": ("keywords", "show a phrase in its contexts", _phrase),
    "collocations": ("keywords", "show the words that keep a phrase company", _phrase),
    "contrast": ("keywords", "show the terms that set two groups of cases apart", _contrast),
    "cluster": ("search", "group recurring arguments", _cluster),
}
"""For each command: the module of its `run_` function, its summary, and what declares its arguments."""
