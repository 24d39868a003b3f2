"""What the host says. Every syllable is waited for, so it is brief.

It never names a card that is in play, nor speaks during a race, when it would have to stop
listening: a foul is buzzed at once, and explained with the ruling.
"""

from collections.abc import Sequence

from assistant.blurble.events import Raced, Result
from assistant.blurble.game import BlurbleGame
from assistant.blurble.highlights import standings
from assistant.blurble.rulings import Ask, Call, Status, Unsure
from assistant.prose import all_of, either
from assistant.words import BLEEP, letters

WARM_UP = "Warm-up! Shout what each picture is, as loud as in a race."
WHAT_TO_SAY = "Say ready for each card, or skip if you are stuck. If I am wrong, say who was first."
HOLDING = "Holding. Say ready when you are."
NO_ANSWER = "No answer."
SOUND_LOST = "I lost the sound. That race is void."
UNDONE = "Undone."
REDONE = "Redone."

# None has a comma, for which a voice would pause.
_WINS = ("{word} for {winner}.", "{winner} with {word}.")
_WORDLESS_WINS = ("{winner} has it.", "{winner}.", "Point to {winner}.")
_CHALLENGERS = ("Now {}.", "{} next.")
_LEADS = ("{} leads.", "{} is ahead.")


def joined(*lines: str) -> str:
    return " ".join(filter(None, lines))


def after_race(
    before: BlurbleGame, game: BlurbleGame, calls: Sequence[Call], *, is_terse: bool
) -> str:
    """`calls` are those of the race that took the game from `before`."""
    if is_terse:
        return joined(ruling(game.races[-1]), "" if game.racers else whats_next(game))
    turn = len(game.races)
    return joined(
        ruling(game.races[-1], turn),
        "" if game.races[-1].is_given else _foul(calls),
        _lead(before, game, turn),
        _next(before, game, turn),
    )


def ruling(race: Raced, turn: int = 1) -> str:
    match race.result:
        case Result.WON:
            forms = _WINS if letters(race.word) else _WORDLESS_WINS
            return _varied(forms, turn).format(winner=race.winner, word=race.word)
        case Result.TIE:
            return "A tie."
        case Result.NOBODY:
            return "Nobody."


def changed(before: Raced, race: Raced) -> str:
    if (race.result, race.winner, race.word) == (before.result, before.winner, before.word):
        return f"That stands: {ruling(race)}"
    return f"Changed: {ruling(race)}"


def whats_next(game: BlurbleGame) -> str:
    if game.racers:
        return f"{game.racers[0]} against {game.racers[1]}."
    if game.champion:
        return f"{game.champion} wins the game!"
    return f"{all_of(game.leaders)} are tied. Who is youngest?"


def question(ask: Ask, *, is_repeat: bool) -> str:
    first = ask.choices[0]
    word = "" if first.judgement.word == BLEEP else first.judgement.word
    if len(ask.choices) > 1:
        names = either(call.player for call in ask.choices)
        return f"Who was first: {names}?" if is_repeat else f"{names}?"
    asked = {
        Unsure.WHO: f"Was that {first.player}?",
        Unsure.WORD: f"Was that {word}?" if word else "Does that count?",
        Unsure.USED: f"Is {word or 'that'} a new word?",
    }[ask.about]
    return f"Once more: {asked}" if is_repeat else asked


def which_card(choices: Sequence[str]) -> str:
    return f"Was the card {choices[0]}?" if choices else "What was the card?"


def scores(game: BlurbleGame) -> str:
    return " ".join(f"{each.player}, {each.points}." for each in standings(game))


def call_for_voice(player: str) -> str:
    return f"{player}, say your name."


def not_heard(player: str) -> str:
    return f"I could not hear {player}, so I will ask who wins their races."


def moved(players: Sequence[str]) -> str:
    return f"{all_of(players)} {'has' if len(players) == 1 else 'have'} moved. Noted."


def _foul(calls: Sequence[Call]) -> str:
    """The last foul before any legal word. The word is left out, since it may be misheard."""
    line = ""
    for call in calls:
        if call.status is Status.LEGAL:
            break
        if call.status is Status.FOUL:
            line = f"Foul: {call.judgement.reason}."
    return line


def _lead(before: BlurbleGame, game: BlurbleGame, turn: int) -> str:
    is_new = len(game.leaders) == 1 and game.leaders != before.leaders
    is_news = is_new and len(game.wins) > 1 and not game.is_over
    return _varied(_LEADS, turn).format(game.leaders[0]) if is_news else ""


def _next(before: BlurbleGame, game: BlurbleGame, turn: int) -> str:
    if game.racers is None:
        return whats_next(game)
    if game.races[-1].winner is None:
        return "Same pair."
    if game.races_left == 1:
        return f"Last race! {whats_next(game)}"
    if len(game.players) == 2:
        return ""  # Each race is a round, and both know who is in it.
    if game.round != before.round and not game.rules.king_of_the_hill:
        return f"Round {game.round}, {game.racers[0]} and {game.racers[1]}."
    if game.blurbler != before.blurbler:
        return whats_next(game)
    return _varied(_CHALLENGERS, turn // 2).format(game.racers[1])


def _varied(forms: Sequence[str], turn: int) -> str:
    return forms[turn % len(forms)]
