"""Failures that the user is told about in a sentence, with no traceback."""


class InputError(Exception):
    """Something the user gave cannot be used. The message names the cause; the caller adds the file."""


class PasswordNeeded(InputError):
    """The file is locked, and no password or a wrong one was given."""
