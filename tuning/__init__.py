"""Tunes the evaluation networks by self-play. See docs/performance.md."""
