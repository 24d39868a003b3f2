"""What the page and the terminal are told of Blurble. A card in play is shown, but never named."""

from assistant.blurble.card import Card
from assistant.blurble.events import Joined, Raced
from assistant.blurble.game import Game
from assistant.blurble.highlights import Highlights, standings
from assistant.blurble.record import runners_up
from assistant.blurble.referee import Referee
from assistant.blurble.rules import FEWEST_PLAYERS, MOST_PLAYERS, short_length, usual_length
from assistant.blurble.rulings import Call, Status
from assistant.hearing.engines import smaller_model
from assistant.hosts.blurble.choices import Cards, kept_words, last_options, preferences
from assistant.hosts.blurble.enrolment import SAMPLE_WORDS, Enrolment
from assistant.hosts.blurble.flow import Flow
from assistant.hosts.blurble.judging import game_in, series_in
from assistant.hosts.blurble.listening import Listening, State
from assistant.hosts.blurble.live_race import LiveRace, Stage
from assistant.sitting.host import View
from assistant.sitting.room import Room
from assistant.words import load_lexicon

_EASY_WORDS = 4
_RUNNERS_UP = 3


def setup(room: Room, flow: Flow) -> View:
    return {
        "options": last_options(room.settings),
        "preferences": preferences(room.settings),
        "hearing": _hearing(flow.listening),
        "lengths": {
            str(players): {"usual": usual_length(players), "short": short_length(players)}
            for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        },
    }


def game(room: Room, flow: Flow) -> View:
    game, chosen = game_in(room), preferences(room.settings)
    return {
        "phase": _phase(game, flow),
        "players": _players(game, flow.enrolment),
        "joining": game.joining,
        "racers": game.racers,
        "round": game.round,
        "rounds": None if game.rules.king_of_the_hill else game.round + len(game.next_blurblers),
        "races_won": len(game.wins),
        "races_left": game.races_left,
        "rules": game.rules,
        "preferences": chosen,
        "hearing": _hearing(flow.listening),
        "voices": _voices(flow.enrolment) if flow.enrolment.waiting else None,
        "needs_card_name": chosen.cards is Cards.BOX_NAMED_FIRST and flow.next_card is None,
        "race": _race(flow.live) if flow.live else None,
        "last": _last(game, flow),
        "is_dealing_soon": flow.is_dealing_soon,
        "offers_by_key": flow.keeps_asking_who and not chosen.by_key,
        "times_scores_read": flow.times_scores_read,
        "used_words": [win.word for win in series_in(room).wins if win.spends],
        "overruled_words": _overruled_words(room),
        "end": _end(game) if game.is_over else None,
    }


def _phase(game: Game, flow: Flow) -> str:
    """One of loading, voices, ready, countdown, race, naming, asking and over."""
    if flow.live:
        return flow.live.stage
    if flow.enrolment.waiting:
        return "voices"
    if game.is_over:
        return "over"
    return "loading" if flow.listening.state is State.STARTING else "ready"


def _players(game: Game, enrolment: Enrolment) -> list[View]:
    """A seat is kept for the whole game, whoever else leaves, so a player's colour is too."""
    joined = (move.player for move in game.moves if isinstance(move, Joined))
    seats = (*game.start.players, *joined)
    return [
        {
            "name": player,
            "seat": seats.index(player),
            "points": points,
            "has_voice": player in enrolment.learnt,
        }
        for player, points in game.scores.items()
    ]


def _hearing(listening: Listening) -> View:
    model, capture = listening.model, listening.capture
    is_slow = model is not None and listening.has_fallen_behind
    return {
        "state": listening.state,
        "microphone": capture.microphone.name if capture.is_open else None,
        "problem": listening.problem,
        "warning": listening.warning,
        "download": listening.download,
        "smaller_model": smaller_model(model.engine, model.model) if model and is_slow else None,
    }


