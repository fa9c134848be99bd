"""One invented judgment, and ways to read a document's parts back."""

from argdesk.domain.document import BlockKind

HEADINGS = {"PROCEDURE": 1, "THE LAW": 1, "A. The parties’ submissions": 2, "B. The Court’s assessment": 2}
PARAGRAPHS = [
    "CASE OF MARLOW v. UTOPIA",
    "(Application no. 1234/56)",
    "STRASBOURG",
    "4 March 2021",
    "PROCEDURE",
    "1. The case originated in an application against Utopia lodged by Mr J. Marlow on 12 May 2015. He "
    "complained that the official refusal to let his counsel finish the cross-examination of the first "
    "witness was unfair, and that the proceedings had lasted far too long.",
    "2. Section 4 of the Trials Act, as it stood at the relevant time, provides as follows:",
    "“1. Every accused person may question each witness whom the prosecution calls against him, for as long "
    "as the presiding judge finds it useful.",
    "2. The judge shall give reasons for any refusal.”",
    "THE LAW",
    "A. The parties’ submissions",
    "3. The Government argued that the delay was justified by the difficulty of the file. They relied on "
    "Smith v. Jones Ltd. [2004] EWCA Civ 12, para. 7. The applicant replied that the case was a simple one.",
    "B. The Court’s assessment",
    "4. The Court reiterates that any restriction must be proportionate to its aim (see Quill v. Utopia, no. "
    "77/01, § 42, 3 June 2004). In the present case the judge gave no reasons, although the witness was the "
    "only one to identify the applicant. It follows that the restriction was not proportionate.",
    "5. There has accordingly been a violation of Article 6 § 1 of the Convention.",
]
TEXT = "\n\n".join(PARAGRAPHS)


def texts(document, kind=None):
    return [document.text[block.start : block.end] for block in document.blocks if kind in (None, block.kind)]


def numbers(document):
    return [block.number for block in document.blocks if block.number and block.kind is BlockKind.PARAGRAPH]


def sentences(document):
    return [document.text[start:end] for start, end in document.sentences]
