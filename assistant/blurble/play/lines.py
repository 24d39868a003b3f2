"""What the host says. Every syllable is waited for, so it is brief.

In a race it speaks only if it is asked to or nobody shouts, since it must then stop listening: a
foul is buzzed at once, and explained with the ruling.
"""

from collections.abc import Sequence
from itertools import groupby

from assistant.blurble.card import Card
from assistant.blurble.events import Raced, Result
from assistant.blurble.feats import Feat
from assistant.blurble.game import BlurbleGame
from assistant.blurble.highlights import Highlights, standings
from assistant.blurble.race import Race
from assistant.blurble.rulings import Ask, Call, Unsure
from assistant.blurble.word_rules import Handicap, Verdict
from assistant.prose import all_of, either
from assistant.words import BLEEP, letters

WELCOME = "Welcome to Blurble!"
RULE = "See a picture, and shout a different word with the same first letter."
EXAMPLE = "For a snake, shout soup!"
WARM_UP = "Let me learn your voices."
FIRST_TO_FINISH = "First word wins."
JUST_TELL_ME = "If I'm ever wrong, just tell me."
FOR_POINTS = "Say ready to play for points."
BOX = "Flip on the high beep."
NAME_EACH_CARD = "After each chime, name the card."
WHAT_TO_SAY = "Say ready for a card. If I'm wrong, say who was first. Or ask me why, or the score."
SAY_A_NAME = "I can't see you! Say the name."
SAY_TIE = "If nobody knows, say tie."
NEW_CARD = "Stuck? Shall we try a new card?"
DEALING_UNASKED = "I'll deal by myself, unless you say wait."
ASK_AGAIN = "That's quieter. Say ready for each card."
HOLDING = "Holding. Say ready when you are."
CARD_MISSED = "I missed the card."
NO_ANSWER = "No answer."
GAME_OVER = "This game is over. Say play again for another."
SOUND_LOST = "I lost the sound. That race is void."
UNDONE = "Undone."
REDONE = "Redone."

# None has a comma, for which a voice would pause.
_WINS = ("{word} for {winner}.", "{winner} with {word}.")
_WORDLESS_WINS = ("{winner} has it.", "That's {winner}.", "Point to {winner}.")
_CARD_WINS = ("gets", "takes", "wins")
_CHALLENGERS = ("Now {}.", "{} next.", "{} is up.")
_LEADS = ("{} leads.", "{} is ahead.", "{} in front.")
_PRAISE = {
    Feat.COMEBACK: ("What a comeback!", "Right back in it!", "All square!"),
    Feat.LONG_WORD: ("What a word!", "{letters} letters!", "Very fancy!", "A whopper!"),
    Feat.FAST_WORD: ("Lightning!", "Fastest yet!", "So quick!", "Speedy!"),
    Feat.DROUGHT_ENDED: ("There it is!", "Well done!", "Nice one!", "That's the way!"),
    Feat.CLOSE_RACE: ("By a whisker!", "Only just!", "Photo finish!", "So close!"),
}
_REASONS = {
    Verdict.WRONG_LETTER: "That's the wrong letter.",
    Verdict.PROPER_NOUN: "Names don't count.",
    Verdict.NUMBER: "Numbers don't count.",
    Verdict.USED: "That word has won before.",
    Verdict.CONTAINS_CARD: "That has the picture's name in it.",
}
_BROKEN_RULES = {
    Verdict.WRONG_LETTER: "the first letter must match",
    Verdict.PROPER_NOUN: "names don't count",
    Verdict.NUMBER: "numbers don't count",
    Verdict.USED: "no word wins twice",
    Verdict.INSIDE_CARD: "no part of the picture's name counts",
    Verdict.CONTAINS_CARD: "a word can't have the picture's name in it",
}
_PROMPTS = ("a food", "an animal", "something in this room", "something to wear")
TIPS = {
    Verdict.INSIDE_CARD: "Remember, not the picture's own name.",
    Verdict.WRONG_LETTER: "Remember, the same first letter.",
}


