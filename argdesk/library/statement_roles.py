"""Stores statements' roles for searching. Cases that were stored without any gain them when first needed."""

from collections.abc import Mapping

from argdesk.domain.argument import Role
from argdesk.domain.case import Case
from argdesk.domain.progress import Progress, part_of
from argdesk.library.catalogue import load_case
from argdesk.library.store import Library

_SEARCHABLE_ROLES = (Role.OUTCOME, Role.HOLDING, Role.CONTENTION)


def stated_roles(case: Case) -> dict[str, Role]:
    """The roles by statement id; empty for a map without roles, in which every statement is a reason."""
    roles = {key: statement.role for key, statement in case.statements.items()}
    return {} if set(roles.values()) == {Role.REASON} else roles


def store_roles(library: Library, case_id: int, roles: Mapping[str, Role]) -> None:
    """Write a case's roles, by statement id, inside the caller's transaction."""
    stored = library.sql.execute(
        "SELECT id, statement FROM passages WHERE case_id = ?", (case_id,)
    ).fetchall()
    rows = ((passage, roles[key].value) for passage, key in stored if key in roles)
    library.sql.executemany("REPLACE INTO roles VALUES (?, ?)", rows)


def add_missing_roles(library: Library, progress: Progress) -> None:
    """Store roles for the cases that lack them, leaving their maps as they are. Cancelling loses nothing."""
    library.upgrade()
    lacking = library.column(
        """SELECT DISTINCT case_id FROM passages
           WHERE statement != '' AND id NOT IN (SELECT passage FROM roles)"""
    )
    for done, case_id in enumerate(lacking):
        watched = part_of(progress, done / len(lacking), (done + 1) / len(lacking))
        watched(0)
        case = load_case(library, case_id)
        roles = stated_roles(case) or _suggested_roles(case, watched)
        with library.transaction():
            store_roles(library, case_id, roles)


def _suggested_roles(case: Case, progress: Progress) -> dict[str, Role]:
    """For each statement, the role that the model gives to the same words."""
    from argdesk.mining.model import load_model
    from argdesk.mining.suggest import mine

    mined = mine(Case(case.documents), load_model(), progress).statements.values() if case.documents else ()
    found = [(one.anchor, one.role) for one in mined if one.anchor and one.role in _SEARCHABLE_ROLES]
    roles = dict.fromkeys(case.statements, Role.REASON)
    for key, statement in case.statements.items():
        if at := statement.anchor:
            same = (
                r for a, r in found if a.document == at.document and a.start < at.end and at.start < a.end
            )
            roles[key] = next(same, Role.REASON)
    return roles
