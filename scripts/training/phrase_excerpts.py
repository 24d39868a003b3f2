"""What the adapter for phrases is trained on: lines and scraps of talk, cut as phrases are."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np

from assistant.commands import Context
from assistant.hosts.phrasebooks import context_of, questions_of
from assistant.listening.meaning.expectation import sample_of
from scripts.benchmarks.talking.stage import rooms_of
from scripts.training import rooms
from scripts.training.cast import readers_of
from scripts.training.excerpts import SHORTEST_FOCUS_S, Excerpt, around_a_noise, cut_around
from scripts.training.lines import ScriptLine, Writer, words_of
from scripts.training.lone_words import LoneWords
from scripts.training.players import Stock
from scripts.training.raising import at_pitch
from scripts.training.readings import Splicer, gather_recordings, scrap_of
from scripts.training.rooms import ECHO_SAMPLES, RATE_HZ, Random, Samples, gain
from scripts.training.scenes import Scene, Speech, Table
from scripts.training.seating import POSES, SEATS
from scripts.training.spoken_lines import record_lines, recorded_lines
from scripts.training.stock import gather_stock
from scripts.training.utterances import Utterance

_SYNTHETIC, _SPLICED, _LONE_WORDS = 0.45, 0.15, 0.12
"""Shares of the phrases. The rest are scraps of real talk."""
_MAKERS = {"kokoro": 0.33, "piper": 0.47, "flite": 0.14, "espeak": 0.06}
"""Of the synthetic ones. Kokoro is slow, so its lines are few, but it has the most voices."""
_SIDE_TALKERS = {"librispeech": 0.6, "children": 0.15, "common_voice": 0.1, "actors": 0.15}
_SEATS, _SETTLE_S, _TAIL_S, _LONGEST_S = 4, 0.5, 0.24, 3.2


class PhraseTable(Table):
    def move_to(self, room: Samples) -> None:
        """A measured room just as it is, made a little larger or smaller."""
        echo = rooms.at_speed(room, self._random.uniform(0.8, 1.25))
        echo = np.pad(echo, (0, ECHO_SAMPLES))[:ECHO_SAMPLES]
        self._echoes = np.broadcast_to(echo / np.linalg.norm(echo), (SEATS, POSES, 2, len(echo)))

    def saying(self, seat: int, said: Utterance, *, may_be_over_talk: bool) -> Scene:
        """That is the scene's first speech."""
        random, gain_db = self._random, self._players[seat].gain_db
        level_db, kind = self._talk_db + random.uniform(0, 6), random.random()
        own = self._speak(seat, said, level_db, is_answer=False).starting_at(_SETTLE_S)
        other, speech = (seat + 1) % self.size, [own]
        if kind < 0.1:
            remark = self._talk(other)
            speech.append(remark.moved(_SETTLE_S - random.uniform(0.05, 0.4) - remark.end_s))
        elif kind < 0.14 and own.end_s < _SETTLE_S + 1:  # Two say it in chorus.
            chorus = self._speak(other, said, level_db, is_answer=False)
            speech.append(chorus.starting_at(_SETTLE_S + random.uniform(0, 0.25)))
        elif kind > 0.48 and may_be_over_talk:
            under_db = level_db + gain_db - self._players[other].gain_db - random.uniform(6, 15)
            speech += self._talk_under(own, other, under_db)
        scene = self._staged(speech)
        if random.random() < 0.2 and scene.sound.shape[1] > RATE_HZ:
            self._disturb(scene.sound, is_empty=False)
        return replace(scene, sound=self._enhanced(scene.sound))

    def _talk_under(self, phrase: Speech, seat: int, level_db: float) -> Iterator[Speech]:
        at_s, under = -self._random.uniform(0, 1), np.float32(gain(level_db - self._talk_db))
        while at_s < phrase.end_s + _TAIL_S:
            line = self._talk(seat, calm=True).starting_at(at_s)
            yield replace(line, sound=line.sound * under)
            at_s = line.end_s + self._random.uniform(0, 0.1)

    def _staged(self, speech: list[Speech]) -> Scene:
        length = min(int((speech[0].end_s + _SETTLE_S) * RATE_HZ), self._hum.shape[1])
        track = self._hum[:, :length].copy()
        for each in speech:
            rooms.add(track[0], each.sound[0], each.sound_at_s)
        return Scene(track, speech, [])


