"""A simulated table for Blurble: four newcomers who can see the screen, and never touch it."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import numpy as np

from assistant.audio import RATE_HZ, Channels, Samples, as_channels
from assistant.audio.files import read_audio, read_channels
from assistant.blurble.card import Card
from assistant.blurble.game import BlurbleGame
from assistant.blurble.play.lines import which_word
from assistant.blurble.series import Series
from scripts.benchmarks.talking.stage import TalkingStage, in_a_room
from scripts.simulation.room import SimulatedRoom
from scripts.simulation.voices import bursts, from_seat

_REACTION_S = 0.2
_NAMING_S = 0.8
"""From the chime to the start of the card's name."""
_FIRST_WORD_S, _NEXT_WORD_S = 1.0, 1.5
"""In the warm-up, from the flip and from the start of the word before."""
_PATIENCE_S = 2.5
"""For something that was said to take effect."""
_TRIES = 4
"""After which someone reaches for the keyboard."""
_LONGEST_LINE_S, _LONGEST_STALL_S = 20.0, 60.0
_CHATS, _ASKS = 0.25, 0.08
_MOST_FLIPS = 80
_TELEVISION_S, _TELEVISION_DB = 90, -10
_QUESTIONS = ("Whose turn is it?", "What's the score?", "Why didn't that count?")
_NAMINGS = ("CARD.", "It was a CARD.", "A CARD.", "That's a CARD.")


@dataclass
class Recorded:
    card: str
    racers: frozenset[str]
    used: tuple[str, ...]
    audio: Path
    winner: str | None
    word: str | None
    shouters: frozenset[str]
    speech: tuple[tuple[float, float], ...]
    """When each shout or remark starts and ends. Chat under the whole race is left out."""
    times_played: int = 0

    def suits(self, pair: Sequence[str]) -> bool:
        """A racer who kept quiet may be swapped for an onlooker who did."""
        return self.shouters & self.racers == self.shouters & set(pair)


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))


