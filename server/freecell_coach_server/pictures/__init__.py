"""Reads a board from a screenshot. Its libraries are slow to load, so nothing imports it before it is needed."""

import os

# Unless this is set before it is imported, onnxruntime reports to Microsoft and leaves a device's id on the disk.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
