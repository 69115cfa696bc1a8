from pathlib import Path

ROOT = Path(__file__).parents[2]
NODE_PACKAGE, BUILT = ROOT / "client/typescript", ROOT / "dist/browser"
