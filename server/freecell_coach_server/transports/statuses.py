"""gRPC's own names for the codes of refusals."""

from grpc import StatusCode

STATUSES = {status.value[0]: status for status in StatusCode}
