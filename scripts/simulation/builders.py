"""A table that plays Blabel by talking to the laptop."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from random import Random

import msgspec

from assistant.audio import Samples
from assistant.blabel import events
from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import CallStyle
from assistant.blabel.game import BlabelGame, Outcome
from assistant.blabel.languages import invent_languages
from assistant.blabel.pieces import Construction, Material, Object
from assistant.blabel.tower import Place
from assistant.hosts.blabel import views
from assistant.words import load_lexicon
from scripts.simulation.room import SimulatedRoom

_TRIES = 4
_ANSWER_S = 2.5
_NUMBERS = ("None", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")
_FLOORS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_READY = ("Okay, we're ready", "We are ready", "Ready to go")
_NEXT_TURN = ("Next turn", "Okay, next turn")
_CARRY_ON = ("Carry on", "Okay, carry on")
_RIGHT = ("{} right", "{} of us got it right")
_WRONG_GUESSES = 0.2


@dataclass
class Tally:
    commands: int = 0
    at_first_try: int = 0
    misheard: int = 0
    """Taken, but as something else. Each is undone by voice."""
    invented_words: int = 0
    false_commands: int = 0
    lookout_keys: int = 0
    other_keys: int = 0
    missed: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Line:
    text: str
    action: str
    """The same by key, as a last resort."""
    arguments: dict[str, object] = field(default_factory=dict)
    event: events.Event | None = None
    """What it should record, if anything."""


class Builders:
    """`speak(text, player)` gives a player's sound, as it reaches the microphone."""

    def __init__(
        self,
        room: SimulatedRoom,
        speak: Callable[[str, str], Samples],
        random: Random,
        *,
        invented_words_a_turn: int,
    ) -> None:
        self.tally = Tally()
        self._room, self._speak, self._random = room, speak, random
        self._babble = invented_words_a_turn
        players = len(self._site.players)
        self._languages = invent_languages(players, random.getrandbits(32), load_lexicon())

    def play(self) -> Tally:
        """To the end of the game that is on screen."""
        while True:
            self._room.until_quiet()
            site = self._site
            match site.now:
                case views.Over(outcome=outcome) if outcome is not Outcome.UNTOLD:
                    return self.tally
                case views.Spotting():
                    self._call(site)
                case views.Guessing(countdown=int()) | views.Guessing(sound="playing"):
                    self._room.wait(0.5)
                case views.Damage(step=step, steps=steps) if step + 1 < len(steps):
                    self._room.wait(0.5)
                case views.Building() if not self._explain():
                    pass
                case _:
                    self._tell(self._line(site))

    @property
    def _site(self) -> views.Site:
        return msgspec.convert(self._room.game, views.Site)

    @property
    def _game(self) -> BlabelGame:
        game = self._room.evening.room.sitting.game_of("blabel")
        assert isinstance(game, BlabelGame)
        return game

    @property
    def _state(self) -> object:
        site = self._site
        return site.turn, site.now

    def _explain(self) -> bool:
        """A turn's worth of invented words. Returns whether the laptop let them all pass."""
        before = self._state
        for _ in range(self._babble // 2):
            seat = self._random.randrange(len(self._languages))
            words = " ".join(self._random.sample(self._languages[seat].words, 2))
            self._room.say(self._speak(words, self._site.players[seat]), after_s=0.6)
            self.tally.invented_words += 2
        self._room.wait(1.0)
        if self._state != before:
            self.tally.false_commands += 1
        return self._state == before

    def _call(self, site: views.Site) -> None:
        if site.lookout is None:
            self._room.until(lambda: not isinstance(self._site.now, views.Spotting))
            return
        self.tally.lookout_keys += 2
        secret = None if site.call_style is CallStyle.CARDS else self._room.act("blabel.look")
        self._room.act(
            "blabel.call", word=secret["words"][0] if isinstance(secret, dict) else "shu"
        )

    def _tell(self, line: _Line) -> None:
        before = self._state
        wanted = self._game.apply(line.event) if line.event else self._game

        def is_done() -> bool:
            return self._state != before and self._game == wanted

        self.tally.commands += 1
        for attempt in range(_TRIES):
            game = self._game
            self._say(line.text, until=is_done)
            if is_done():
                self.tally.at_first_try += attempt == 0
                return
            self.tally.missed.append(line.text)
            if self._game != game:
                self._take_back(game)
        self.tally.other_keys += 1
        self._room.act(f"blabel.{line.action}", **msgspec.to_builtins(line.arguments))

    def _take_back(self, to: BlabelGame) -> None:
        self.tally.misheard += 1
        self._say("Undo that", until=lambda: self._game == to)
        while self._game != to:
            self.tally.other_keys += 1
            self._room.act("undo")

    def _say(self, text: str, *, until: Callable[[], bool]) -> None:
        self._room.until_quiet()
        self._room.say(self._speak(text, self._random.choice(self._site.players)), after_s=0.5)
        self._room.within(_ANSWER_S, until)

    def _line(self, site: views.Site) -> _Line:
        choose = self._random.choice
        match site.now:
            case views.Preparing():
                return _Line(choose(_READY), "begin")
            case views.Building(places=places) if site.is_tracked:
                return self._try(site, places)
            case views.Building():
                return _Line(choose(_NEXT_TURN), "end_turn", {}, events.TurnEnded())
            case views.Guessing(has_pointed=True):
                name = choose(list(Catastrophe))
                revealed = events.CatastropheRevealed(name)
                return _Line(f"It was the {name}", "reveal", {"catastrophe": name}, revealed)
            case views.Guessing():
                return _Line(choose(_READY), "count_down")
            case views.Counting(card=card):
                right = self._random.randint(0, len(site.voters))
                text = choose(_RIGHT).format(_NUMBERS[right])
                return _Line(text, "votes", {"right": right}, events.VotesCounted(right, card))
            case views.Damage():
                return _Line(choose(_CARRY_ON), "next_step", {}, events.CatastrophePassed())
        return _Line("Yes, we won", "tell_outcome", {"is_win": True}, events.OutcomeTold(True))

    def _try(self, site: views.Site, places: tuple[Place, ...]) -> _Line:
        choose = self._random.choice
        builder = choose(site.builders)
        if self._random.random() < _WRONG_GUESSES:
            text, ended = f"{builder} guessed wrong", events.TurnEnded(builder)
        else:
            built = Construction(choose(list(Material)), choose(list(Object)))
            right_end = choose(list({place.floor: place for place in places}.values()))
            where = f" on the {_FLOORS[right_end.floor - 1]} floor" if len(places) > 1 else ""
            text = f"{builder} built the {built}{where}"
            ended = events.TurnEnded(builder, built, right_end)
        return _Line(text, "end_turn", asdict(ended), ended)
