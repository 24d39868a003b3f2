import os

import numpy as np
import pytest
import soundfile

from assistant.audio import RATE_HZ
from assistant.audio.decoding import MAX_MINUTES
from assistant.audio.files import check_audio, decode, encode, read_audio, write_audio
from assistant.errors import PartyError
from scripts.simulation.voices import bursts, hiss


def note(rate_hz=RATE_HZ):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(rate_hz) / rate_hz)).astype(np.float32)


def assert_is_the_note(samples):
    assert samples.dtype == np.float32
    assert samples.shape == (RATE_HZ,)
    np.testing.assert_allclose(samples[200:-200], note()[200:-200], atol=0.02)


def refusal(path):
    with pytest.raises(PartyError) as raised:
        read_audio(path)
    message = str(raised.value)
    assert path.name in message
    assert "\n" not in message
    return message


@pytest.mark.parametrize("rate_hz", [8_000, 16_000, 22_050, 44_100, 192_000])
@pytest.mark.parametrize("channels", [1, 2, 6])
def test_any_rate_and_channel_count_reads_the_same(tmp_path, rate_hz, channels):
    soundfile.write(tmp_path / "a.wav", np.tile(note(rate_hz)[:, None], channels), rate_hz)
    assert_is_the_note(read_audio(tmp_path / "a.wav"))


@pytest.mark.parametrize("name", ["speech.wav", "speech.raw", "Zoë 李"])
@pytest.mark.parametrize("container", ["AIFF", "FLAC", "WAV", "CAF"])
def test_the_header_tells_the_format_whatever_the_name(tmp_path, name, container):
    with (tmp_path / name).open("wb") as file:
        soundfile.write(file, note(22_050), 22_050, "PCM_16", format=container)
    assert_is_the_note(read_audio(tmp_path / name))


@pytest.mark.parametrize("name", ["a.ogg", "a.mp3"])
def test_lossy_formats_are_read(tmp_path, name):
    soundfile.write(tmp_path / name, note(44_100), 44_100)
    assert np.abs(np.fft.rfft(read_audio(tmp_path / name), RATE_HZ)).argmax() == 440


def test_an_mp3_whose_rate_varies_is_read_to_its_end_without_its_header(tmp_path):
    busy_then_plain = np.concatenate([hiss(1, level=0.2), np.zeros(3 * RATE_HZ), note()])
    soundfile.write(tmp_path / "a.mp3", busy_then_plain, RATE_HZ)
    whole = (tmp_path / "a.mp3").read_bytes()
    (tmp_path / "b.mp3").write_bytes(whole[whole.index(whole[:2], whole.index(b"LAME")) :])
    assert soundfile.info(tmp_path / "b.mp3").duration < 4
    for name in ("a.mp3", "b.mp3"):
        assert bursts(read_audio(tmp_path / name))[-1] == pytest.approx((4, 5), abs=0.1)


ID3 = b"ID3\3\0\0\0\0\1\2" + b"cover".ljust(130, b"\xff")


@pytest.mark.parametrize("name", ["a.wav", "a.flac", "a.mp3"])
@pytest.mark.parametrize(
    ("before", "after"),
    [(ID3, b""), (ID3 + bytes(99), b""), (bytes(400), b""), (b"", b"TAG" + bytes(125))],
    ids=["tag before", "tag and padding", "padding", "tag after"],
)
def test_tags_and_padding_change_nothing(tmp_path, name, before, after):
    soundfile.write(tmp_path / name, note(), RATE_HZ)
    clean = (tmp_path / name).read_bytes()
    np.testing.assert_array_equal(decode(before + clean + after), decode(clean))


def test_a_wav_whose_recorder_never_wrote_its_length_is_read_whole(tmp_path):
    write_audio(tmp_path / "a.wav", note())
    whole = (tmp_path / "a.wav").read_bytes()
    assert_is_the_note(decode(whole[:4] + bytes(4) + whole[8:40] + bytes(4) + whole[44:]))


