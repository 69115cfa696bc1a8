"""The two networks, both fully convolutional, and their export to ONNX."""

from io import BytesIO
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from freecell_coach_server.pictures import channels

Pair = int | tuple[int, int]


def _layer(ins: int, outs: int, size: Pair = 3, stride: Pair = 1, dilation: int = 1) -> nn.Sequential:
    rows, columns = (size, size) if isinstance(size, int) else size
    padding = dilation * (rows // 2), dilation * (columns // 2)
    return nn.Sequential(
        nn.Conv2d(ins, outs, size, stride, padding, dilation, bias=False),
        nn.BatchNorm2d(outs, momentum=0.01),
        nn.ReLU(),
    )


class _Residual(nn.Module):
    def __init__(self, width: int, size: Pair = 3, dilation: int = 1) -> None:
        super().__init__()
        self.body = nn.Sequential(_layer(width, width, size, dilation=dilation), *_layer(width, width)[:2])

    def forward(self, seen: Tensor) -> Tensor:
        return torch.relu(seen + self.body(seen))


class Reader(nn.Module):
    """Fine detail tells signs apart, and two coarser levels bring in the rest of the card and its neighbours."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            _layer(3, 32, 5, 2), _layer(32, 64, 3, 2), _Residual(64), _layer(64, 96, 3, (1, 2)), _Residual(96, (1, 7))
        )
        self.middle = nn.Sequential(_layer(96, 128, 3, 2), _Residual(128), _Residual(128))
        self.coarse = nn.Sequential(_layer(128, 128, 3, 2), _Residual(128), _Residual(128, dilation=2))
        self.merged = _layer(128, 96, 1)
        self.head = nn.Sequential(_Residual(96, (1, 7)), nn.Conv2d(96, channels.CHANNELS, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        fine = self.fine(pixels / 64 - 2)
        middle = self.middle(fine)
        context = self.merged(middle + _doubled(self.coarse(middle)))
        answers: Tensor = self.head(fine + _doubled(context))
        return answers


def _doubled(seen: Tensor) -> Tensor:
    return nn.functional.interpolate(seen, scale_factor=2)


class Finder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            *(_layer(ins, outs, 3, 2) for ins, outs in ((3, 16), (16, 32), (32, 48))),
            _Residual(48),
            _layer(48, 64, 3, 2),
            *(_Residual(64, dilation=dilation) for dilation in (1, 2, 3)),
            nn.Conv2d(64, 2, 1),
        )

    def forward(self, pixels: Tensor) -> Tensor:
        answers: Tensor = self.body(pixels / 64 - 2)
        return answers


def export(network: nn.Module, path: Path) -> None:
    """The weights are stored in half precision, and widened again when ONNX Runtime loads them."""
    sides, written = {2: "height", 3: "width"}, BytesIO()
    torch.onnx.export(
        network.eval().cpu(),
        (torch.zeros(1, 3, 64, 64),),
        written,  # type: ignore[arg-type]
        input_names=["pixels"],
        output_names=["answers"],
        dynamic_axes={"pixels": sides, "answers": {2: "rows", 3: "columns"}},
        opset_version=17,
        dynamo=False,
    )
    model = onnx.load_from_string(written.getvalue())
    for weights in (each for each in model.graph.initializer if len(each.dims) == 4):
        name, halved = weights.name, onnx.numpy_helper.to_array(weights).astype(np.float16)
        weights.CopyFrom(onnx.numpy_helper.from_array(halved, f"{name}.half"))
        model.graph.node.insert(0, onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT))
    path.write_bytes(model.SerializeToString())
