"""Answers the requests of the page."""
