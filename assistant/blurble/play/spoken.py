"""The table's speech outside the race itself: what is listened for, and what it comes to.

A spoken command becomes the same action as its key would.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from assistant.blurble.card import first_letter
from assistant.blurble.commands import Challenge, RaceCommand, RaceQuestion
from assistant.blurble.events import Result
from assistant.blurble.free_words import may_answer_for_a_shout
from assistant.blurble.legality import Verdict
from assistant.blurble.naming import HeardName, hear_name
from assistant.blurble.play import inputs, lines
from assistant.blurble.play.evidence import Evidence
from assistant.blurble.play.inputs import Action
from assistant.blurble.play.phases import (
    Asking,
    Between,
    CardUp,
    Countdown,
    Explaining,
    Naming,
    Racing,
    Stall,
    Wait,
    WarmingUp,
    WarmUpStep,
)
from assistant.blurble.play.state import Play
from assistant.blurble.race import Race
from assistant.blurble.rulings import Call, Status, Unsure, Win
from assistant.blurble.wordings import PHRASEBOOK
from assistant.commands import Asked, Command, Context, NamedCard, Plain, Point, SaidWord
from assistant.heard import Guess, Hint
from assistant.live import news
from assistant.live.effects import ListenFor, ShoutsWanted
from assistant.words import BLEEP

_FRESH_RACE_MS = 3000  # Until then, "Ben was first" is about the race before.
_RIVAL_SHARE = 0.3  # A guess with less of the first one's chance is not what was said.
_NO_ANSWERS = {
    r"(\w+,? ){0,2}(me|mine|her|him)|(\w+,? )?(i|he|she) (was|did|won)( first)?": lines.SAY_A_NAME,
    r"(\S+ ){0,2}(\w+n't (know|tell|hear)|dunno|not sure|no idea)": lines.SAY_TIE,
}
"""To "who was first?". The voice of a "me!" would be in the same doubt as the shout's."""
_RESULTS = {
    RaceCommand.TIE: Result.TIE,
    Plain.NOBODY: Result.NOBODY,
    RaceCommand.SKIP: Result.NOBODY,
    Challenge.RERUN: Result.NOBODY,
}


def listening_for(play: Play) -> ListenFor:
    if not play.is_listening:
        return ListenFor()
    phase, nothing = play.phase, ListenFor(play.epoch)
    context = Context(
        PHRASEBOOK, play.game.everyone, can_redo=awaits_redo(play), pictures=play.pictures
    )
    match phase:
        case WarmingUp(step=WarmUpStep.CALLING | WarmUpStep.NAMING):
            context = replace(context, racers=(phase.player,), asked=RaceQuestion.WHO)
        case WarmingUp(picture=picture, step=WarmUpStep.FLIPPING):
            return replace(nothing, shouts=ShoutsWanted(None, Hint(picture.letter)))
        case Between(Wait.HEARING_OUT) | Naming(is_hearing_out=True) | Asking(is_hearing_out=True):
            return replace(nothing, shouts=play.listening.shouts)
        case Between() if play.game.is_over and not play.game.champion:
            context = replace(context, racers=play.game.leaders, asked=RaceQuestion.WHO)
        case Between() | Countdown() if play.game.races:
            record, race = play.last_race()
            # Until the ruling has been said, a lone word is a late shout and no correction.
            # But a word that we are unsure of may be said again at once.
            is_said = isinstance(phase, Between) and (
                phase.wait is not Wait.SPEAKING or _is_word_unsure(play)
            )
            context = replace(
                context,
                racers=record.racers,
                asked=Asked.WHETHER if play.offered else None,
                letter=(race.referee.race.letters or None) if is_said else None,
                words=_words(race, race.claim_of(record.winner)),
                winner=record.winner,
                can_challenge=True,
                ambiguous=frozenset(_ambiguous(play)),
            )
        case Between() | Countdown() | Explaining():
            pass
        case Racing(race, stall=stall):
            offer = Asked.WHETHER if stall is Stall.OFFERED else None
            context = replace(
                context,
                racers=race.racers,
                asked=offer,
                is_racing=True,
                is_stalled=is_stalled(race),
            )
            return ListenFor(play.epoch, context, _shouts(play, race))
        case Naming(race, choices=choices, dealt_with=(epoch, end_ms)):
            # If any word were an answer to "Was the card a bee?", "yes" could be "nest".
            about = Asked.WHETHER if choices else RaceQuestion.CARD
            wanted = _for_a_name(play, race, replace(context, asked=about))
            return replace(wanted, dealt_with_ms=end_ms if epoch == play.epoch else 0)
        case Asking(race, question):
            asked = {
                Unsure.WHO: RaceQuestion.WHO,
                Unsure.WORD: RaceQuestion.WORD,
                Unsure.USED: Asked.WHETHER,
            }
            context = replace(
                context,
                racers=race.racers,
                asked=asked[question.about],
                letter=race.referee.race.letters or None,
                words=_words(race, question.choices[0]),
            )
            # The card's name may still be on its way as a phrase, and is no answer to this.
            return ListenFor(play.epoch, context, scene=race.is_named_after or None)
        case _:
            return nothing
    return ListenFor(play.epoch, context)


