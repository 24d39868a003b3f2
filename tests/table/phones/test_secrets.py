"""Every byte that the sockets carry in a whole advanced game, with an undo after every step.

The files of the pages are the same in every game, so only the sockets could carry a secret.
"""

import json
import re
from dataclasses import asdict, replace
from random import Random

import pytest

from assistant.blabel.boxless import setup
from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.phases import Phase
from assistant.blabel.pieces import Object
from assistant.blabel.play.stage import Stage
from assistant.hosts.boxless import views
from assistant.sitting.state import History
from tests.support.boxless import PLAYERS, Page, open_table
from tests.support.waiting import wait_until

LAPTOP = "the shared screen"


class Recording:
    """Plays through real sockets, and notes after each move what each page has been sent."""

    def __init__(self, table):
        self.table = table
        self.pages = {**table.seat_everyone(), LAPTOP: Page(table.open_socket(table.server.url))}
        self.states = []
        self.move(LAPTOP, "boxless.begin")

    def move(self, who, do, **arguments):
        self.pages[who].act(do, **arguments)
        self.note()

    def note(self):
        for page in self.pages.values():
            page.refresh()
        self.states.append(self.table.game)

    def step(self, who, do, **arguments):
        """Make a move, take it back, and make it again."""
        for is_again in (False, True):
            self.move(who, do, moment=self.table.moment, **arguments)
            if not is_again:
                self.move(LAPTOP, "undo")

    def play_until(self, is_there):
        while not is_there(game := self.table.game):
            match game.blabel.phase:
                case Phase.BUILDING:
                    self._turn(game)
                case Phase.SPOTTING:
                    self.step(game.blabel.lookout, "boxless.warn", word=2)
                    self.table.read_the_word()
                case Phase.GUESSING:
                    self._vote(game)
                case _:
                    self.move(LAPTOP, "boxless.pass_catastrophe")

    def _turn(self, game):
        turn, builder = game.blabel.turn, game.blabel.crew.builders[0]
        self.move(game.foreman, "boxless.pick", moment=self.table.moment, card=turn % 3)
        guess = self.table.game.wanted
        if turn % 4 == 2:
            guess = replace(guess, object=next(o for o in Object if o is not guess.object))
        self.step(builder, "boxless.build", builder=builder, guess=asdict(guess))
        if self.table.game.attempt:
            place = asdict(game.blabel.open_places[-1])
            self.step(game.foreman, "boxless.finish_turn", place=place)

    def _vote(self, game):
        for voter, vote in zip(game.blabel.voters, Catastrophe, strict=False):
            self.move(
                voter, "boxless.vote", moment=self.table.moment, voter=voter, catastrophe=vote
            )
        wait_until(lambda: self.table.game.blabel.phase is Phase.DAMAGE)
        self.note()


def is_about_to_end(game):
    return len(game.blabel.calls) == 3 and game.blabel.phase is Phase.DAMAGE


def leaked_words(recording):
    """Whose bytes hold a word, a lookout word or a seed that is not theirs."""
    game = recording.table.game
    called_by = [*(call.lookout for call in game.blabel.calls), game.blabel.lookout]
    owners = {word: {player} for player, words in game.dictionaries.items() for word in words.words}
    for lookout, secret in zip(called_by, game.blabel.secrets, strict=False):
        owners |= {word: {lookout} for word in secret.words}
    owners |= {str(seed): set() for seed in recording.seeds}
    leaks = set()
    for who, page in recording.pages.items():
        sent = set(re.findall(r"[\w-]+", "".join(page.received)))
        leaks |= {(who, word) for word in sent & set(owners) if who not in owners[word]}
    return leaks


