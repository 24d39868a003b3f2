"""A private PulseAudio server, whose microphone and speaker are real to PortAudio.

`isolate_audio` points this process and its children at one socket, and away from every sound card.
While nothing listens there, the machine seems to have no microphone and no speaker.

`python -m tests.support.virtual_audio COMMAND...` runs a command with the devices, echoing.
"""

import os
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from assistant.audio import RATE_HZ, as_channels
from scripts.simulation.voices import hiss
from tests.support.needs import need_program
from tests.support.waiting import PATIENCE_S, wait_until

DEVICE_RATE_HZ = 48_000

# Without norewinds, an idle null sink works in blocks of 2 s, and a new stream waits for the next.
_SINK = f"module-null-sink rate={DEVICE_RATE_HZ} format=s16le norewinds=1"
_RAW = ["--raw", "--format=float32le", f"--rate={RATE_HZ}"]


def isolate_audio(folder):
    _list_devices(folder)
    (folder / "client.conf").write_text("autospawn = no\n")
    os.environ.update(
        ALSA_CONFIG_PATH=str(folder / "alsa.conf"),
        JACK_DEFAULT_SERVER="none",
        JACK_NO_START_SERVER="1",
        PULSE_CLIENTCONFIG=str(folder / "client.conf"),
        PULSE_COOKIE=str(folder / "cookie"),
        PULSE_SERVER=f"unix:{folder / 'socket'}",
    )
    for variable in ("PULSE_SINK", "PULSE_SOURCE"):
        os.environ.pop(variable, None)


class VirtualAudio:
    """Use the `virtual_audio` fixture. The microphone hisses faintly, and hears no echo.

    PortAudio is given two channels. They are copies until `plug_in_microphone(channels=2)`.
    """

    def __init__(self):
        if sys.platform != "linux":
            pytest.skip("the virtual microphone needs PulseAudio, on Linux")
        need_program("pulseaudio")
        need_program("pactl")
        self._folder = Path(os.environ["PULSE_CLIENTCONFIG"]).parent
        self._server = None
        self._players = []
        self._hiss = None
        self._microphone = None
        self._echo = None

    def __enter__(self):
        self.start_server()
        return self

    def __exit__(self, *_):
        self.stop_server()
        self.list_devices()

    def list_devices(self, *names):
        """Offer the same microphone and speaker under these names too, before the default."""
        _list_devices(self._folder, names)

    def speak(self, samples, *, wait=True):
        """Play one channel or two into the microphone. Calls that do not wait overlap."""
        player = self._play(samples, latency_ms=100)
        if wait:
            assert player.wait(PATIENCE_S + len(samples) / RATE_HZ) == 0

    @contextmanager
    def record_speaker(self):
        """Gives a `Recording`, which is running already."""
        recording = Recording()
        try:
            wait_until(lambda: recording.seconds, what="the recording to start")
            yield recording
        finally:
            recording.stop()

    def echo(self, lag_ms=80):
        """Let the microphone hear the speaker, at full volume. None turns that off."""
        if self._echo is not None:
            self._pactl("unload-module", self._echo)
            self._echo = None
        if lag_ms is not None:
            route = f"source=speaker.monitor sink=mic latency_msec={lag_ms} adjust_time=0"
            self._echo = self._pactl("load-module", "module-loopback", route)

    def mute(self):
        """Exact zeros between words, as from a Mac without permission, or a noise gate."""
        _end(self._hiss)

    def unplug_microphone(self):
        """PulseAudio then moves its streams, unflagged, to the speaker's monitor."""
        self.echo(None)
        self._end_players()
        self._pactl("unload-module", self._microphone)
        self._microphone = None

    def plug_in_microphone(self, channels=1):
        """In place of any that is plugged in."""
        if self._microphone:
            self.unplug_microphone()
        options = [*_SINK.split(), f"channels={channels}", "sink_name=mic"]
        self._microphone = self._pactl("load-module", *options)
        self._pactl("set-default-source", "mic.monitor")
        noise = np.stack([hiss(5, seed=channel) for channel in range(channels)], axis=1)
        self._hiss = self._play(noise, latency_ms=1000, forever=True)
        wait_until(lambda: self._pactl("list", "short", "sink-inputs"), what="the hiss")

    def connect_headset(self, *, is_alone=False):
        """It is silent, is named as Bluetooth's are, and becomes the default microphone."""
        if not is_alone:
            card = "master=mic.monitor source_name=alsa_input.laptop"
            self._pactl("load-module", "module-remap-source", card)
        name = "bluez_input.00_11_22_33_44_55"
        self._pactl("load-module", "module-null-source", f"source_name={name}")
        self._pactl("set-default-source", name)

    def start_server(self):
        script = self._folder / "server.pa"
        script.write_text(
            f"load-module module-native-protocol-unix socket={self._folder / 'socket'}"
            " auth-anonymous=1 auth-cookie-enabled=0\n"
            f"load-module {_SINK} channels=1 sink_name=speaker\n"
            "set-default-sink speaker\n"
        )
        homes = ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_STATE_PATH"]
        private = dict.fromkeys(homes, str(self._folder))
        # If the tests are killed, the server leaves by itself once it has been idle for a while.
        options = "--daemonize=no --exit-idle-time=20 --use-pid-file=no --realtime=no"
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "-F", script, *options.split(), "--disable-shm=yes"],
            env={"PATH": os.environ["PATH"], "DBUS_SESSION_BUS_ADDRESS": "disabled:", **private},
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: self._pactl("list", "short", "sinks", check=False), what="PulseAudio")
        self.plug_in_microphone()

    def stop_server(self):
        """Every device goes, and streams stop without a word."""
        self._end_players()
        _end(self._server)
        self._echo = self._microphone = None

    def _play(self, samples, *, latency_ms, forever=False):
        command = ["pacat", "-d", "mic", f"--latency-msec={latency_ms}", *_RAW]
        command.append(f"--channels={as_channels(samples).shape[1]}")
        player = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._players.append(player)
        data = samples.astype("<f4").tobytes()
        threading.Thread(target=_pour, args=(data, player.stdin, forever), daemon=True).start()
        return player

    def _end_players(self):
        while self._players:
            _end(self._players.pop())

    @staticmethod
    def _pactl(*arguments, check=True):
        command = ["pactl", *arguments]
        result = subprocess.run(command, capture_output=True, check=check, timeout=PATIENCE_S)
        return result.stdout.decode().strip()


