from scripts.simulation.voices import *  # noqa: F403
