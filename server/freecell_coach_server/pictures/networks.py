"""Runs the two networks."""

from functools import cache
from importlib.resources import files

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from PIL import Image
from scipy.special import expit

from . import channels

Planes = NDArray[np.float32]

onnxruntime.disable_telemetry_events()  # on Windows, where the environment's setting does nothing


@cache
def _session(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the scheduler shares out the cores
    options.enable_mem_pattern = False  # which would be worked out anew for each size of picture
    options.log_severity_level = 4
    weights = files(__package__).joinpath("weights", f"{name}.onnx").read_bytes()
    return onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])


def _answers(name: str, picture: Image.Image) -> Planes:
    width, height = (-(-side // channels.SIDE_UNIT) * channels.SIDE_UNIT for side in picture.size)
    padded = Image.new("RGB", (width, height), channels.PADDING)
    padded.paste(picture)
    pixels = np.asarray(padded, np.float32).transpose(2, 0, 1)[None]
    options = onnxruntime.RunOptions()
    options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")  # or the largest picture's is kept
    try:
        answers: Planes = _session(name).run(None, {"pixels": pixels}, options)[0][0]
    except Exception as error:  # it has no class of its own for a lack of memory, nor a base class for its errors
        if "alloc" in str(error):
            raise MemoryError from None
        raise
    return answers


def find(picture: Image.Image) -> tuple[Planes, Planes]:
    """For each square, how much of it is covered by cards and empty places, and their width."""
    answers = _answers("finder", picture)
    return expit(answers[channels.COVERED]), channels.FOUND_UNIT * np.exp(answers[channels.FOUND_WIDTH])


def read(picture: Image.Image) -> Planes:
    return _answers("reader", picture)
