"""Seeded chance, the deal, and the repair that makes it fair. Released game codes rest on all of it."""
