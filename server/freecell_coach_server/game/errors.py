"""What is raised when a board, a move or a text cannot be accepted."""

from .phrases import Phrase, say

_LONGEST_VALUE = 800  # Fluent refuses one of 2,500 characters, and a message may be a value of another
_QUOTE_LENGTH = 40


class BadInput(ValueError):
    """The caller's input is at fault. The phrase names the cause, and its key is the stable `code`."""

    def __init__(self, code: str, /, **values: str | int | Phrase) -> None:
        # A catalogue writes a number with separators, which a deal's or a line's must not have.
        plain = {
            name: value if isinstance(value, Phrase) or name == "count" else str(value)[:_LONGEST_VALUE]
            for name, value in values.items()
        }
        self.code, self.phrase = code, say(code, **plain)
        super().__init__(self.phrase)

    def within(self, key: str, /, **values: str | int | Phrase) -> "BadInput":
        """The same fault, told with where it lies."""
        outer = BadInput(key, cause=self.phrase, **values)
        outer.code = self.code
        return outer


def quoted(text: str) -> str:
    """A user's text, made short and free of control characters so that a message can hold it."""
    return repr(text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "...")
