"""Choosing among devices, from lists such as Linux, Windows and macOS give. All are stand-ins."""

import json
import sys

import pytest

from assistant.audio.devices import Device, UnknownDeviceError, find
from assistant.audio.headsets import avoid_headset


def listed(*names, host_api="MME", rate_hz=44_100):
    return [Device(index, name, host_api, rate_hz, 1) for index, name in enumerate(names)]


CARDS = listed(
    "HDA Intel PCH: ALC257 Analog (hw:1,0)",
    "sof-hda-dsp: - (hw:2,0)",
    "sof-hda-dsp: - (hw:2,6)",
    "C920: USB Audio (hw:0,0)",
    "C920: USB Audio (hw:10,0)",
    "Microphone (3- HD Pro Webcam C9",
    "Microphone (Yeti)",
)


@pytest.mark.parametrize(
    ("remembered", "index"),
    [
        ("HDA Intel PCH: ALC257 Analog (hw:0,0)", 0),
        ("sof-hda-dsp: - (hw:0,6)", 2),
        ("C920: USB Audio (hw:1,0)", 3),
        ("C920: USB Audio (hw:10,0)", 4),
        ("Microphone (HD Pro Webcam C920)", 5),
        ("Microphone (2- Yeti)", 6),
        ("hw:2,6", 2),
    ],
)
def test_a_remembered_device_is_found_when_the_number_in_its_name_changes(remembered, index):
    assert find(CARDS, "input", remembered).index == index


@pytest.mark.parametrize("gone", ["C270: USB Audio (hw:0,0)", "sof-hda-dsp: - (hw:2,7)"])
def test_another_device_with_the_same_number_is_not_taken_for_it(gone):
    with pytest.raises(UnknownDeviceError):
        find(CARDS, "input", gone)


OTHERS = (
    "Microsoft Sound Mapper - Input",
    "Stereo Mix (Realtek(R) Audio)",
    "Mikrofonarray (Intel)",
)


@pytest.mark.parametrize(
    ("default", "used"),
    [
        ("Headset (WH-1000XM4 Hands-Free ", OTHERS[2]),
        ("Headset (Galaxy Buds2)", OTHERS[2]),
        ("Kopfhörer (AirPods Pro)", OTHERS[2]),
        ("Headset Microphone (USB Audio)", None),
        ("Microphone (HD Pro Webcam C920)", None),
    ],
)
def test_on_windows_a_real_microphone_is_preferred_to_a_headset_s(monkeypatch, default, used):
    monkeypatch.setattr(sys, "platform", "win32")
    devices = listed(default, *OTHERS)
    choice = avoid_headset(devices[0], devices, is_named=False)
    assert choice.device.name == (used or default)
    assert f"quality, so “{used}” is used." in choice.notice if used else choice.notice is None


def test_a_headset_that_was_asked_for_is_used_with_a_warning():
    devices = listed("Ana’s AirPods", *OTHERS)
    choice = avoid_headset(devices[0], devices, is_named=True)
    assert (choice.device, "Bluetooth" in choice.notice) == (devices[0], True)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
@pytest.mark.parametrize(("link", "used"), [("bluetooth", "Built-in"), ("usb", "Ana’s")])
def test_a_mac_is_asked_how_each_microphone_is_connected(monkeypatch, tmp_path, link, used):
    links = {"Ana’s": link, "ZoomAudioDevice": "virtual", "Built-in": "builtin"}
    items = [
        {"_name": name, "coreaudio_device_transport": f"coreaudio_device_type_{each}"}
        for name, each in links.items()
    ]
    report = json.dumps({"SPAudioDataType": [{"_items": items}]})
    (tmp_path / "system_profiler").write_text(f"#!/bin/sh\nprintf %s '{report}'")
    (tmp_path / "system_profiler").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    devices = listed(*links, host_api="Core Audio", rate_hz=16_000)
    assert avoid_headset(devices[0], devices, is_named=False).device.name == used
