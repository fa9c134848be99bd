"""Profiles, the thesaurus, and learning and proposing subjects."""

from argparse import Namespace

import msgspec

from argdesk.cli.library.output import about, show, warn, write_file
from argdesk.domain.errors import InputError
from argdesk.files.opening import open_case
from argdesk.formats.file_bytes import as_text, read_bytes
from argdesk.library import profiles
from argdesk.library.classifier import Options, can_learn, train
from argdesk.library.entries import terms_of_case
from argdesk.library.proposals import proposer
from argdesk.library.sources import files_in, pieces_of, read_piece
from argdesk.library.store import Library
from argdesk.library.thesaurus import import_skos


def run_profiles(library: Library, args: Namespace) -> None:
    if unknown := set(args.drop) - {profile.name for profile in profiles.profiles_of(library)}:
        raise InputError(f"no profile is called “{min(unknown)}”")
    if args.source:
        with about(args.source):
            profiles.keep_profiles(library, profiles.parse_profiles(as_text(read_bytes(args.source))))
    if args.draft is not None:
        profiles.keep_drafts(library, args.draft)
    if args.drop:
        profiles.keep_profiles(library, dropped=args.drop)
    if args.export:
        text = profiles.profiles_text(profiles.profiles_of(library))
        write_file(args.export, text.encode(), ".toml", force=args.force)
        return
    for one in profiles.profiles_of(library):
        show(
            args,
            f"{one.name}\t{len(one.tags)} tags, {len(one.references)} references",
            **msgspec.structs.asdict(one),
        )


def run_thesaurus(library: Library, args: Namespace) -> None:
    with about(args.file):
        coverage = import_skos(library, args.file, args.language)
    show(args, str(coverage), **coverage._asdict())


def run_train(library: Library, args: Namespace) -> None:
    learned = train(library, Options(args.lift, args.expand))
    counts = {"cases": len(learned.ids), "subjects": len(learned.subjects)}
    show(args, learned.summary, **counts, micro_f1=learned.micro_f1, macro_f1=learned.macro_f1)


def run_classify(library: Library, args: Namespace) -> int:
    learned = not args.profiles and can_learn(library)
    if not (learned or args.profiles):
        warn("too few cases have subjects to learn from, so the profiles are used")
    propose, failed = proposer(library, learned=learned), False
    for piece in (piece for path in files_in(args.paths) for piece in pieces_of(path)):
        try:
            name, case, _ = read_piece(piece, open_case)
        except InputError as error:
            warn(f"{piece.place}: {error}")
            failed = True
            continue
        subjects = propose(terms_of_case(case)).subjects
        show(args, f"{name}\t{'; '.join(subjects)}", id=name, subjects=subjects)
    return failed