def _ambiguous(play: Play) -> Iterator[Command]:
    record, race = play.last_race()
    if any(call.status is Status.FOUL for call in race.calls(record.winner)):
        yield RaceCommand.REFUSE  # "That doesn't count" may be about the foul.
    if not race.is_named_after:
        yield NamedCard(())  # We knew the picture, and "it's a dog" may be about the dog.


def awaits_redo(play: Play) -> bool:
    """Not once a card is up: the table has then taken the undo, and "radio" may be a shout."""
    return play.can_redo and isinstance(play.phase, Between | Countdown)


def as_word_said_again(play: Play, told: news.Told) -> news.Told | None:
    """While the last point is sure and its word is not. No point is at stake, so less will do.

    A lone word that the winning shout may have been is that word, even if it is "stop".
    """
    if not (isinstance(play.phase, Between) and play.game.races and _is_word_unsure(play)):
        return None
    record, race = play.last_race()
    won, word = race.claim_of(record.winner), " ".join(told.words)
    guesses = race.referee.shouts[won.shout].heard.guesses if won else ()
    command = told.nearly
    if told.command is not Plain.READY and any(guess.word == word for guess in guesses):
        command = SaidWord((Guess(word, 1.0),))
    if not isinstance(command, SaidWord):
        return None
    return replace(told, command=command, nearly=None, question="")


def as_giving_up(play: Play, told: news.Told) -> news.Told | None:
    """Once a clue has been offered only the card is at stake, and a question would hold it up."""
    is_clued = isinstance(play.phase, Racing) and play.phase.stall is not Stall.NONE
    if is_clued and told.nearly is RaceCommand.SKIP:
        return replace(told, command=told.nearly, nearly=None, question="")
    return None


def is_stalled(race: Evidence) -> bool:
    return race.now_ms >= _FRESH_RACE_MS


def is_a_shout(play: Play, told: news.Told) -> bool:
    """A lone word with the card's letter, in a race or over its ruling, is no command.

    "Ready" and "skip" still are. Nor does it correct a word, unless the race may have held it,
    or we have asked for the winner's.
    """
    if len(told.words) != 1 or told.command in (Plain.READY, RaceCommand.SKIP):
        return False
    match play.phase:
        case Racing(race):
            return first_letter(told.text) in set(race.referee.race.letters)
        case Between(wait, line) if play.game.races:
            record, race = play.last_race()
            if isinstance(told.command, SaidWord):
                is_asked = line.endswith(lines.which_word(record.winner or ""))
                is_awaited = is_asked and wait is not Wait.SPEAKING
                return not (is_awaited or told.command.guesses[0].word in _words(race, None))
            return wait is Wait.SPEAKING and first_letter(told.text) in set(
                race.referee.race.letters
            )
    return False