def with_other_secrets(game, viewer):
    """The same game, but for everything that `viewer` may not know."""
    random = Random(1)
    others = [player for player in game.players if player != viewer]
    cards = {player: tuple(reversed(held)) for player, held in game.cards.items()}
    if viewer in game.players:
        cards[viewer] = (*game.hand(viewer), *reversed(game.cards[viewer][3:]))
    swapped = dict(zip(others, [*others[1:], others[0]], strict=True))
    dictionaries = {p: game.dictionaries[swapped.get(p, p)] for p in game.players}
    picked = game.picked
    if picked is not None and viewer != game.foreman:
        picked = (picked + 1) % 3

    def another(catastrophe):
        return random.choice([each for each in Catastrophe if each is not catastrophe])

    def hide(attempt):
        if attempt is None or attempt.is_built:
            return attempt
        return replace(attempt, wanted=None)

    blabel = game.blabel
    is_revealed = blabel.call is not None and blabel.call.catastrophe is not None
    known = blabel.secret if is_revealed or viewer == blabel.lookout else None
    secrets = tuple(
        secret if secret is known else replace(secret, catastrophe=another(secret.catastrophe))
        for secret in blabel.secrets
    )
    votes = {
        voter: vote if is_revealed or voter == viewer else another(vote)
        for voter, vote in game.votes.items()
    }
    return replace(
        game,
        blabel=replace(blabel, secrets=secrets),
        cards=cards,
        dictionaries=dictionaries,
        picked=picked,
        attempt=hide(game.attempt),
        attempts=tuple(map(hide, game.attempts)),
        votes=votes,
    )


def views_that_depend_on_a_secret(recording):
    """Cards and catastrophes are common words, so no search would find one that leaked.

    Instead, each state is shown again with the secrets changed. The bytes must not change.
    """
    table, found = recording.table, set()
    room, host = table.evening.room, table.evening._hosts["boxless"]

    def shown(game, viewer):
        room.sitting = replace(room.sitting, games={"boxless": History(game, 0)})
        host._runner.last_play = replace(play, saved=game, stage=Stage())
        return json.dumps(table.laptop.view() if viewer == LAPTOP else table.evening.view(viewer))

    with room.lock:
        sitting, play = room.sitting, host.play
        for game in recording.states:
            for viewer in recording.pages:
                if shown(game, viewer) != shown(with_other_secrets(game, viewer), viewer):
                    found.add(viewer)
        room.sitting, host._runner.last_play = sitting, play
    return found


def record(table, monkeypatch, until):
    seeds, invent = [], setup.invent_languages

    def note_seed(players, seed, *others):
        seeds.append(seed)
        return invent(players, seed, *others)

    monkeypatch.setattr(setup, "invent_languages", note_seed)
    # Asking for the view after every move is more than a finger could do.
    monkeypatch.setattr("assistant.table.phones.limits.TAPS_AT_ONCE", 1000)
    table.start(mode="advanced")
    recording = Recording(table)
    recording.seeds = seeds
    recording.play_until(until)
    return recording


def test_no_page_is_sent_another_players_secret_until_the_game_is_over(table, monkeypatch):
    recording = record(table, monkeypatch, is_about_to_end)
    assert len(recording.seeds) == 1
    assert leaked_words(recording) == set()
    assert views_that_depend_on_a_secret(recording) == set()
    for who, page in recording.pages.items():
        messages = [json.loads(text) for text in page.received]
        # So the views, which were checked above, were all that was sent.
        assert {m.get("reply") for m in messages} == {None}
        assert {m.get("refusal") for m in messages} == {None, "There is no such action."}
        if who != LAPTOP:
            assert page.view["game"]["holding"]["dictionary"] == asdict(
                table.game.dictionaries[who]
            )

    recording.move(LAPTOP, "boxless.pass_catastrophe")
    assert {who for who, _ in leaked_words(recording)} == {LAPTOP}


@pytest.mark.parametrize(
    ("leak", "check"),
    [
        (lambda game: game.dictionaries["Cy"].no, leaked_words),
        (lambda game: game.hand("Cy"), views_that_depend_on_a_secret),
        (lambda game: game.wanted, views_that_depend_on_a_secret),
        (lambda game: game.blabel.secrets[0].catastrophe, views_that_depend_on_a_secret),
    ],
    ids=["word", "hand", "picked card", "catastrophe"],
)
def test_the_checks_find_a_leak(table, monkeypatch, leak, check):
    honest = views.holding
    monkeypatch.setattr(views, "holding", lambda game, who: [honest(game, who), leak(game)])
    assert check(record(table, monkeypatch, lambda game: game.attempts))


def test_a_private_look_goes_only_to_the_page_that_asked():
    with open_table() as table:
        table.start()
        asking, other = (Page(table.open_socket(table.server.url)) for _ in range(2))
        look = asking.act("boxless.look_at", player="Ben")
        assert look["dictionary"] == asdict(table.game.dictionaries["Ben"])
        assert len(asking.act("boxless.dictionaries_to_print", players=PLAYERS)) == 4
        other.refresh()
        word = look["dictionary"]["materials"]["wood"]
        assert word not in "".join(other.received) + json.dumps(asking.refresh())
