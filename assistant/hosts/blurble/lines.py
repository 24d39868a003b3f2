"""What the referee says. Never the name of a card that is in play."""

from assistant.blurble.events import Raced, Result
from assistant.blurble.game import Game
from assistant.blurble.highlights import standings
from assistant.blurble.rulings import Ask, Unsure
from assistant.prose import all_of, either
from assistant.words import letters


def call_for_voice(player: str) -> str:
    return f"{player}, let me hear your voice."


def ruling(race: Raced) -> str:
    match race.result:
        case Result.WON:
            return f"{race.winner}, with {race.word}." if letters(race.word) else f"{race.winner}."
        case Result.TIE:
            return "Too close to call."
        case Result.NOBODY:
            return "Nobody wins that one."


def whats_next(game: Game) -> str:
    if game.racers:
        return f"{game.racers[0]} against {game.racers[1]}."
    if game.champion:
        return f"{game.champion} wins the game!"
    return f"{all_of(game.leaders)} are tied. Who is youngest?"


def question(ask: Ask) -> str:
    match ask.about:
        case Unsure.WHO if len(ask.choices) > 1:
            return f"{either(call.player for call in ask.choices)}?"
        case Unsure.WHO:
            return f"Was that {ask.choices[0].player}?"
        case Unsure.WORD:
            word = ask.choices[0].judgement.word
            return f"Was that {word}?" if letters(word) else "Does that count?"
        case Unsure.USED:
            return "Has that word won before?"


def scores(game: Game) -> str:
    return " ".join(f"{each.player}, {each.points}." for each in standings(game))
