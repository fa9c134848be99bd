"""Profiles, the thesaurus, and learning and proposing subjects."""

from argparse import Namespace

import msgspec

from argdesk.cli.library.output import about, show, warn, write_file
from argdesk.domain.errors import InputError
from argdesk.files.inputs import files_in, inputs_in
from argdesk.formats.file_bytes import as_text, read_bytes
from argdesk.library import subject_profiles
from argdesk.library.add_log import file_and_line
from argdesk.library.indexing import terms_of_case
from argdesk.library.store import Library
from argdesk.library.subject_classifier import ClassifierOptions, can_learn, train
from argdesk.library.subject_proposals import proposer
from argdesk.library.thesaurus import import_skos


def run_profiles(library: Library, args: Namespace) -> None:
    if unknown := set(args.drop) - {profile.name for profile in subject_profiles.profiles_of(library)}:
        raise InputError(f"no profile is called “{min(unknown)}”")
    if args.source:
        with about(args.source):
            subject_profiles.save_profiles(
                library, subject_profiles.parse_profiles(as_text(read_bytes(args.source)))
            )
    if args.draft is not None:
        subject_profiles.save_drafts(library, args.draft)
    if args.drop:
        subject_profiles.save_profiles(library, dropped=args.drop)
    if args.export:
        text = subject_profiles.profiles_text(subject_profiles.profiles_of(library))
        write_file(args.export, text.encode(), ".toml", force=args.force)
        return
    for one in subject_profiles.profiles_of(library):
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
    learned = train(library, ClassifierOptions(args.lift, args.expand))
    counts = {"cases": len(learned.ids), "subjects": len(learned.subjects)}
    show(args, learned.summary, **counts, micro_f1=learned.micro_f1, macro_f1=learned.macro_f1)


def run_classify(library: Library, args: Namespace) -> int:
    learned = not args.profiles and can_learn(library)
    if not (learned or args.profiles):
        warn("too few cases have subjects to learn from, so the profiles are used")
    propose, failed = proposer(library, learned=learned), False
    for source in (source for path in files_in(args.paths) for source in inputs_in(path)):
        try:
            name, opened = source.name_and_case()
        except InputError as error:
            warn(f"{file_and_line(source.path, source.line)}: {error}")
            failed = True
            continue
        subjects = propose(terms_of_case(opened.case)).subjects
        show(args, f"{name}\t{'; '.join(subjects)}", id=name, subjects=subjects)
    return failed
