"""Blurble, printed: each view is compared with the one before, and only the news is shown."""

from collections.abc import Iterator, Sequence

from assistant.blurble.events import Result
from assistant.blurble.play import lines
from assistant.blurble.play.phases import WarmUpStep
from assistant.blurble.rulings import Status, Unsure
from assistant.hosts.blurble import views
from assistant.hosts.blurble.views import InRace, Screen, TableView
from assistant.live import manners
from assistant.live.news import Hearing
from assistant.sitting.microphone import HearingView
from assistant.terminal.console import Console
from assistant.terminal.slowness import slowness

_Line = tuple[str, str]
"""Text, and its style."""


class BlurbleScreen:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._shown: dict[str, object] = {}
        self._races = 0
        self._warm_up_words = 0
        self._fouls: list[views.ShoutView] = []
        self._words: Sequence[views.RuledWord] | None = None

    def draw(self, view: Screen) -> None:
        for text, style in (
            *self._hearing(view.table.hearing),
            *self._shouts(view.race if isinstance(view, InRace) else None),
            *self._ruling(view.table.last),
            *self._table(view.table),
            *self._phase(view),
            *self._prompt(view),
        ):
            self._console.show(text, style)
        self._console.quick_keys = _quick_keys(view)

    def remind(self, view: Screen) -> None:
        self._console.show(prompt(view), "bold")

    def _is_new(self, topic: str, value: object) -> bool:
        is_new = self._shown.get(topic) != value
        self._shown[topic] = value
        return is_new and bool(value)

    def _hearing(self, hearing: HearingView) -> Iterator[_Line]:
        if self._is_new("problem", hearing.problem):
            yield hearing.problem or "", "yellow"
            yield (
                "The game goes on typed, as in “ben snake”. To see it listen: party demo",
                "yellow",
            )
        if self._is_new("microphone", hearing.state is Hearing.READY and hearing.microphone):
            yield f"Listening through: {hearing.microphone}", "dim"
        if self._is_new("warning", hearing.warning):
            yield hearing.warning or "", "yellow"
        if self._is_new("shortfall", hearing.shortfall):
            yield hearing.shortfall or "", "dim"
        if self._is_new("slow", slow := slowness(hearing)):
            yield slow, "yellow"

    def _shouts(self, race: views.RaceView | None) -> Iterator[_Line]:
        shouts = race.shouts if race else ()
        shown, self._fouls = self._fouls, [x for x in shouts if x.status is not Status.LEGAL]
        for shout in self._fouls:
            if shout not in shown:
                who = f"{shout.player}: " if shout.player else ""
                yield f"  ✗ {who}{shout.word} ({shout.reason})", "red"
        if self._is_new("thief", race and race.is_open_to_thieves):
            yield "  Anyone may steal it now!", "magenta"

    def _ruling(self, last: views.LastRace | None) -> Iterator[_Line]:
        races_before, self._races = self._races, last.number if last else 0
        ruling = last and (last.number, last.result, last.winner, last.word, last.card)
        # Undo uncovers the ruling before, which is no news.
        if self._is_new("ruling", ruling) and last and self._races >= races_before:
            yield _verdict(last), "bold green" if last.winner else "bold yellow"
            if last.card:
                easy = f" Easy words: {', '.join(last.easy_words)}." if last.easy_words else ""
                yield f"  The card was {last.card}.{easy}", "dim"

    def _table(self, table: TableView) -> Iterator[_Line]:
        scores = " · ".join(f"{each.name} {each.points}" for each in table.players)
        if self._is_new("scores", (scores, table.times_scores_read)):
            yield f"Scores: {scores}", "cyan"
        if self._is_new("joining", table.joining):
            when = "round" if table.has_another_round else "game"
            yield f"From the next {when}: {', '.join(table.joining)}", "cyan"
        shown, self._words = self._words, table.overruled_words
        for each in table.overruled_words:
            if shown is not None and each not in shown:
                verdict = "allowed" if each.is_legal else "refused"
                how_long = "for good" if each.is_kept else "for this sitting"
                yield f"“{each.word}” is {verdict} {how_long}.", "cyan"

    def _phase(self, view: Screen) -> Iterator[_Line]:
        if isinstance(view, views.ReadyScreen):
            yield from self._ready(view)
        if self._is_new("champion", isinstance(view, views.OverScreen) and view.champion):
            assert isinstance(view, views.OverScreen)
            yield from _podium(view)
        if self._is_new("count", isinstance(view, views.CountdownScreen) and view.count):
            yield f"  {self._shown['count']}…", "bold"
        yield from self._warm_up(view if isinstance(view, views.WarmUpScreen) else None)
        race = (
            view.race
            if isinstance(view, views.RacingScreen | views.NamingScreen | views.AskingScreen)
            else None
        )
        if self._is_new("card", race and race.number) and race:
            yield f"\n      {race.emoji or 'Flip!'}\n", "bold"
        if self._is_new("clue", isinstance(view, views.RacingScreen) and view.clue):
            yield f"  {self._shown['clue']}", "cyan"

    def _warm_up(self, view: views.WarmUpScreen | None) -> Iterator[_Line]:
        is_up = view is not None and view.step is WarmUpStep.FLIPPING
        if self._is_new("practice", is_up and view and view.picture) and view:
            yield f"      {view.picture.emoji} {view.picture.name}", "bold"
        shown, self._warm_up_words = self._warm_up_words, len(view.heard) if view else 0
        for each in view.heard[shown:] if view else ():
            if each.foul:
                yield f"  ✗ {each.word} ({each.foul})", "red"
            else:
                yield f"  ✓ {each.word}", "green"
        if self._is_new("ideas", is_up and view and view.ideas) and view:
            yield f"  Try: {', '.join(view.ideas)}", "dim"

    def _ready(self, view: views.ReadyScreen) -> Iterator[_Line]:
        table = view.table
        if self._is_new("direction", table.hearing.direction):
            yield table.hearing.direction or "", "dim"
        if self._is_new("warnings", view.warnings):
            yield " ".join(view.warnings), "yellow"
        if self._is_new("by key", view.offers_by_key):
            yield (
                "Your voices are hard to tell apart. Type “keys” to be asked every time.",
                "yellow",
            )
        if self._is_new("noise", table.is_noisy):
            yield manners.NOISY_ROOM, "yellow"
        if self._is_new("handicap", player := view.offers_handicap_to):
            yield f"Type “boost {player}”, and they will need only the right letter.", "yellow"
        if table.is_practising:
            return
        if self._is_new("round", (table.round, view.racers[0])):
            of = f" of {table.rounds}" if table.rounds else ""
            yield f"\nRound {table.round}{of}: {view.racers[0]} is the Blurbler.", "bold cyan"

    def _prompt(self, view: Screen) -> Iterator[_Line]:
        is_heard = (
            isinstance(view, views.RacingScreen)
            and _is_listening(view)
            and not view.offers_new_card
        )
        text = (
            ""
            if is_heard or isinstance(view, views.LoadingScreen | views.CountdownScreen)
            else prompt(view)
        )
        if self._is_new("prompt", text and (text, self._shown["ruling"], self._shown["scores"])):
            yield text, "bold"


