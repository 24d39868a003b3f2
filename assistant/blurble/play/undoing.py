"""Undo and redo. The journal moves the game; the last race's evidence and lessons follow it."""

from dataclasses import replace

from assistant.blurble.play import course, lines, warm_up
from assistant.blurble.play.state import Play
from assistant.blurble.series import Series
from assistant.live.effects import Chime, Notify, Teach


def undo(was: Play, series: Series) -> Play:
    play = replace(
        was,
        series=series,
        last=was.earlier[-1] if was.earlier else None,
        earlier=was.earlier[:-1],
        later=(*was.later, was.last),
        can_redo=True,
    )
    return course.wait_for_table(_moved(was, play, lines.UNDONE), lines.UNDONE, is_held=True)


def redo(was: Play, series: Series, *, can_redo: bool) -> Play:
    is_same_race = series.game.races == was.game.races
    play = replace(
        was,
        series=series,
        last=was.later[-1] if was.later else was.last if is_same_race else None,
        earlier=(*was.earlier, was.last),
        later=was.later[:-1],
        can_redo=can_redo,
    )
    news = lines.joined(lines.REDONE, "" if is_same_race else lines.ruling(play.game.races[-1]))
    # A player who has joined again may still have a voice to give.
    play = warm_up.begin_if_due(_moved(was, play, lines.REDONE), news)
    return play.do(Chime.WIN) if play.game.champion and not was.game.champion else play


def _moved(was: Play, play: Play, notice: str) -> Play:
    if len(play.game.races) < len(was.game.races):
        play = play.do(Teach(was.last_race_key, ()))
    elif play.game.races != was.game.races:
        play = play.teach()
    return play.do(Notify(f"{notice} The card that was up is void." if was.race else notice))
