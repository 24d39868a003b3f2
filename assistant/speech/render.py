"""Write one utterance to a file with the system's voice. This is a program of its own.

pyttsx3 is dependable only for one utterance, on the main thread of a fresh process: otherwise it
falls silent on Windows, hangs on macOS and overwrites its own files on Linux. The request comes as
JSON on standard input, since a lookout word is secret and command lines are not.
"""

import faulthandler
import json
import sys
from contextlib import suppress
from typing import Any

# Windows' language codes.
_PRIMARY_LANGUAGE = 0x3FF
_ENGLISH = 0x009
_AMERICAN = 0x409


def main() -> None:
    import pyttsx3

    request = json.load(sys.stdin)
    # If the parent is killed while the engine hangs, nobody else would end this process.
    faulthandler.dump_traceback_later(2 * request["timeout_s"], exit=True)

    engine = pyttsx3.init()
    # Some third-party voices cannot be listed. The default voice is better than none.
    with suppress(Exception):
        choose_voice(engine, keeps_every_r=request["keeps_every_r"])
    engine.setProperty("rate", request["words_per_minute"])
    engine.save_to_file(request["text"], request["path"])
    if engine.driver_name == "espeak":
        # This loop ends when the file is written. `runAndWait` would end sooner, and would cancel
        # whatever eSpeak's own thread had yet to take up: on a busy machine, the rate.
        engine.startLoop()
    else:
        engine.runAndWait()


def choose_voice(engine: Any, *, keeps_every_r: bool) -> None:
    """Keep the user's own voice if it speaks English, which is what our text is in.

    A British voice says "gurgon" with no r, so `keeps_every_r` asks for an American one.
    """
    if engine.driver_name == "espeak":  # Always starts in British English.
        if keeps_every_r:
            engine.setProperty("voice", "en-us")
        return
    languages = _windows_languages(engine) if engine.driver_name == "sapi5" else _languages(engine)
    for wanted in ("en_us", "en") if keeps_every_r else ("en",):
        fit = [
            voice for voice, tags in languages.items() if any(t.startswith(wanted) for t in tags)
        ]
        if fit:
            if engine.getProperty("voice") not in fit:
                # macOS lists its joke voices first; Samantha and Daniel are its plain ones.
                plain = [voice for voice in fit if "samantha" in voice.lower() or "Daniel" in voice]
                engine.setProperty("voice", (plain or fit)[0])
            return


def _languages(engine: Any) -> dict[str, list[str]]:
    """Each voice's languages, such as "en_us"."""
    return {
        voice.id: [str(tag).lower().replace("-", "_") for tag in voice.languages]
        for voice in engine.getProperty("voices")
    }


def _windows_languages(engine: Any) -> dict[str, list[str]]:
    """Read from SAPI itself: pyttsx3 lists no voice at all if one has two languages, as "409;9"."""
    languages = {}
    for token in engine.proxy._driver._tts.GetVoices():
        with suppress(Exception):  # A voice may state none.
            codes = [int(code, 16) for code in token.GetAttribute("Language").split(";") if code]
            languages[token.Id] = [_windows_language(code) for code in codes]
    return languages


def _windows_language(code: int) -> str:
    is_english = code & _PRIMARY_LANGUAGE == _ENGLISH
    return "en_us" if code == _AMERICAN else "en" if is_english else "other"


if __name__ == "__main__":
    main()
