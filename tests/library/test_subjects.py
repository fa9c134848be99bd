import pytest

from argdesk.domain.edits.sources import new_case
from argdesk.domain.errors import InputError
from argdesk.ingest.plain_text import document_from_text
from argdesk.library import catalogue, subject_classifier, subject_profiles
from argdesk.library.case_summary import summary_of_open_case, summary_of_stored_case
from argdesk.library.subject_classifier import ClassifierOptions
from argdesk.library.subject_profiles import SubjectProfile
from argdesk.library.subject_proposals import proposals_for_unlabelled
from argdesk.library.terms import terms_of
from argdesk.library.thesaurus import import_skos, read_skos
from tests.library import fiction

SUBJECTS = [[topic.subject] for topic in fiction.TOPICS]


def proposed(library, *, learned):
    return [
        proposal.subjects for _, _, proposal in sorted(proposals_for_unlabelled(library, learned=learned))
    ]


def test_keywords_are_told_apart_and_include_phrases(library):
    keywords = summary_of_stored_case(library, 2).keywords
    assert {"pre-trial detention", "bail"} <= {one.words for one in keywords if one.legal}
    assert "risk of absconding" in {one.words for one in keywords if not one.legal}


def test_similar_cases_come_with_their_reason(library):
    similar = summary_of_stored_case(library, 9, limit=5).similar
    assert [one.case_id % 4 for one in similar] == [1] * 5 and 9 not in [one.case_id for one in similar]
    assert "defamation" in similar[0].terms and "Marr v. Veldonia" in " ".join(one.reason for one in similar)
    outside = summary_of_open_case(library, new_case(document_from_text(fiction.judgment(30))), limit=3)
    assert [one.case_id % 4 for one in outside.similar] == [3] * 3
    assert catalogue.filter_choices(library).cases == 28


def test_the_bundled_profiles_need_no_training(library):
    assert [subjects[0][-3:-1].strip() for subjects in proposed(library, learned=False)] == [
        "10",
        "5",
        "8",
        "6",
    ]
    assert (
        subject_profiles.matching_profiles(
            subject_profiles.profiles_of(library), terms_of("The cheese was ripe.").whole
        )
        == []
    )
    subject_profiles.save_profiles(
        library, subject_profiles.profiles_of(library)
    )  # which checks every tag and reference


def test_profiles_are_drafted_from_labels_and_edits_survive(library):
    bundled = [profile.name for profile in subject_profiles.profiles_of(library)]
    mine = SubjectProfile("Detention", ("bail: 3", 'the "custody" \\ judge'), ("Article 5 of the ECHR",))
    subject_profiles.save_profiles(library, [mine], bundled)
    assert len(subject_profiles.save_drafts(library)) == 3
    assert mine in subject_profiles.profiles_of(library)
    assert [subjects[:1] for subjects in proposed(library, learned=False)] == SUBJECTS


@pytest.mark.parametrize(
    "wrong", [SubjectProfile(" "), SubjectProfile("A", ("of the",)), SubjectProfile("A", (), ("somewhere",))]
)
def test_a_profile_that_could_not_work_is_refused(empty, wrong):
    with pytest.raises(InputError):
        subject_profiles.save_profiles(empty, [wrong])


def test_subjects_are_learned_and_follow_the_labels(library):
    assert subject_classifier.train(library, ClassifierOptions()).micro_f1 == 1
    assert proposed(library, learned=True) == SUBJECTS
    catalogue.set_subjects(library, {case_id: ["Criminal"] for case_id in range(2, 25, 2)})
    catalogue.remove(library, [1])
    assert [sorted(one) for one in proposed(library, learned=True)][:2] == [
        ["Press freedom"],
        ["Criminal", "Detention"],
    ]
    assert subject_classifier.current_classifier(library).classify(terms_of("Zygote")) == []


def test_a_large_library_is_learned_in_parts(library, monkeypatch):
    monkeypatch.setattr(subject_classifier, "_PART", 8)
    assert proposed(library, learned=True) == SUBJECTS


def test_learning_says_what_it_needs(empty, library):
    with pytest.raises(InputError, match="at least 4 cases"):
        subject_classifier.train(empty, ClassifierOptions())
    with pytest.raises(InputError, match="need a thesaurus"):
        subject_classifier.train(library, ClassifierOptions(lift=1))


def test_a_thesaurus_lifts_and_expands(library, tmp_path):
    (tmp_path / "t.rdf").write_text(fiction.THESAURUS, encoding="utf-16")
    assert import_skos(library, tmp_path / "t.rdf")[1:] == (4, 4)
    subject_classifier.train(library, ClassifierOptions(lift=1))
    assert proposed(library, learned=True) == [["Freedoms"], ["Justice"], ["Freedoms"], ["Justice"]]
    subject_classifier.train(library, ClassifierOptions(expand=True))
    assert set(proposed(library, learned=True)[1]) == {"Detention", "Criminal procedure", "Justice"}


@pytest.mark.parametrize(
    ("text", "cause"), [("@prefix skos: <x> .", "Turtle"), ("<a><b/></a>", "no SKOS concept")]
)
def test_what_is_no_thesaurus_is_refused(tmp_path, text, cause):
    (tmp_path / "t.rdf").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_skos(tmp_path / "t.rdf")
