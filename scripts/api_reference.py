"""Turns the protos' comments into Markdown."""

import sys
from collections import Counter
from collections.abc import Iterator

from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    FieldDescriptorProto,
    FileDescriptorProto,
    FileDescriptorSet,
    ServiceDescriptorProto,
)

Comments = dict[tuple[int, ...], str]

HEAD = """# API reference

Package `freecell_coach.v1`. Generated from `protos/` by `make generate`.
[Integrating](integrating.md) explains how the parts fit together.
"""
GROUPS = {
    "What most frontends need": ["GetHints", "Evaluate", "CoachTurn", "GetAnalysis", "NewDeal"],
    "Hints, coaching and analysis as streams": ["StreamHints", "Coach", "AnalyzeGame"],
    "Studying a position": ["Solve", "ReviewMove", "Compare", "ExpandLine"],
    "Numbered deals": ["SolveDeals", "RateDeal", "GetDailyDeal"],
    "Lessons and puzzles": ["ListLessons", "DoExercise", "ChoosePuzzle", "NewPuzzle", "CheckTask"],
    "Knowing the player": ["LearnFromGame", "GetStanding"],
    "Records and screenshots": ["ReadGame", "WriteGame", "SplitRecords", "ReadPicture", "FindSteps"],
    "Keeping a library": ["PrepareEntry", "MergeGames", "UpdatePlayer", "ReadExport"],
    "About the server": ["GetVersion"],
}
# Field numbers in descriptor.proto, which make up the path to a comment.
MESSAGES, ENUMS, SERVICES, SYNTAX, MEMBERS = 4, 5, 6, 12, 2


def reference(descriptors: FileDescriptorSet) -> str:
    files = sorted(descriptors.file, key=lambda file: not file.service)
    return "\n".join([HEAD, *(line for file in files for line in _file(file))])


def _link(type_name: str) -> str:
    name = type_name.rpartition(".")[2]
    return f"[{name}](#{name.lower()})" if type_name.startswith(".freecell_coach") else name


def _file(file: FileDescriptorProto) -> Iterator[str]:
    notes: Comments = {
        tuple(place.path): " ".join(place.leading_comments.split()) for place in file.source_code_info.location
    }
    yield f"## {file.name.rpartition('/')[2]}\n\n{notes[SYNTAX,]}\n"
    for number, service in enumerate(file.service):
        yield from _service(service, number, notes)
    for number, message in enumerate(file.message_type):
        yield f"### {message.name}\n\n{notes[MESSAGES, number]}\n\n| Field | Type | |\n|---|---|---|"
        for index, field in enumerate(message.field):
            yield f"| `{field.name}` | {_type(message, field)} | {notes[MESSAGES, number, MEMBERS, index]} |"
        yield ""
    for number, enum in enumerate(file.enum_type):
        yield f"### {enum.name}\n\n{notes[ENUMS, number]}\n\n| Value | |\n|---|---|"
        for index, value in enumerate(enum.value):
            yield f"| `{value.name}` | {notes[ENUMS, number, MEMBERS, index]} |"
        yield ""


def _service(service: ServiceDescriptorProto, number: int, notes: Comments) -> Iterator[str]:
    rows = {}
    for index, rpc in enumerate(service.method):
        request = "stream " * rpc.client_streaming + _link(rpc.input_type)
        response = "stream " * rpc.server_streaming + _link(rpc.output_type)
        rows[rpc.name] = f"| `{rpc.name}` | {request} | {response} | {notes[SERVICES, number, MEMBERS, index]} |"
    listed = Counter(name for names in GROUPS.values() for name in names)
    if wrong := sorted(name for name in {*rows, *listed} if listed[name] != 1 or name not in rows):
        sys.exit(f"GROUPS in scripts/api_reference.py must list each RPC once, and nothing else: {', '.join(wrong)}")
    yield f"### {service.name}\n\n{notes[SERVICES, number]}\n"
    for title, names in GROUPS.items():
        yield f"#### {title}\n\n| RPC | Request | Response | |\n|---|---|---|---|"
        yield from (rows[name] for name in names)
        yield ""


def _type(message: DescriptorProto, field: FieldDescriptorProto) -> str:
    name = _link(field.type_name) or FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()
    if field.label == FieldDescriptorProto.LABEL_REPEATED:
        return f"repeated {name}"
    if field.proto3_optional:
        return f"optional {name}"
    return f"{name}, one of `{message.oneof_decl[field.oneof_index].name}`" if field.HasField("oneof_index") else name
