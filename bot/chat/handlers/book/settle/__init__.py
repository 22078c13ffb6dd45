"""Settling up: the posted plan, payments, and where a balance comes from."""
