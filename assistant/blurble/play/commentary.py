"""What is said with a ruling. It has one remark at most, and most rulings have none."""

from dataclasses import replace

from assistant.blurble.events import Result
from assistant.blurble.feats import feat_of, keeps_losing
from assistant.blurble.game import BlurbleGame
from assistant.blurble.play import lines
from assistant.blurble.play.evidence import Evidence
from assistant.blurble.play.preferences import Cards
from assistant.blurble.play.state import Play
from assistant.live import manners

PRACTISED = "practised"
_RACES_BETWEEN_CHEERS = 4
_WORD_ASKED_FOR = "word"


def on_ruling(before: BlurbleGame, play: Play, *, wants_a_card: bool) -> tuple[Play, str]:
    """The line for the race that took the game from `before`, and the play that has said it.

    A table that has given up on a card and wants the next is not told what it knows.
    """
    game, (record, race) = play.game, play.last_race()
    is_terse = play.preferences.is_terse
    says_card = race.is_named_after and play.lexicon.is_fit_to_say(record.card)
    ruling = lines.ruling(record, 1 if is_terse else len(game.races), says_card=says_card)
    if game.is_over:
        return play, lines.joined(ruling, ending(play))
    play, noise = _tell_of_noise(play)
    if is_terse:
        return play, lines.joined(ruling, noise)
    play, question = (play, "") if noise else _question(play, race)
    if wants_a_card:
        idea = lines.would_have_won(race.referee.race)
        return play, lines.joined(idea or "New card.", noise, question)
    play, remark = (play, "") if noise or question else _remark(before, play, race)
    return play, lines.joined(ruling, remark, lines.next_pair(before, game), noise, question)


def ending(play: Play) -> str:
    if play.game.champion and not play.preferences.is_terse:
        return lines.finale(play.game, is_listening=play.is_listening)
    return lines.whats_next(play.game)


def _remark(before: BlurbleGame, play: Play, race: Evidence) -> tuple[Play, str]:
    game, record = play.game, play.game.races[-1]
    foul = race.foul_before_win(record.winner)
    if record.is_given or (foul and foul.player == record.winner):
        foul = None
    if foul and not play.times_said(foul.judgement.reason):
        return play.having_said(foul.judgement.reason), lines.foul(foul, race.owner_of(foul))
    if foul and race.is_named_after and not record.winner:  # It cost the point, with no buzz.
        return play, lines.foul_in_brief(foul)
    if record.winner is None:
        is_tie = record.result is Result.TIE
        return play, "" if is_tie else lines.would_have_won(race.referee.race)
    if play.times_said(PRACTISED) and not play.times_said(lines.JUST_TELL_ME):
        return play.having_said(lines.JUST_TELL_ME), lines.JUST_TELL_ME
    if len(game.races) - play.cheered_at < _RACES_BETWEEN_CHEERS:
        return play, ""
    feat = feat_of(game)
    topic = feat.name if feat else "lead"
    times = play.times_said(topic) + play.series.number
    cheer = lines.praise(feat, record, times) if feat else lines.lead(before, game, times)
    return (replace(play.having_said(topic), cheered_at=len(game.races)) if cheer else play), cheer


def _question(play: Play, race: Evidence) -> tuple[Play, str]:
    """A table soon learns to say an unsure word again, and the screen goes on asking for it."""
    record = play.game.races[-1]
    is_wanted = play.is_listening and not play.is_noisy and not play.times_said(_WORD_ASKED_FOR)
    if is_wanted and not record.word and (won := race.claim_of(record.winner)):
        return play.having_said(_WORD_ASKED_FOR), lines.which_word(won.player)
    return _offer_handicap(play)


def _offer_handicap(play: Play) -> tuple[Play, str]:
    """Once a game for each player, just before a race of theirs."""
    game = play.game
    for player in game.racers or ():
        offer = lines.handicap_offer(player)
        is_new = player not in game.rules.handicaps and not play.times_said(offer)
        if is_new and keeps_losing(player, game):
            return replace(play.having_said(offer), offered=player), offer
    return play, ""


def _tell_of_noise(play: Play) -> tuple[Play, str]:
    """A table that has been told that cards come unasked is told when they no longer do."""
    chosen, topic = play.preferences, lines.DEALING_UNASKED
    would_deal = chosen.deal_after_s is None and chosen.cards is not Cards.BOX_NAMED_FIRST
    was_dealing = play.times_said(topic) % 2 == 1
    if not play.is_noisy:
        return (play.having_said(topic), lines.ASK_AGAIN) if was_dealing else (play, "")
    advice = "" if play.has_told_of_noise else manners.NOISY_ROOM
    play = replace(play, has_told_of_noise=True)
    if would_deal and not was_dealing:
        return play.having_said(topic), lines.joined(advice, lines.DEALING_UNASKED)
    return play, advice