def as_if_piped(flac):
    """An encoder that cannot seek back leaves the length at zero."""
    return flac[:21] + bytes([flac[21] & 0xF0]) + bytes(4) + flac[26:]


def test_a_flac_that_was_written_to_a_pipe_is_read_whole():
    assert_is_the_note(decode(as_if_piped(encode(note()))))


def test_a_flac_with_a_hole_in_it_is_refused():
    whole = encode(hiss(3, level=0.1))
    for at in range(512, len(whole) - 512, 5120):
        with pytest.raises(PartyError, match="damaged"):
            decode(whole[:at] + bytes(512) + whole[at + 512 :])


@pytest.mark.parametrize(
    ("head", "kind"),
    [(b"\0\0\0\x1cftypM4A ", "M4A"), (b"\x1aE\xdf\xa3", "WebM"), (b"\xff\xf1P\x80", "AAC")],
)
def test_a_format_that_must_be_converted_is_named_from_its_header(tmp_path, head, kind):
    (tmp_path / "memo.wav").write_bytes(head + bytes(500))
    with pytest.raises(PartyError, match=f"memo.wav is {kind}.* converted"):
        check_audio(tmp_path / "memo.wav")


def test_a_voice_on_one_channel_only_is_kept(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.stack([0 * note(), note()], axis=1), RATE_HZ)
    assert_is_the_note(2 * read_audio(tmp_path / "a.wav"))


def test_a_float_file_cannot_bring_in_nan_or_infinity(tmp_path):
    soundfile.write(tmp_path / "a.wav", [np.nan, np.inf, -40.0, 0.5], RATE_HZ, "FLOAT")
    assert read_audio(tmp_path / "a.wav").tolist() == [0, 1, -1, 0.5]


@pytest.mark.parametrize(("name", "magic"), [("a.wav", b"RIFF"), ("a.FLAC", b"fLaC")])
def test_what_is_written_reads_back(tmp_path, name, magic):
    write_audio(tmp_path / name, note())
    assert (tmp_path / name).read_bytes().startswith(magic)
    assert_is_the_note(read_audio(tmp_path / name))


def test_what_is_encoded_decodes_and_too_loud_a_sample_is_clipped_not_wrapped():
    assert_is_the_note(decode(encode(note())))
    np.testing.assert_allclose(decode(encode(np.float32([1.5, -1.5]))), [1, -1], atol=1e-4)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"card,word\nsun,snake\n", "not audio"),
        (b"RIFF\x00\x00", "damaged"),
        (encode(note())[:2000], "damaged"),
    ],
    ids=["empty", "text", "half a header", "cut off"],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "a.wav").write_bytes(content)
    assert cause in refusal(tmp_path / "a.wav")


def test_a_file_with_a_header_and_no_sound_is_refused(tmp_path):
    soundfile.write(tmp_path / "a.wav", [], 44_100)
    assert "is empty" in refusal(tmp_path / "a.wav")


def test_what_is_not_a_file_is_refused(tmp_path):
    assert "does not exist" in refusal(tmp_path / "a.wav")
    assert "not a file" in refusal(tmp_path)
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        assert "not a file" in refusal(tmp_path / "pipe")


def test_too_long_a_file_is_refused(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(MAX_MINUTES * 60 * 100 + 1), 100)
    assert f"longer than {MAX_MINUTES} minutes" in refusal(tmp_path / "a.wav")
    soundfile.write(tmp_path / "a.flac", np.zeros(MAX_MINUTES * 60 * 100 + 1), 100)
    (tmp_path / "b.flac").write_bytes(as_if_piped((tmp_path / "a.flac").read_bytes()))
    assert f"longer than {MAX_MINUTES} minutes" in refusal(tmp_path / "b.flac")


def test_failing_to_write_names_the_file(tmp_path):
    with pytest.raises(PartyError, match=r"Cannot write .*a\.wav"):
        write_audio(tmp_path / "no such folder" / "a.wav", note())
