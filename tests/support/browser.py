from scripts.simulation.browser import *  # noqa: F403
