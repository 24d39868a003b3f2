"""What any live game and the runner say to each other.

A game is one pure `step(play, input)`. It gives back the next `Live` state and `effects`, which
`sitting/runner.py` carries out and answers with `news`.
"""
