"""Failures that the user is told about in a sentence, with no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(Exception):
    """Something the user gave cannot be used. The message names the cause; the caller adds the file."""


class PasswordNeeded(InputError):
    """The file is locked, and no password or a wrong one was given."""


@contextmanager
def errors_about(subject: object) -> Iterator[None]:
    """Put the subject, such as a file's path, before the message of any `InputError` in the block."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{subject}: {error}") from error
