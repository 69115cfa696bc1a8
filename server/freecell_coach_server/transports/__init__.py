"""The ways in to the service: gRPC, HTTP, and a call in the caller's own process."""
