"""Measurements: `python -m tests.bench [NAME ...]`. docs/figures.md holds the latest."""
