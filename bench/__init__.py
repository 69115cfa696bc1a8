"""Measures the targets in docs/performance.md and docs/coaching.md. Run `make bench` on an idle machine."""