def joined(*lines: str) -> str:
    return " ".join(filter(None, lines))


# The first minute.


def call_for_voice(player: str) -> str:
    return f"{player}, say your name."


def warm_up_task(picture: Card) -> str:
    return f"Here's a {picture.name}. Shout lots of {picture.letter.upper()} words!"


def not_heard(player: str) -> str:
    return f"I could not hear {player}, so I will ask who wins their races."


def practice_race(game: BlurbleGame) -> str:
    return f"A practice race! {whats_next(game)} {FIRST_TO_FINISH}"


def after_practice(record: Raced, race: Race) -> str:
    if record.winner:
        return f"{ruling(record)} That's it!"
    return "That's the idea!" if record.result is Result.TIE else would_have_won(race)


# A race.


def clue(race: Race, turn: int) -> str:
    """The name is left out if it would win for one of the racers."""
    if not race.card:
        return f"Try {_varied(_PROMPTS, turn)} with that letter."
    judges = [race.judges[racer] for racer in race.racers]
    would_win = any(judge.rules.handicap is Handicap.FIRST_LETTER for judge in judges)
    if would_win or not race.lexicon.is_fit_to_say(race.card):
        return f"The letter is {race.letters[0].upper()}."
    return f"{race.card[:1].upper()}{race.card[1:]} starts with {race.letters[0].upper()}."


def question(ask: Ask, *, is_repeat: bool, is_familiar: bool) -> str:
    """Two names alone are enough for a table that has been asked who was first before."""
    first = ask.choices[0]
    word = "" if first.judgement.word == BLEEP else first.judgement.word
    if len(ask.choices) > 1:
        names = either(call.player for call in ask.choices)
        return f"{names}?" if is_familiar and not is_repeat else f"Who was first: {names}?"
    asked = {
        Unsure.WHO: f"Was that {first.player}?",
        Unsure.WORD: f"Was that {word}?" if word else "Does that count?",
        Unsure.USED: f"Is {word or 'that'} a new word?",
    }[ask.about]
    return f"Once more: {asked}" if is_repeat else asked


def which_card(choices: Sequence[str]) -> str:
    return f"Was the card {choices[0]}?" if choices else "What was the card?"


# Its ruling.


def ruling(race: Raced, turn: int = 1, *, says_card: bool = False) -> str:
    """A card that the table named is said back, so that a mistake is noticed."""
    word = race.word if letters(race.word) else ""
    if says_card and race.card:
        if race.result is Result.TIE:
            return f"A tie on the {race.card}."
        who, gets = race.winner or "Nobody", _varied(_CARD_WINS, turn - 1 if race.winner else 0)
        return f"{who} {gets} the {race.card}{f' with {word}' if word else ''}."
    match race.result:
        case Result.WON:
            forms = _WINS if word else _WORDLESS_WINS
            return _varied(forms, turn).format(winner=race.winner, word=word)
        case Result.TIE:
            return "A tie."
        case Result.NOBODY:
            return "Nobody."


def changed(before: Raced, race: Raced, *, says_card: bool) -> str:
    said = ruling(race, says_card=says_card)
    if (race.result, race.winner, race.word) == (before.result, before.winner, before.word):
        return f"That stands: {said}"
    return f"Changed: {said}"


def which_word(winner: str) -> str:
    return f"{winner}, what was your word?"


def word_noted(word: str) -> str:
    return f"{word}. Got it." if letters(word) else "Got it."


def reason(call: Call) -> str:
    judgement = call.judgement
    return _REASONS.get(judgement.verdict, f"That's {judgement.reason}.")


def foul(call: Call, player: str | None) -> str:
    """It gives the rule, which the table may not know. The word may be misheard, so is left out."""
    judgement = call.judgement
    rule = _BROKEN_RULES.get(judgement.verdict)
    if rule:
        return f"Sorry {player}, {rule}." if player else f"Remember, {rule}."
    whose = f"{player}'s" if player else "One"
    return f"{whose} word was {judgement.reason}."