def _voices(enrolment: Enrolment) -> View:
    return {
        "player": enrolment.waiting[0],
        "then": enrolment.waiting[1:],
        "step": enrolment.step,
        "pictures": [_named(card) for card in enrolment.pictures],
        "words": enrolment.words,
        "words_wanted": SAMPLE_WORDS,
        "problem": enrolment.problem,
        "can_keep": enrolment.can_keep,
    }


def _race(live: LiveRace) -> View:
    referee, ask, card = live.referee, live.question, live.card
    return {
        "number": live.deal.number,
        "count": live.count,
        "picture": card.picture if card else "",
        "emoji": card.emoji if card else "",
        "is_card_named": card is not None,
        "knows_voices": live.deal.knows_voices,
        "shouts": [_shout(call, referee, is_card_in_play=True) for call in referee.calls],
        "is_open_to_thieves": referee.is_open_to_thieves,
        "offers_new_card": live.offers_new_card,
        "name_choices": live.name_choices if live.stage is Stage.NAMING else (),
        "question": ask
        and {
            "about": ask.about,
            "choices": [_shout(call, referee, is_card_in_play=True) for call in ask.choices],
            "or_else": ask.or_else and {"word": ask.or_else.word, "reason": ask.or_else.reason},
            "earlier_word": ask.earlier_word,
        },
    }


def _shout(call: Call, referee: Referee, *, is_card_in_play: bool = False) -> View:
    is_attributed = bool(referee.shouts[call.shout].heard.voices)
    return {
        "number": call.shout,
        "status": call.status,
        "player": call.player,
        "is_attributed": is_attributed,
        "word": call.judgement.word,
        "verdict": call.judgement.verdict,
        "reason": "not in this race" if call.status is Status.ASIDE else call.judgement.reason,
        "start_ms": call.start_ms,
        "end_ms": call.end_ms,
        # During a race they would be hints.
        "runners_up": () if is_card_in_play else runners_up(call, referee)[:_RUNNERS_UP],
    }


def _last(game: Game, flow: Flow) -> View | None:
    record = flow.last.record
    if record is None:
        return None
    evidence, live = flow.last.evidence, flow.last.live
    dealt = flow.last.dealt_card or flow.dealer.card_named(record.card)
    judge = evidence.referee.race.judges[record.racers[0]]
    return _result(record) | {
        "number": len(game.races),
        "picture": dealt.picture,
        "emoji": dealt.emoji,
        "rivals": [name for name in (dealt.name, *dealt.rivals) if name not in ("", record.card)],
        "shouts": [_shout(call, evidence.referee) for call in evidence.calls],
        "winning_shout": evidence.winner and evidence.winner.shout,
        "easy_words": judge.easy_words(_EASY_WORDS) if record.card and not record.winner else (),
        "has_audio": live is not None and live.is_heard,
    }


def _result(record: Raced) -> View:
    return {
        "result": record.result,
        "card": record.card,
        "racers": record.racers,
        "winner": record.winner,
        "word": record.word,
        "time_ms": record.time_ms,
        "margin_ms": record.margin_ms,
    }


def _named(card: Card) -> View:
    return {"name": card.name, "picture": card.picture, "emoji": card.emoji}


def _overruled_words(room: Room) -> list[View]:
    kept, lexicon = kept_words(room.settings), load_lexicon()
    return [
        {"word": word, "is_legal": is_legal, "is_kept": kept.get(word) == is_legal}
        for word, is_legal in (kept | dict(series_in(room).overrules)).items()
        if not lexicon.is_slur(word)
    ]


def _end(game: Game) -> View:
    highlights = Highlights.of(game.wins)
    return {
        "champion": game.champion,
        "tied": () if game.champion else game.leaders,
        "standings": standings(game),
        "fastest": highlights.fastest and _result(highlights.fastest),
        "longest": highlights.longest and _result(highlights.longest),
        "closest": highlights.closest and _result(highlights.closest),
    }
