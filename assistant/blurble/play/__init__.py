"""A live game of Blurble as one state machine: `step(play, input) -> (play, effects)`.

`course.py` has the whole course of a race. Nothing here touches a clock, a thread, a disk or sound.
"""
