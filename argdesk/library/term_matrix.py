"""Cases as rows of a sparse matrix of their terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from argdesk.library.store import Library, cached_until_cases_change
from argdesk.library.terms import BAG, Bag, Terms

Matrix = Any
"""A SciPy sparse matrix, for which there are no type stubs."""
Floats = NDArray[np.floating[Any]]
Hashes = NDArray[np.uint32]

# Rarity is reckoned as if there were this many more cases, so that a very small library distorts nothing.
_IMAGINED_CASES = 20
_DENSE_SHARE = 0.1


@dataclass(frozen=True)
class TermMatrix:
    """How often each case uses each term. The rows follow `ids`, and the columns `terms`."""

    ids: list[int]
    terms: Hashes
    case_counts: NDArray[np.intp]
    """For each term, the number of cases that use it."""
    counts: Matrix

    def rarity(self, hashes: ArrayLike) -> Floats:
        """The inverse document frequency of each hashed term."""
        places, known = find_terms(self.terms, np.asarray(hashes, np.uint32))
        case_counts = np.zeros(len(places))
        case_counts[known] = self.case_counts[places[known]]
        return self.rarity_at(case_counts)

    def rarity_at(self, case_counts: Floats | float) -> Floats:
        """The rarity of a term that is in so many cases."""
        return np.asarray(np.log((len(self.ids) + _IMAGINED_CASES) / (case_counts + 1)))

    def rows(self, ids: Sequence[int]) -> Matrix:
        """The rows of the cases with these ids, in the matrix's order."""
        return self.counts[np.flatnonzero(np.isin(self.ids, ids))]


@cached_until_cases_change
def term_matrix(library: Library) -> TermMatrix:
    rows = library.sql.execute("SELECT case_id, terms FROM contents ORDER BY case_id").fetchall()
    bags = [np.frombuffer(row[1], BAG) for row in rows]
    terms, case_counts = case_counts_of(bags)
    return TermMatrix([row[0] for row in rows], terms, case_counts, counts_of(bags, terms))


def stored_terms(library: Library, case_id: int) -> Terms:
    row = library.sql.execute("SELECT terms, opening FROM contents WHERE case_id = ?", (case_id,)).fetchone()
    return Terms(*(np.frombuffer(blob, BAG) for blob in row or (b"", b"")))


def case_counts_of(bags: Sequence[Bag]) -> tuple[Hashes, NDArray[np.intp]]:
    """The sorted hashes of all the terms in the bags, and how many bags have each."""
    return np.unique(
        np.concatenate([np.empty(0, np.uint32), *(bag["term"] for bag in bags)]), return_counts=True
    )


def find_terms(terms: Hashes, wanted: Hashes) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Where each wanted hash is among the sorted terms, and whether it is there at all."""
    places = np.searchsorted(terms, wanted)
    known = places < len(terms)
    known[known] = terms[places[known]] == wanted[known]
    return places, known


def counts_of(bags: Sequence[Bag], terms: Hashes) -> Matrix:
    """A sparse matrix of counts, with a row for each bag and a column for each of the sorted terms."""
    columns, counts = [np.empty(0, np.int32)], [np.empty(0, np.float32)]
    for bag in bags:
        places, known = find_terms(terms, bag["term"])
        columns.append(places[known].astype(np.int32))
        counts.append(bag["count"][known].astype(np.float32))
    ends = np.cumsum([len(row) for row in columns])
    return sparse.csr_matrix((np.concatenate(counts), np.concatenate(columns), ends), (len(bags), len(terms)))


def weighted(counts: Matrix, weights: Floats) -> Matrix:
    """Rows of length one, in which a term counts by its weight and the logarithm of its count."""
    rows = counts.copy()
    rows.data = (1 + np.log(rows.data)) * weights[rows.indices].astype(np.float32)
    lengths = np.sqrt(np.asarray(rows.power(2).sum(axis=1)).ravel())
    rows.data /= np.repeat(lengths.clip(min=1e-9), np.diff(rows.indptr))
    return rows


def similarities(rows: Matrix) -> Floats:
    """The dot product of every two rows. Common terms are multiplied densely, which is many times faster."""
    columns = rows.tocsc()
    common = np.diff(columns.indptr) > _DENSE_SHARE * rows.shape[0]
    dense, rest = columns[:, common].toarray(), columns[:, ~common].tocsr()
    product: Floats = dense @ dense.T
    transposed = rest.T.tocsr()
    for start in range(0, len(product), 256):
        product[start : start + 256] += (rest[start : start + 256] @ transposed).toarray()
    return product