def is_a_remark(play: Play, told: news.Told) -> bool:
    """Any word answers "was that snake?", and would win if it had the letter."""
    context, command = play.listening.commands, told.command
    if not (context and isinstance(play.phase, Asking) and isinstance(command, SaidWord)):
        return False
    is_announced = not {"said", "word"}.isdisjoint(told.words)
    return not (
        is_announced or may_answer_for_a_shout(command.guesses[0].word, context, play.lexicon)
    )


def what_to_say_instead(play: Play, told: news.Told) -> str:
    """Nothing, unless "who was first?" has had an answer that settles nothing."""
    is_asked = isinstance(play.phase, Asking) and len(play.phase.question.choices) > 1
    advice = (line for said, line in _NO_ANSWERS.items() if re.fullmatch(said, told.text))
    return next(advice, "") if is_asked else ""


def is_another_name(race: Evidence, guesses: Sequence[Guess]) -> bool:
    """Whether the table takes the picture that is up for something that we do not."""
    judge = race.referee.race.judges[race.racers[0]]
    return bool(judge.names) and judge.heard(guesses[0].word).verdict is Verdict.WRONG_LETTER


def action_for(play: Play, command: Command) -> Action | None:
    match play.phase:
        case Racing(race) if not is_stalled(race) and isinstance(command, Point):
            return _objection(play, command)
        case Asking() as phase if action := _answer(phase, command):
            return action
        case Naming(choices=choices) if command is Plain.YES and choices:
            return inputs.NameCard(choices[0])
        case phase if isinstance(phase, CardUp):
            return _in_race(phase, command)
    match command:
        case Plain.READY:
            return inputs.Deal()
        case Point(player) if play.game.is_over and not play.game.champion:
            return inputs.NameYoungest(player)
    return _objection(play, command)


def name_heard(play: Play, race: Evidence, guesses: tuple[Guess, ...]) -> HeardName:
    """Which card a race's table has named. It is sure if its near rivals would rule the same."""
    rules = race.referee.race

    def outcome(name: str) -> object:
        ruling = race.referee.with_race(_with_card(rules, name)).finish().ruling
        return (ruling.call.shout, ruling.call.player) if isinstance(ruling, Win) else ruling

    return hear_name(
        guesses,
        lexicon=play.lexicon,
        pictures=play.card_names,
        letters_shouted=letters_shouted(race),
        outcome=outcome,
    )


def letters_shouted(race: Evidence) -> frozenset[str]:
    return frozenset(filter(None, (first_letter(call.judgement.word) for call in race.calls())))


def _with_card(race: Race, name: str) -> Race:
    return replace(
        race, judges={who: replace(it, card=name, rivals=()) for who, it in race.judges.items()}
    )


def _answer(phase: Asking, command: Command) -> Action | None:
    choices = phase.question.choices
    match command:
        case Plain.YES | RaceCommand.ALLOW if len(choices) == 1:
            return inputs.Answer(0)
        case Plain.NO if len(choices) == 1:
            return inputs.Answer(None)
        case Plain.NOBODY | RaceCommand.REFUSE:
            return inputs.Answer(None)
        case Point(player) if player in (players := [call.player for call in choices]):
            return inputs.Answer(players.index(player))
        case SaidWord(guesses) if len(choices) == 1:
            word = _winning_word(phase.race, choices[0].player, guesses)
            if word == choices[0].judgement.word:
                return inputs.Answer(0)
            return inputs.Correct(choices[0].shout, word) if word else None
    return None


def _in_race(phase: CardUp, command: Command) -> Action | None:
    foul = phase.race.foul_before_win(None)
    match command:
        case RaceCommand.TIE | Plain.NOBODY | RaceCommand.SKIP:
            return inputs.EndRace(_RESULTS[command])
        case Point(player):
            return inputs.Award(player)
        case RaceCommand.ALLOW if foul:
            return inputs.RuleOnWord(foul.judgement.word, is_legal=True)
        case SaidWord(guesses) if foul and (
            word := _winning_word(phase.race, foul.player, guesses)
        ):
            return inputs.Correct(foul.shout, word)
    return None


