"""Protobuf messages to and from the server's own types."""
