"""`party blurble`, typed and from a pipe, with no microphone, speaker or model."""

import pytest

from assistant.decks import built_in_deck
from assistant.sitting.journal import FILE_NAME
from assistant.words import load_lexicon
from tests.support.party import RunningParty, refusal, run_party

TYPED = ("--typed", "--box-named-first")


def lines(*typed):
    return "".join(f"{line}\n" for line in typed)


def race(card, *shouts):
    return lines(f"card {card}", "", *shouts)


def test_a_whole_game_with_no_microphone_says_so_and_goes_on_typed(tmp_path):
    cards = {card.emoji: card for card in built_in_deck().cards}
    free = [word for word in load_lexicon().easy_words if len(word) > 4]
    with RunningParty("blurble", "Ana", "Ben", "Cy", "Dee", env={"PARTY_MODELS": tmp_path}) as game:
        game.expect(r"(?s)No microphone.*party demo")
        for _ in range(24):
            winner = game.expect(r"(\w+) against (\w+): press Enter")[1]
            game.type()
            card = cards[game.expect(r"\n {6}(\S+)\n")[1]]
            name = card.name.replace(" ", "").replace("-", "")
            word = next(w for w in free if w[0] == card.letter and w not in name and name not in w)
            free = [other for other in free if other not in load_lexicon().spellings(word)]
            game.type(f"{winner.lower()} {word}")
            game.expect(f"{winner}, with {word}")
        game.expect("Ana 6 · Ben 6 · Cy 6 · Dee 6")
        game.expect("Who is that")
        game.type("cy")
        game.expect("Cy wins the game")
        game.type("rematch")
        game.expect("Ana 0 · Ben 0")
        game.type("quit")
        assert game.finish() == 0
    assert not any(tmp_path.iterdir())


def test_fouls_mistakes_and_undo_are_each_answered():
    typed = race("spoon", "ben fork", "snake", "kim sun", "cy sun", "BEN: Snake!", "undo", "score")
    typed += lines("redo", "redo")
    output = run_party("blurble", "Ana", "Ben", "Cy", *TYPED, typed=typed).stdout
    position = 0
    for answer in (
        "✗ Ben: fork (wrong first letter)",
        "Who said that?",
        "Nobody here is called “kim”",
        "Cy is not in this race",
        "Ben, with snake.",
        "Ana 0 · Ben 1 · Cy 0",
        "Undone.",
        "“redo” puts back",
        "Ana 0 · Ben 0 · Cy 0",
        "Redone.",
        "Ana 0 · Ben 1 · Cy 0",
        "nothing to redo",
    ):
        position = output.index(answer, position)


def test_names_stay_text_and_may_be_long_or_look_like_commands():
    typed = race("spoon", "mary jo sun") + race("star", "[red]李 sock") + race("sun", "card sip")
    output = run_party(
        "blurble", "Mary Jo", "[red]李", "Card", "--thief", *TYPED, typed=typed
    ).stdout
    assert "Mary Jo, with sun." in output
    assert "Scores: Mary Jo 1 · [red]李 0 · Card 0" in output
    assert "Card, with sip." in output


def test_after_a_kill_the_same_command_offers_to_resume():
    with RunningParty("blurble", "Ana", "Ben", *TYPED) as game:
        game.type(race("spoon", "ben snake"))
        game.expect("Ben, with snake")
    output = run_party(
        "blurble", "ana", "ben", *TYPED, typed="\n" + race("sun", "ana snake")
    ).stdout
    assert "Resume the unfinished game of Ana, Ben? [Y/n]" in output
    assert "Ana 0 · Ben 1" in output
    assert "snake (already used)" in output


def test_every_rule_is_a_flag():
    flags = "--king-of-the-hill --first ben --brainiac noun --three-letters --plurals-count"
    flags += " --no-swearing --first-letter-only cy --limit ben=two-syllables"
    typed = race("spoon", "ben slowly", "ben sun", "ben shit", "cy seven")
    output = run_party("blurble", "Ana", "Ben", "Cy", *flags.split(), *TYPED, typed=typed).stdout
    for answer in ("not a noun", "only one syllable", "Cy, with seven", "Cy is the Blurbler"):
        assert answer in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Ana"], "2 to 12 players"),
        (["Ana", "ANA"], "Two players are called Ana"),
        (["Ana", "Ben", "--first", "Kim"], "Nobody here is called"),
        (["Ana", "Ben", "--limit", "Ana"], "NAME=LIMIT"),
        (["Ana", "Ben", "--engine", "ear"], "ear"),
        (["Ana", "Ben", "--model", "."], "Whisper"),
    ],
)
def test_bad_input_is_one_line_and_touches_nothing(arguments, cause, party_home):
    assert cause in refusal(run_party("blurble", *arguments))
    assert not (party_home / FILE_NAME).exists()
