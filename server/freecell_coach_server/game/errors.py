"""What is raised when a board, a move or a text cannot be accepted."""

_QUOTE_LENGTH = 40


class BadInput(ValueError):
    """The caller's input is at fault. The message names the cause."""


def quoted(text: str) -> str:
    """A user's text, made short and free of control characters so that a message can hold it."""
    return repr(text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "...")