def _objection(play: Play, command: Command) -> Action | None:
    if not play.game.races:
        return None
    record, race = play.last_race()
    winner, foul = race.claim_of(record.winner), race.foul_before_win(record.winner)
    match command:
        case Point(player):
            return inputs.ChangeWinner(player)
        case Challenge.WRONG_RACER if record.winner in record.racers:
            return inputs.ChangeWinner(next(x for x in record.racers if x != record.winner))
        case RaceCommand.TIE | Plain.NOBODY | Challenge.RERUN:
            return inputs.ChangeResult(_RESULTS[command])
        case RaceCommand.ALLOW | Challenge.GOOD_WORD if foul:
            return inputs.RuleOnWord(foul.judgement.word, is_legal=True)
        case RaceCommand.REFUSE | Challenge.BAD_WORD if winner:
            return inputs.RuleOnWord(winner.judgement.word, is_legal=False)
        case SaidWord(guesses):
            call = race.call_in_question(record.winner)
            player = record.winner or (call.player if call else record.racers[0])
            word = _winning_word(race, player, guesses)
            return _correction(play, word) if word else None
        case NamedCard(guesses):
            name = name_heard(play, race, guesses)
            is_new = name.is_sure and name.choices[0] != record.card
            return inputs.ChangeCard(name.choices[0]) if is_new else None
    return None


def _winning_word(race: Evidence, player: str, guesses: Sequence[Guess]) -> str | None:
    """A word said again is taken only if it would win, so that mishearing it costs no point."""
    judge = race.referee.race.judges[player]
    least = guesses[0].chance * _RIVAL_SHARE
    likely = (judge.heard(guess.word) for guess in guesses if guess.chance >= least)
    return next((each.word for each in likely if each.spends and each.word != BLEEP), None)


def _correction(play: Play, word: str) -> Action | None:
    record, race = play.last_race()
    winner, calls = race.claim_of(record.winner), race.calls(record.winner)
    spellings = play.lexicon.spellings(word)
    heard_as = [call for call in calls if call.judgement.word in spellings]
    if heard_as:
        is_now_sure = winner in heard_as and not record.word
        return inputs.ChangeWord(word) if is_now_sure else None
    for call in calls:
        guesses = race.referee.shouts[call.shout].heard.guesses
        if call.status is Status.FOUL and any(guess.word in spellings for guess in guesses):
            return inputs.ChangeWord(word, call.shout)
    if record.winner or race.held is not None:
        return inputs.ChangeWord(word)
    foul = race.foul_before_win(None)
    return inputs.ChangeWord(word, foul.shout) if foul else None


def _is_word_unsure(play: Play) -> bool:
    record, race = play.last_race()
    return not record.word and race.claim_of(record.winner) is not None


def _words(race: Evidence, first: Call | None) -> tuple[str, ...]:
    shouts = [race.referee.shouts[call.shout] for call in (first, *race.calls()) if call]
    return tuple(dict.fromkeys(guess.word for shout in shouts for guess in shout.heard.guesses))


def _for_a_name(play: Play, race: Evidence, context: Context) -> ListenFor:
    """As a phrase and as a lone word, favouring the pictures with a letter that was shouted."""
    was = play.listening
    if was.epoch == play.epoch and was.shouts and was.shouts.race is None:
        return was
    letters = letters_shouted(race)
    names = tuple(sorted(x.lower() for x in play.card_names if first_letter(x) in letters))
    hint = Hint("".join(sorted(letters)) or None, watch=frozenset(names))
    return ListenFor(
        play.epoch,
        replace(context, racers=race.racers, words=names),
        ShoutsWanted(None, hint, race.now_ms),
    )


def _shouts(play: Play, race: Evidence) -> ShoutsWanted:
    if play.listening.epoch == play.epoch and play.listening.shouts:
        return play.listening.shouts
    hint = race.referee.race.hint(race.referee.race.letters)
    return ShoutsWanted(race.number, hint, race.since_ms)