def foul_in_brief(call: Call) -> str:
    return f"{call.judgement.reason.capitalize()}."


def would_have_won(race: Race) -> str:
    words = race.judges[race.racers[0]].easy_words(1) if race.card else ()
    return f"{words[0].capitalize()} would have won." if words else ""


def praise(feat: Feat, race: Raced, turn: int) -> str:
    return _varied(_PRAISE[feat], turn).format(letters=len(letters(race.word)))


def lead(before: BlurbleGame, game: BlurbleGame, turn: int) -> str:
    """It changes all the time at first, and is news only in the second half."""
    is_new = len(game.leaders) == 1 and game.leaders != before.leaders
    is_late = len(game.wins) > (game.races_left or 1)
    return _varied(_LEADS, turn).format(game.leaders[0]) if is_new and is_late else ""


def handicap_offer(player: str) -> str:
    return f"{player}, would you like a boost? The picture's own name would count for you."


def handicapped(player: str, handicap: Handicap) -> str:
    return {
        Handicap.NONE: f"The usual rules for {player}.",
        Handicap.FIRST_LETTER: f"{player} needs only the right letter now.",
        Handicap.ANY_WORD: f"{player} may use any real word now.",
    }[handicap]


def moved(players: Sequence[str]) -> str:
    return f"{all_of(players)} {'has' if len(players) == 1 else 'have'} moved. Noted."


# The game.


def whats_next(game: BlurbleGame) -> str:
    if game.racers:
        return f"{game.racers[0]} against {game.racers[1]}."
    if game.champion:
        return f"{game.champion} wins the game!"
    return f"{all_of(game.leaders)} are tied. Who is youngest?"


def next_pair(before: BlurbleGame, game: BlurbleGame) -> str:
    assert game.racers
    if game.races[-1].winner is None:
        return "Same pair."
    if game.races_left == 1:
        return f"Last race! {whats_next(game)}"
    if len(game.players) == 2:
        return ""  # Each race is a round, and both know who is in it.
    if game.round != before.round and not game.next_blurblers and game.races_left:
        return f"Last round! {whats_next(game)}"
    if (game.round, game.blurbler) != (before.round, before.blurbler):
        return f"{all_of(game.racers)}."
    return _varied(_CHALLENGERS, len(game.races) // 2).format(game.racers[1])


def scores(game: BlurbleGame) -> str:
    if not game.wins:
        return "No points yet."
    ranked = groupby(standings(game), key=lambda each: each.points)
    groups = [([each.player for each in level], points or "none yet") for points, level in ranked]
    return " ".join(f"{all_of(who)} {'have' if who[1:] else 'has'} {n}." for who, n in groups)


def finale(game: BlurbleGame, *, is_listening: bool) -> str:
    """Nobody is told that they came last."""
    (first, second, *others), best = standings(game), Highlights.of(game.wins)
    is_second = all(second.points > other.points for other in others)
    place = {0: "", 1: "was right behind"}.get(first.points - second.points, others and "is second")
    longest, fastest = best.longest, best.fastest
    too = " too" if longest and fastest and longest.winner == fastest.winner else ""
    return joined(
        whats_next(game),
        f"{second.player} {place}." if is_second and place else "",
        f"The longest word was {longest.word}, from {longest.winner}." if longest else "",
        f"{fastest.winner} had the fastest shout{too}." if fastest else "",
        "Well played, everyone!",
        "Say play again for a rematch." if is_listening else "",
    )


def seconds(ms: int) -> str:
    tenths = round(ms / 100)
    return "a whisker" if tenths < 2 else "a second" if tenths == 10 else f"{tenths / 10:g} seconds"


def _varied(forms: Sequence[str], turn: int) -> str:
    return forms[turn % len(forms)]
