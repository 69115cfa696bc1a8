"""The front doors: protobuf conversion, gRPC and HTTP, limits, logs and metrics."""
