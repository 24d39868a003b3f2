"""Listening to the table, for either game."""
