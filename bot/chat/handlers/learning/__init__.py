"""Lessons, and the positions to try that they are made of."""
