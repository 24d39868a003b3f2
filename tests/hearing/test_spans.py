"""From the network's chances, frame by frame, to shouts."""

import numpy as np

from assistant.hearing.network import Review
from assistant.hearing.spans import find_spans

FRAMES, PLAYERS = 100, 4


def review_of(*answers, voices=4.0):
    """Each answer is a player, and two frames. `voices` is how well they are known."""
    answering, edges = np.zeros((FRAMES, PLAYERS)), np.full((2, FRAMES + 1), 0.001)
    for player, start, end in answers:
        answering[start:end, player] = 1
        edges[0, start] = edges[1, end] = 0.5
    counts = np.eye(3)[answering.sum(axis=1).astype(int)] * 0.97 + 0.01
    return Review(counts, *edges[:, :FRAMES], np.zeros(FRAMES), *[answering * voices] * 2)


def times(review):
    return [(span.start_ms, span.end_ms) for span in find_spans(review, first_ms=1000)]


def test_a_quiet_room_and_a_click_are_no_shouts():
    assert times(review_of()) == times(review_of((0, 20, 23))) == []


def test_a_shout_is_found_with_or_without_a_voice_to_go_by():
    assert (
        times(review_of((2, 10, 40))) == times(review_of((2, 10, 40), voices=0)) == [(1200, 1800)]
    )


def test_a_voice_is_told_by_the_frames_between_the_gusts_of_a_laugh():
    review = review_of((0, 10, 40))
    review.din[10:20] = review.din[26:36] = 0.6
    (span,) = find_spans(review, first_ms=0)
    assert span.clearest.tolist() == [*range(20, 26), *range(36, 40)]


def test_a_shout_that_is_laughed_over_throughout_is_still_heard_but_has_no_clear_frames():
    review = review_of((0, 10, 40))
    review.din[:] = 0.6
    (span,) = find_spans(review, first_ms=0)
    assert (span.is_clear.any(), span.clearest.tolist()) == (False, [*range(10, 40)])


def test_doubt_about_the_voice_does_not_cut_a_word_in_two():
    review = review_of((0, 10, 40))
    review.answering[25:40] = [2, 4, 0, 0]
    assert times(review) == [(1200, 1800)]


def test_one_word_may_start_as_another_ends():
    assert times(review_of((0, 10, 40), (1, 40, 70))) == [(1200, 1800), (1800, 2400)]


def test_with_no_voices_the_first_to_start_is_taken_to_end_first():
    assert times(review_of((0, 10, 60), (1, 25, 45), voices=0)) == [(1200, 1900), (1500, 2200)]


def test_voices_show_a_short_word_inside_a_longer_one():
    inner, outer = find_spans(review_of((0, 10, 60), (1, 25, 45)), first_ms=0)
    assert (inner.start_ms, inner.end_ms, inner.is_alone.sum()) == (500, 900, 0)
    assert (outer.start_ms, outer.end_ms, outer.is_alone.sum()) == (200, 1200, 30)