class Family:
    def __init__(
        self, room: SimulatedRoom, stage: TalkingStage, races: list[Recorded], seed: str
    ) -> None:
        self._room, self._stage, self._races = room, stage, races
        self._random = random.Random(seed)
        self._echo = self._random.choice(stage.rooms)
        self._truths: dict[int, str | None] = {}
        self._played = 0
        """The number of the last card that was raced on."""
        self._flipped_s = 0.0
        self.up = races[0]
        self.tally = Tally()
        self.said: list[tuple[float, str]] = []
        self.interrupted: set[int] = set()
        """The cards that were followed by chat, a question or an objection."""

    @property
    def game(self) -> BlurbleGame:
        series = self._room.evening.room.sitting.game_of("blurble")
        assert isinstance(series, Series)
        return series.game

    @property
    def _is_from_the_box(self) -> bool:
        return bool(self._room.game["table"]["preferences"]["cards"] == "box")

    def deal(self) -> Card:
        pair = self.game.racers or ()
        suited = [race for race in self._races if race.suits(pair)]
        self.up = min(suited, key=lambda race: (race.times_played, race.racers != set(pair)))
        return Card(self.up.card)

    def turn_the_television_on(self) -> None:
        """People reading aloud, one after another, from across the room."""
        talks, sound = self._stage.talk("librispeech"), np.zeros(0, np.float32)
        while len(sound) < _TELEVISION_S * RATE_HZ:
            voice = read_audio(self._random.choice(talks)[0])
            sound = np.concatenate(
                [sound, in_a_room(voice, self._echo, _TELEVISION_DB)[: len(voice)]]
            )

        def play() -> None:
            self._room.air.add(from_seat(sound, 4))
            self._room.air.after(len(sound) / RATE_HZ, play)

        play()

    def warm_up(self, samples: dict[str, Path]) -> None:
        room = self._room
        room.until(lambda: room.game["phase"] != "lesson", _LONGEST_LINE_S)
        while room.game["phase"] == "voices":
            self._await_the_call()
            if room.game.get("step") == "naming":
                self._say(f"{room.game['player']}.")
            room.until(lambda: room.game.get("step") not in ("naming", "counting"))
            if room.game.get("step") == "flipping":
                self._shout_words(read_channels(samples[room.game["player"]]))
        room.until(lambda: room.game["phase"] == "race")
        self._shout_race()
        room.until(lambda: room.game["phase"] != "race", _LONGEST_STALL_S)
        self.up.times_played -= 1
        self._hear_the_host_out()

    def play(self) -> None:
        for _ in range(_MOST_FLIPS):
            if self.game.is_over:
                break
            self._get_a_card()
            self._race()
        wins = [(number, race) for number, race in enumerate(self.game.races) if race.winner]
        right = sum(race.winner == self._truths.get(number) for number, race in wins)
        self.tally.counts.update(
            {"games finished": self.game.is_over, "points": len(wins), "points right": right}
        )

    def _await_the_call(self) -> None:
        def is_over() -> bool:
            return self._room.game.get("step") not in ("calling", "checking")

        for _ in range(_TRIES):
            if self._room.within(_LONGEST_LINE_S / 2, is_over):
                return
            self._say("Ready!")  # A name was taken for "hold on".
        self._room.until(is_over)

    def _shout_words(self, sample: Channels) -> None:
        """The recorded words, spaced as if each had to be thought of. They lack the letter."""
        room, loud = self._room, float(np.abs(sample).max())
        starts = [start for start, _ in bursts(sample[:, 0], threshold=loud / 8, gap_s=0.25)]
        cuts = [*(max(round((start - 0.2) * RATE_HZ), 0) for start in starts), len(sample)]
        gap_s = _FIRST_WORD_S - 0.2
        for start, end in pairwise(cuts):
            if room.within(gap_s, lambda: room.game.get("step") != "flipping"):
                return
            self.said.append((room.now_s, "(a word)"))
            room.say(_faded(sample[start:end]), wait=False)
            gap_s = _NEXT_WORD_S
        room.until(lambda: room.game.get("step") != "flipping")

    def _get_a_card(self) -> None:
        room, whim = self._room, self._random.random()
        if self._played > 1 and whim < _CHATS + _ASKS and "race" not in room.game:
            self.interrupted.add(self._played)
            self._chat() if whim < _CHATS else self._ask()
        room.within(_LONGEST_LINE_S, lambda: not room.game.get("is_dealing_soon"))
        if room.game["phase"] == "ready":
            self._insist("between", "ready", lambda: "race" in room.game, "blurble.deal")
        room.until(lambda: room.game["phase"] != "countdown")

    def _race(self) -> None:
        room, number = self._room, len(self.game.races)
        if "race" not in room.game:
            return
        if self._is_from_the_box:
            self.deal()
        race, self._truths[number] = self.up, self.up.winner
        self.tally.counts.update({"races": 1, "races played before": race.times_played > 0})
        self._shout_race()
        while room.game["phase"] in ("race", "naming", "asking") and self._is_same_card():
            {"race": self._stall, "naming": self._name_card, "asking": self._answer}[
                room.game["phase"]
            ]()
        self._hear_the_host_out()
        if self._is_from_the_box and race.winner and self._ruling(number) != "undone":
            is_right = self.game.races[number].card == race.card
            self.tally.counts.update({"box cards won": 1, "said back right": is_right})
        if self._ruling(number) not in (race.winner, "undone"):
            self.tally.counts["objections"] += 1
            self.interrupted.add(self._played)
            meant = "point:NAME" if race.winner else "tie"
            self._insist("between", meant, lambda: self._ruling(number) == race.winner, None, race)
            self._hear_the_host_out()
        elif race.word and room.speaker.said[-1].endswith(which_word(race.winner or "")):
            self._say_the_word_again(race.word, number)

    def _say_the_word_again(self, word: str, number: int) -> None:
        self.interrupted.add(self._played)
        length_s = self._say(f"{word}.")
        self._room.within(length_s + _PATIENCE_S, lambda: self.game.races[number].word)
        is_spent = word in self.game.races[number].spends
        self.tally.counts.update({"words asked for": 1, "words spent": is_spent})
        self._room.within(0.2, lambda: self._room.speaker.is_speaking)
        self._room.until_quiet()

    def _is_same_card(self) -> bool:
        return bool(self._room.game["race"]["number"] == self._played)

    def _shout_race(self) -> None:
        room, sound = self._room, _faded(read_channels(self.up.audio))
        self.up.times_played += 1
        self._played, self._flipped_s = room.game["race"]["number"], room.now_s
        self.said.append((room.now_s, f"({self.up.card}: {self.up.winner or 'nobody'} wins)"))
        room.say(sound, wait=False)
        room.within(len(sound) / RATE_HZ + 1, lambda: room.game["phase"] != "race")

    def _stall(self) -> None:
        """Half of the time, a table with no word waits to be offered a new card."""
        room, winner = self._room, self.up.winner

        def is_over() -> bool:
            return room.game["phase"] != "race" or not self._is_same_card()

        if winner:
            self._insist("between", "point:NAME", is_over, "blurble.award")
            return
        self.tally.counts["stalls"] += 1
        if self._random.random() < 0.5:
            room.within(_LONGEST_STALL_S, lambda: is_over() or room.game["offers_new_card"])
            if not is_over():
                self._hear_the_host_out()
                self._insist("word", "yes", is_over, key=None)
        self._insist("between", "skip", is_over, "blurble.skip")

    def _name_card(self) -> None:
        room, card, counts = self._room, self.up.card, self.tally.counts

        def is_named() -> bool:
            return bool(room.game["phase"] != "naming")

        room.wait(_NAMING_S - _REACTION_S)
        room.until_quiet()  # A new table is told what to do.
        for start_s, end_s in self.up.speech:  # Nobody begins while another is speaking.
            if start_s < room.now_s + _REACTION_S - self._flipped_s < end_s:
                room.wait(max(self._flipped_s + end_s - room.now_s, 0))
        if is_named():
            counts.update({"cards named": 1, "named by somebody's shout": 1})
            return
        for tries in range(_TRIES):
            is_offered = room.game.get("choices", [])[:1] == [card]
            form = self._random.choice(_NAMINGS[bool(tries) :])
            form = form.replace(" CARD", "n CARD") if card[0] in "aeiou" else form
            length_s = self._say("Yes." if is_offered else form.replace("CARD", card))
            room.within(length_s + _PATIENCE_S, lambda: is_named() or room.speaker.is_speaking)
            counts.update({"cards named": not tries, "named at once": is_named() and not tries})
            if not is_named():
                room.until_quiet()
            if is_named():
                return
        counts["keys"] += 1
        self.said.append((room.now_s, "(the card is typed)"))
        room.act("blurble.name_card", name=card)

    def _answer(self) -> None:
        room, winner = self._room, self.up.winner
        self.tally.counts["questions"] += 1
        self._hear_the_host_out()
        if room.game["phase"] != "asking":
            return
        asked = room.game["choices"]
        moment, meant = "who", "point:NAME" if winner else "nobody"
        if len(asked) == 1:
            moment, meant = "word", "yes" if winner else "no"
            if winner and winner != asked[0]["player"]:
                moment, meant = "between", "point:NAME"
        self._insist(moment, meant, lambda: room.game.get("choices") != asked, "blurble.tie")

    def _insist(
        self,
        moment: str,
        meant: str,
        is_done: Callable[[], bool],
        key: str | None,
        race: Recorded | None = None,
    ) -> None:
        """An objection that is never understood is given up, and costs its point."""
        room, counts, winner = self._room, self.tally.counts, (race or self.up).winner
        script = self._stage.script
        wordings = (script[moment] | script.get("in_games", {}))[meant]
        for tries in range(_TRIES):
            if is_done():
                return
            text = self._random.choice(wordings)
            length_s = self._say(text.replace("NAME", winner or ""))
            is_taken = room.within(length_s + _PATIENCE_S, is_done)
            counts.update({"commands": not tries, "taken at once": is_taken and not tries})
            if is_taken:
                return
            room.until_quiet()
        if key and not is_done():
            counts["keys"] += 1
            self.said.append((room.now_s, f"(the key for {key})"))
            room.act(key, **({"player": winner} if key.endswith("award") else {}))

    def _ask(self) -> None:
        room = self._room
        length_s = self._say(self._random.choice(_QUESTIONS))
        is_answered = room.within(length_s + _PATIENCE_S, lambda: room.speaker.is_speaking)
        self.tally.counts.update({"enquiries": 1, "enquiries answered": is_answered})
        room.until_quiet()

    def _chat(self) -> None:
        script, before = self._stage.script, self.game
        if self._random.random() < 0.5:
            text = self._random.choice(script["remarks"] + script["between"][""])
            length_s = self._say(text.replace("NAME", self._random.choice(before.players)))
        else:
            path, _ = self._random.choice(self._stage.talk("librispeech"))
            length_s = self._place(read_audio(path)[: 5 * RATE_HZ], "(chat)")
        is_dealing = self._room.game.get("is_dealing_soon")
        if not (is_dealing and self._room.within(length_s, lambda: "race" in self._room.game)):
            self._room.wait(0.5 if is_dealing else length_s + 0.5)
        is_obeyed = self.game != before or ("race" in self._room.game and not is_dealing)
        self.tally.counts.update({"remarks": 1, "remarks obeyed": is_obeyed})

    def _say(self, text: str) -> float:
        voice = self._random.choice(self._stage.script["voices"])
        return self._place(self._stage.spoken(text, voice, self._random), text)

    def _place(self, sound: Samples, text: str) -> float:
        self.said.append((self._room.now_s + _REACTION_S, text))
        seated = from_seat(in_a_room(sound, self._echo), self._random.randint(-3, 3))
        self._room.say(seated, after_s=_REACTION_S, wait=False)
        return _REACTION_S + len(sound) / RATE_HZ

    def _hear_the_host_out(self) -> None:
        self._room.within(1.0, lambda: self._room.speaker.is_speaking)
        self._room.until_quiet()

    def _ruling(self, number: int) -> str | None:
        return self.game.races[number].winner if number < len(self.game.races) else "undone"


def _faded(sound: Channels) -> Channels:
    """So that the recording's hum does not start with a click."""
    places = np.arange(len(sound))
    ramp = np.minimum(1, np.minimum(places, places[::-1]) / (RATE_HZ / 10))
    return np.asarray(as_channels(sound) * ramp[:, None], np.float32)