class Recording:
    """What the speaker has played. It can be looked at while it grows."""

    def __init__(self):
        command = ["parec", "-d", "speaker.monitor", "--latency-msec=20", "--channels=1", *_RAW]
        self._recorder = subprocess.Popen(command, stdout=subprocess.PIPE)
        self._data = b""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def samples(self):
        data = self._data
        return np.frombuffer(data, "<f4", count=len(data) // 4)

    @property
    def seconds(self):
        return len(self.samples) / RATE_HZ

    def run_on(self, seconds):
        """Wait until this much more has been recorded."""
        end = self.seconds + seconds
        wait_until(lambda: self.seconds >= end, timeout_s=PATIENCE_S + seconds)

    def stop(self):
        _end(self._recorder)
        self._reader.join()

    def _read(self):
        with self._recorder.stdout as pipe:
            while chunk := pipe.read1():
                self._data += chunk


def _list_devices(folder, names=()):
    lines = [f"pcm.{name} {{ type pulse }}" for name in (*names, "default")]
    # ALSA reads its settings again when they are in another file, not when they change quickly.
    fresh = folder / "alsa.new"
    fresh.write_text("\n".join([*lines, "ctl.default { type pulse }", ""]))
    fresh.replace(folder / "alsa.conf")


def _pour(data, pipe, forever):
    try:
        with pipe:
            pipe.write(data)
            while forever:
                pipe.write(data)
    except BrokenPipeError:
        pass  # The player was ended.


def _end(process):
    process.kill()
    process.wait()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="party-") as scratch:
        isolate_audio(Path(scratch))
        with VirtualAudio() as audio:
            audio.echo(lag_ms=50)
            sys.exit(subprocess.call(sys.argv[1:]))