def prompt(view: Screen) -> str:
    """What the table is to do next."""
    match view:
        case views.LessonScreen():
            return f"{lines.RULE} {lines.EXAMPLE} (Type “skip” if you know the game.)"
        case views.ReadyScreen(racers=(first, second)) if view.table.is_practising:
            return f"A practice race, for no points: {first} against {second}."
        case views.WarmUpScreen():
            return _warm_up_prompt(view)
        case views.ReadyScreen(needs_card_name=True):
            return "Someone who is not racing: press Enter, and type the card's name."
        case views.ReadyScreen(racers=(first, second)):
            how = "say “ready” or press Enter" if _is_listening(view) else "press Enter"
            return f"{first} against {second}: {how}."
        case views.RacingScreen(offers_new_card=True):
            return "Stuck? Press Enter to skip this card, or keep going."
        case views.RacingScreen():
            return f"Shout, or type: {view.race.racers[0].lower()} WORD"
        case views.NamingScreen():
            return f"What was the card? Say it or type it. {_numbered(view.choices)}".strip()
        case views.AskingScreen():
            return _question(view)
        case views.OverScreen(champion=None):
            return f"A tie goes to the youngest. Who is that? {_numbered(view.tied)}"
        case views.OverScreen():
            return "Type “rematch” (used words stay used) or “quit”."
    return "One moment."


def _is_listening(view: Screen) -> bool:
    return view.table.hearing.state is Hearing.READY


def _quick_keys(view: Screen) -> str:
    match view:
        case views.AskingScreen():
            return "01234"[: len(view.choices) + 1]
        case views.NamingScreen():
            return "123"[: len(view.choices)]
    return ""


def _warm_up_prompt(view: views.WarmUpScreen) -> str:
    if view.step not in (WarmUpStep.CALLING, WarmUpStep.NAMING):
        return f"{view.player}, shout lots of words with this picture's first letter."
    if view.problem:
        keep = ", or “keep” to use it anyway" if view.can_keep else ""
        return f"{view.problem}\n{view.player}: once more. Type “skip” to do without{keep}."
    return f"{view.player}: say your name, or press Enter, to warm up. (Or “skip”.)"


def _question(view: views.AskingScreen) -> str:
    choices = _numbered([f"{each.player}, with {each.word}" for each in view.choices])
    if view.about is Unsure.USED:
        return f"That sounds like “{view.earlier_word}”, which has won. {choices}  [0] it is used"
    if foul := view.or_else:
        return f"Not sure of the word. {choices}  [0] no: {foul.word} ({foul.reason})"
    return f"Who was first? {choices}  [0] nobody, race on"


def _numbered(choices: Sequence[str]) -> str:
    return "  ".join(f"[{key}] {choice}" for key, choice in enumerate(choices, 1))


def _verdict(last: views.LastRace) -> str:
    match last.result:
        case Result.WON:
            return f"{last.winner}, with {last.word}." if last.word else f"{last.winner} wins."
        case Result.TIE:
            return "Too close to call: the same pair races again."
        case Result.NOBODY:
            return "Nobody wins that card: the same pair races again."


def _podium(end: views.OverScreen) -> Iterator[_Line]:
    yield f"\n{end.champion} wins the game!", "bold green"
    for each in end.standings:
        yield f"  {each.place}. {each.player} {each.points}", ""
    if best := end.fastest:
        yield f"Fastest word: {best.word}, {best.player}, {best.figure / 1000:.2f} s", "dim"
    if best := end.longest:
        yield f"Longest word: {best.word}, {best.player}", "dim"
    if best := end.closest:
        yield f"Closest race: {best.player}, by {best.figure / 1000:.2f} s", "dim"
