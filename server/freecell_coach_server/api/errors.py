"""The one form that failures take on their way to any transport."""

from collections.abc import Sequence
from datetime import timedelta

from google.protobuf.duration import from_timedelta
from google.protobuf.message import Message
from google.rpc import code_pb2 as codes
from google.rpc.error_details_pb2 import BadRequest, ErrorInfo, RetryInfo
from google.rpc.status_pb2 import Status

from ..coach.wording.catalogues import Language
from ..game.errors import BadInput
from ..game.phrases import Phrase

DOMAIN = "freecell-coach"
# gRPC carries a message three times in its trailers, percent-encoded once, and clients allow 8 KiB in all.
_LONGEST_MESSAGE = 1200


class Refusal(Exception):
    def __init__(self, code: int, message: str, details: Sequence[Message] = ()) -> None:
        super().__init__(message)
        self.code, self.message, self.details = code, message, details

    def plain_fields(self) -> dict[str, str | float]:
        """The details for a caller that has only JSON."""
        fields: dict[str, str | float] = {}
        for detail in self.details:
            if isinstance(detail, ErrorInfo):
                fields["reason"] = detail.reason
            elif isinstance(detail, BadRequest):
                fields["field"] = detail.field_violations[0].field
            elif isinstance(detail, RetryInfo):
                fields["retryAfter"] = detail.retry_delay.ToNanoseconds() / 1e9
        return fields

    def trailer(self) -> tuple[str, bytes]:
        """How gRPC carries the details."""
        status = Status(code=self.code, message=self.message)
        for detail in self.details:
            status.details.add().Pack(detail)
        return "grpc-status-details-bin", status.SerializeToString()


class Invalid(Exception):
    """Bad input and the field that holds it, before it is put in the caller's language."""

    def __init__(self, field: str, error: BadInput) -> None:
        super().__init__(field, error)
        self.field, self.error = field, error

    def refusal(self, language: Language) -> Refusal:
        words = language.fragment(self.error.phrase)
        cause = words.encode(errors="replace")[:_LONGEST_MESSAGE].decode(errors="ignore")
        details = [
            BadRequest(field_violations=[BadRequest.FieldViolation(field=self.field, description=cause)]),
            ErrorInfo(reason=stable_code(self.error.code), domain=DOMAIN),
        ]
        return Refusal(codes.INVALID_ARGUMENT, cause, details)


def stable_code(key: str) -> str:
    return key.upper().replace("-", "_")


def busy(message: str, seconds: float) -> Refusal:
    return Refusal(
        codes.RESOURCE_EXHAUSTED, message, [RetryInfo(retry_delay=from_timedelta(timedelta(seconds=seconds)))]
    )


def unable(cause: Phrase, language: Language, *, for_now: bool) -> Refusal:
    """The server lacks something, and the request is not at fault."""
    code = codes.RESOURCE_EXHAUSTED if for_now else codes.FAILED_PRECONDITION
    return Refusal(code, language.fragment(cause), [ErrorInfo(reason=stable_code(cause.key), domain=DOMAIN)])


class blaming:  # noqa: N801 - a class only because a generator is slow, and every call passes several
    """Refuses any bad input inside as a fault of this field."""

    def __init__(self, field: str) -> None:
        self._field = field

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, BadInput):
            raise Invalid(self._field, error) from None
