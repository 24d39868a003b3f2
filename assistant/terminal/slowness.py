"""What any typed game says of a laptop whose hearing has fallen behind."""

from assistant.sitting.microphone import HearingView


def slowness(hearing: HearingView) -> str:
    offer = " Or type “smaller” for a quicker, less exact model." if hearing.smaller_model else ""
    return f"{hearing.slowness}{offer}" if hearing.slowness else ""
