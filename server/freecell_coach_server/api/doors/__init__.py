"""The ways in: gRPC, HTTP, and calls from the same process."""
