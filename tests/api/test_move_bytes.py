from bench.encoding import built_plainly, simulated_line
from freecell_coach.v1.service_pb2 import SolveResponse
from freecell_coach_server.api.messages.move_bytes import move_message, with_line


def test_joined_bytes_are_the_messages_that_protobuf_builds():
    for line in map(simulated_line, range(1, 41)):
        assert with_line(SolveResponse(), line) == SolveResponse(line=map(move_message, line)) == built_plainly(line)