class PhraseExcerpts:
    def __init__(self, shared: Path, work: Path, *, left_out: bool = False) -> None:
        stock = gather_stock(shared, work, left_out=left_out)
        self._stock: Stock = replace(stock, shares=_SIDE_TALKERS, raised_share=0)
        self._rooms, self._prose = [*rooms_of("tune", shared / "speech").values()], prose_of(shared)
        record_lines(work / "lines", self._prose)
        self._lines = {x: [*recorded_lines(work / "lines", x, left_out=left_out)] for x in _MAKERS}
        recordings = gather_recordings(shared, work, left_out=left_out)
        self._splicer = Splicer(recordings)
        self._sentences = [each for each in recordings if len(each.words) > 1]
        lengths = np.array([len(each.words) + 10 for each in self._sentences])
        self._shares = lengths / lengths.sum()
        self.words = {timed.word for each in recordings for timed in each.words}
        self._lone_words = LoneWords(stock.speakers, self.words, left_out=left_out)
        self.words.update(*(words_of(line.text) for line, _ in chain(*self._lines.values())))

    def drawn(self, random: Random) -> Iterator[Excerpt]:
        writer = Writer(random, self._prose)
        while True:
            table = PhraseTable(self._stock, _SEATS, random)
            if random.random() < 0.4:
                table.move_to(self._rooms[random.integers(len(self._rooms))])
            if random.random() < 0.25:
                scene, sample = (
                    table.noise(3 * RATE_HZ),
                    _sample(writer.moment(), (), writer, random),
                )
                noise = cut_around(scene, around_a_noise(scene.sound[0], random), (), None, random)
                yield from (replace(each, sample=sample) for each in noise)
            for seat in [*range(_SEATS)] * 2:
                yield from self._phrase(table, seat, writer, random)

    def _phrase(
        self, table: PhraseTable, seat: int, writer: Writer, random: Random
    ) -> Iterator[Excerpt]:
        line, said = self._something_said(writer, random)
        is_amid_talk = said.start_s > 0.3
        scene = table.saying(seat, said, may_be_over_talk=not is_amid_talk)
        speech, words = scene.speech[0], tuple(words_of(line.text))
        is_far_out = len(scene.speech) > 1 and random.random() < 0.25
        give_s = (0.1, 0.12) if is_far_out else (0.03, 0.03 if is_amid_talk else 0.07)
        start_s, end_s = random.normal((speech.start_s, speech.end_s), give_s)
        if end_s - start_s < _LONGEST_S:
            focus = start_s, max(end_s, start_s + SHORTEST_FOCUS_S)
            for excerpt in cut_around(scene, focus, words, speech, random, tail_s=_TAIL_S):
                yield replace(excerpt, sample=_sample(line.moment, words, writer, random))

    def _something_said(self, writer: Writer, random: Random) -> tuple[ScriptLine, Utterance]:
        kind = random.random()
        if kind < _SYNTHETIC:
            maker = str(random.choice([*_MAKERS], p=[*_MAKERS.values()]))
            lines = self._lines[maker] or self._lines["piper"]  # Only two have voices left out.
            line, said = lines[random.integers(len(lines))]
            if random.random() < 0.45:
                higher = at_pitch(said.sound, random.uniform(0.8, 1.6), random.uniform(0.95, 1.15))
                higher = rooms.strained(higher, random.uniform(0, 0.6))
                pace = len(said.sound) / len(higher)
                said = Utterance(higher, said.start_s / pace, said.end_s / pace)
            return line, said
        while kind < _SYNTHETIC + _SPLICED:
            line = writer.line()
            if spliced := self._splicer.say(words_of(line.text), random):
                return line, spliced
        if kind < _SYNTHETIC + _SPLICED + _LONE_WORDS:
            said = self._lone_words.drawn(random)
            return ScriptLine(said.words[0].word, writer.moment()), said
        while True:
            sentence = self._sentences[random.choice(len(self._shares), p=self._shares)]
            if scrap := scrap_of(sentence, random, is_amid_talk=random.random() < 0.55):
                return ScriptLine(
                    " ".join(each.word for each in scrap.words), writer.moment()
                ), scrap


def prose_of(shared: Path) -> list[str]:
    texts = (row["text"].lower() for row in readers_of(shared / "speech", to_fit=False))
    return [" ".join(re.findall("[a-z']+", text)) for text in texts]


def context_for(moment: str, words: Sequence[str], writer: Writer, random: Random) -> Context:
    """With the players who are named among these words, and some others."""
    named = [word for word in words if word[0].isupper()]
    players = [*dict.fromkeys([*named, *map(str, random.choice(writer.names, 5))])]
    players = players[: max(len(named), int(random.integers(3, 6)))]
    seated = tuple(players[at] for at in random.permutation(len(players)))
    return replace(_context_at(moment), players=seated, racers=tuple(players[:2]))


def _sample(moment: str, words: Sequence[str], writer: Writer, random: Random) -> str:
    return sample_of(context_for(moment, words, writer, random))


@cache
def _context_at(moment: str) -> Context:
    game, _, asked = moment.partition(" ")
    return context_of(game, (), questions_of(game).get(asked))
