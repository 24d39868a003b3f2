"""A live game of Blabel, with the box or without, as one pure state machine.

`step.py` says which input does what, and `course.py` has the course of a game.
"""
