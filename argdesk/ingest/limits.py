"""How much a file may hold. A judgment of 2,000 pages has about six million characters."""

from argdesk.domain.errors import InputError

DAMAGED = "it is damaged or was cut short, perhaps by an unfinished download"
MEGABYTE = 1_000_000

MAX_FILE_BYTES = 500 * MEGABYTE  # scans are large
MAX_MARKUP_BYTES = 200 * MEGABYTE  # RTF and HTML may hold pictures
MAX_UNPACKED_BYTES = 50 * MEGABYTE  # the XML of a Word or OpenDocument file
MAX_TAGS = 2_000_000
MAX_CONTROL_WORDS = 10_000_000  # in RTF
MAX_CHARACTERS = 30_000_000
MAX_PAGES = 10_000
MAX_NESTING = 256  # libxml2's own limit
MAX_HTML_NESTING = 2000
MAX_MARKDOWN_NESTING = 100


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise InputError(f"its text is too long (over {MAX_CHARACTERS:,} characters)")
