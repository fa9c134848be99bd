import pytest

from argdesk.domain.edits.sources import new_case
from argdesk.domain.errors import InputError
from argdesk.ingest.plain import document_from_text
from argdesk.library import catalogue, classifier, profiles
from argdesk.library.classifier import Options
from argdesk.library.portraits import portrait_of, portrait_of_open
from argdesk.library.profiles import Profile
from argdesk.library.proposals import for_unlabelled
from argdesk.library.terms import terms_of
from argdesk.library.thesaurus import import_skos, read_skos
from tests.library import fiction

SUBJECTS = [[topic.subject] for topic in fiction.TOPICS]


def proposed(library, *, learned):
    return [proposal.subjects for _, _, proposal in sorted(for_unlabelled(library, learned=learned))]


def test_keywords_are_told_apart_and_include_phrases(library):
    keywords = portrait_of(library, 2).keywords
    assert {"pre-trial detention", "bail"} <= {one.words for one in keywords if one.legal}
    assert "risk of absconding" in {one.words for one in keywords if not one.legal}


def test_similar_cases_come_with_their_reason(library):
    similar = portrait_of(library, 9, limit=5).similar
    assert [one.case_id % 4 for one in similar] == [1] * 5 and 9 not in [one.case_id for one in similar]
    assert "defamation" in similar[0].terms and "Marr v. Veldonia" in " ".join(one.reason for one in similar)
    outside = portrait_of_open(library, new_case(document_from_text(fiction.judgment(30))), limit=3)
    assert [one.case_id % 4 for one in outside.similar] == [3] * 3
    assert catalogue.facets(library).cases == 28


def test_the_bundled_profiles_need_no_training(library):
    assert [subjects[0][-3:-1].strip() for subjects in proposed(library, learned=False)] == [
        "10",
        "5",
        "8",
        "6",
    ]
    assert profiles.assign(profiles.profiles_of(library), terms_of("The cheese was ripe.").whole) == []
    profiles.keep_profiles(library, profiles.profiles_of(library))  # which checks every tag and reference


def test_profiles_are_drafted_from_labels_and_edits_survive(library):
    bundled = [profile.name for profile in profiles.profiles_of(library)]
    mine = Profile("Detention", ("bail: 3", 'the "custody" \\ judge'), ("Article 5 of the ECHR",))
    profiles.keep_profiles(library, [mine], bundled)
    assert len(profiles.keep_drafts(library)) == 3
    assert mine in profiles.profiles_of(library)
    assert [subjects[:1] for subjects in proposed(library, learned=False)] == SUBJECTS


@pytest.mark.parametrize("wrong", [Profile(" "), Profile("A", ("of the",)), Profile("A", (), ("somewhere",))])
def test_a_profile_that_could_not_work_is_refused(empty, wrong):
    with pytest.raises(InputError):
        profiles.keep_profiles(empty, [wrong])


def test_subjects_are_learned_and_follow_the_labels(library):
    assert classifier.train(library, Options()).micro_f1 == 1
    assert proposed(library, learned=True) == SUBJECTS
    catalogue.label(library, {case_id: ["Criminal"] for case_id in range(2, 25, 2)})
    catalogue.remove(library, [1])
    assert [sorted(one) for one in proposed(library, learned=True)][:2] == [
        ["Press freedom"],
        ["Criminal", "Detention"],
    ]
    assert classifier.current_classifier(library).classify(terms_of("Zygote")) == []


def test_a_large_library_is_learned_in_parts(library, monkeypatch):
    monkeypatch.setattr(classifier, "_PART", 8)
    assert proposed(library, learned=True) == SUBJECTS


def test_learning_says_what_it_needs(empty, library):
    with pytest.raises(InputError, match="at least 4 cases"):
        classifier.train(empty, Options())
    with pytest.raises(InputError, match="need a thesaurus"):
        classifier.train(library, Options(lift=1))


def test_a_thesaurus_lifts_and_expands(library, tmp_path):
    (tmp_path / "t.rdf").write_text(fiction.THESAURUS, encoding="utf-16")
    assert import_skos(library, tmp_path / "t.rdf")[1:] == (4, 4)
    classifier.train(library, Options(lift=1))
    assert proposed(library, learned=True) == [["Freedoms"], ["Justice"], ["Freedoms"], ["Justice"]]
    classifier.train(library, Options(expand=True))
    assert set(proposed(library, learned=True)[1]) == {"Detention", "Criminal procedure", "Justice"}


@pytest.mark.parametrize(
    ("text", "cause"), [("@prefix skos: <x> .", "Turtle"), ("<a><b/></a>", "no SKOS concept")]
)
def test_what_is_no_thesaurus_is_refused(tmp_path, text, cause):
    (tmp_path / "t.rdf").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_skos(tmp_path / "t.rdf")
