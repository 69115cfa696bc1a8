"""Trains both networks on pictures that are drawn meanwhile, and writes them into the package."""

import argparse
import math
import os
import time
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, Dataset

from freecell_coach_server.pictures import channels

from . import examples
from .materials import Materials
from .networks import Finder, Reader, export

WEIGHTS = Path(channels.__file__).parent / "weights"
SCENES_IN_A_PARCEL = 8
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
BATCH, KEPT_SCENES = (48, 30_000) if DEVICE.type == "cuda" else (6, 1000)  # which take 40 GB, or 1.4 GB


class _Scenes(Dataset[examples.Example]):
    def __init__(self, seed: int) -> None:
        self._seed, self._materials = seed, Materials.gathered()

    def __len__(self) -> int:
        return 2**31

    def __getitem__(self, index: int) -> examples.Example:
        return examples.example(self._seed * 2**31 + index, self._materials)


class _Shelf:
    """The latest tiles. Drawing is slower than learning, so each is seen several times."""

    def __init__(self, tiles: Tensor, answers: Tensor) -> None:
        room = KEPT_SCENES * tiles.shape[1]
        self._planes = [
            torch.empty((room, *each.shape[2:]), dtype=each.dtype, device=DEVICE) for each in (tiles, answers)
        ]
        self._count = 0

    def add(self, tiles: Tensor, answers: Tensor) -> None:
        for plane, new in zip(self._planes, (tiles.flatten(0, 1), answers.flatten(0, 1)), strict=True):
            start = self._count % len(plane)
            plane[start : start + len(new)].copy_(new, non_blocking=True)
        self._count += len(new)

    def batch(self, size: int) -> tuple[Tensor, Tensor]:
        chosen = torch.randint(min(self._count, len(self._planes[0])), (size,), device=DEVICE)
        return _recoloured(self._planes[0][chosen].permute(0, 3, 1, 2).float()), self._planes[1][chosen].float()


def _recoloured(pixels: Tensor) -> Tensor:
    def jitter(spread: float, planes: int = 1) -> Tensor:
        return spread * torch.randn(len(pixels), planes, 1, 1, device=DEVICE)

    grey = pixels.mean(1, keepdim=True)
    pixels = (
        (grey + (pixels - grey) * (1 + jitter(0.15)) - 160) * (1 + jitter(0.1) + jitter(0.03, 3)) + 160 + jitter(10)
    )
    return (pixels + jitter(2) * torch.randn_like(grey)).clamp(0, 255)


def _reader_losses(given: Tensor, right: Tensor) -> Tensor:
    blobs = functional.binary_cross_entropy_with_logits(given[:, :2], right[:, :2], reduction="none").mean((0, 2, 3))
    weight, card = right[:, examples.CARD] * right[:, examples.TRUSTED], right[:, examples.WHICH].long()
    first = right[:, examples.FIRST]
    at_cards = [
        functional.cross_entropy(given[:, channels.RANKS], card // 4, reduction="none"),
        2 * functional.cross_entropy(given[:, channels.SUITS], card % 4, reduction="none"),
        0.5 * functional.binary_cross_entropy_with_logits(given[:, channels.FIRST_IN_PILE], first, reduction="none"),
        (given[:, channels.WIDTH] - right[:, examples.WIDTH]).abs(),
    ]
    return torch.cat([30 * blobs, (torch.stack(at_cards) * weight).sum((1, 2, 3)) / (weight.sum() + 1)])


def _finder_losses(given: Tensor, right: Tensor) -> Tensor:
    covered = right[:, channels.COVERED]
    error = (given[:, channels.FOUND_WIDTH] - right[:, channels.FOUND_WIDTH]).abs()
    mask = functional.binary_cross_entropy_with_logits(given[:, channels.COVERED], covered)
    return torch.stack([mask, (error * covered).sum() / (covered.sum() + 1)])


def _parcels(seed: int) -> Iterator[list[Tensor]]:
    workers = max(1, (os.cpu_count() or 1) - 1)
    yield from (DataLoader(_Scenes(seed), SCENES_IN_A_PARCEL, num_workers=workers, pin_memory=DEVICE.type == "cuda"))


def train(networks: nn.ModuleDict, seed: int, steps: int, rate: float, steps_a_parcel: int, out: Path) -> None:
    optimiser = torch.optim.AdamW(networks.parameters(), rate, (0.9, 0.98), weight_decay=0.03, fused=True)
    parcels, began, shown = _parcels(seed), time.monotonic(), torch.zeros(8, device=DEVICE)
    parcel = next(parcels)
    for_reader, for_finder = _Shelf(*parcel[:2]), _Shelf(*parcel[2:])
    for step in range(steps):
        if step % steps_a_parcel == 0:
            for_reader.add(*parcel[:2])
            for_finder.add(*parcel[2:])
            parcel = next(parcels)
        optimiser.param_groups[0]["lr"] = rate * min((step + 1) / 100, 0.5 + 0.5 * math.cos(math.pi * step / steps))
        (tiles, answers), (windows, covers) = for_reader.batch(BATCH), for_finder.batch(BATCH // 2)
        with torch.autocast(DEVICE.type, torch.bfloat16):
            read, found = networks["reader"](tiles), networks["finder"](windows)
        losses = torch.cat([_reader_losses(read.float(), answers), _finder_losses(found.float(), covers)])
        optimiser.zero_grad()
        losses.sum().backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(networks.parameters(), 3)
        optimiser.step()
        shown += losses.detach()
        if (step + 1) % 500 == 0:
            print(
                step + 1,
                f"{time.monotonic() - began:.0f} s",
                *(f"{each / 500:.3f}" for each in shown.tolist()),
                flush=True,
            )
            shown.zero_()
            torch.save(networks.state_dict(), out / "networks.pt")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=40_000)
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--steps-a-parcel", type=int, default=1, help="more where drawing cannot keep up")
    parser.add_argument("--start", type=Path, help="the networks.pt of an earlier run, to train on from")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.backends.cudnn.benchmark = True
    networks = nn.ModuleDict({"reader": Reader(), "finder": Finder()})
    if options.start:
        networks.load_state_dict(torch.load(options.start, map_location="cpu"))
    networks.to(DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload]
    options.out.mkdir(parents=True, exist_ok=True)
    train(networks, options.seed, options.steps, options.rate, options.steps_a_parcel, options.out)
    torch.save(networks.state_dict(), options.out / "networks.pt")
    for name, network in networks.items():
        export(network, options.out / f"{name}.onnx")


if __name__ == "__main__":
    main()
