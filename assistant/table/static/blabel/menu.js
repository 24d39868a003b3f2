// Blabel's part of the menu.

import { button, choice } from "../kit/controls.js";
import { confirm } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { act } from "../kit/page.js";
import { chooseMicrophone } from "../shell/microphone.js";
import { openCards } from "./cards.js";
import { CALL_STYLES } from "./options.js";
import { editWords } from "./own-words.js";
import { isBuilding, send } from "./parts.js";

/** @param {Blabel.View} view */
export function menu(view) {
  const { game } = view;
  const isBetweenCalls = isBuilding(game) || game.now.phase === "spotting";
  return [
    !game.pyramid &&
      isBetweenCalls &&
      h(
        ".bl-options",
        choice("Lookout", CALL_STYLES, game.call_style, (style) =>
          send(view, "set_call_style", { call_style: style }),
        ),
      ),
    isBetweenCalls && trackingButton(view),
    listening(view),
    button("Your lookout words", { key: "w", onclick: () => editWords(view) }),
    soundAndCards(view),
  ];
}

/** @param {Blabel.View} view */
export function listening(view, microphoneKey = "i") {
  const { game } = view;
  return [
    button(game.listening ? "Stop listening" : "Listen to us", {
      key: "v",
      onclick: () => send(view, "listen", { is_listening: !game.listening }),
    }),
    game.listening &&
      button("Microphone", { key: microphoneKey, onclick: () => chooseMicrophone(hearingOf) }),
    game.listening?.hearing.slowness && h(".bl-options", h("p", game.listening.hearing.slowness)),
    game.listening?.hearing.smaller_model &&
      button("Use a smaller model", {
        key: "q",
        onclick: () => act("microphone.use_smaller_model"),
      }),
  ];
}

/**
 * The entries that do not depend on having the box.
 * @param {Blabel.View} view
 */
export function soundAndCards(view) {
  const announcements = view.game.box.announcements === "words" ? "chimes" : "words";
  return [
    button("Catastrophe cards", { key: "c", onclick: openCards }),
    button(`Announce in ${announcements}`, {
      key: "a",
      onclick: () => send(view, "set_announcements", { announcements }),
    }),
    button("Sound check", { key: "s", onclick: () => send(view, "check_sound") }),
  ];
}

/** @param {Blabel.View} view */
function hearingOf({ game }) {
  return game?.listening?.hearing;
}

/** @param {Blabel.View} view */
function trackingButton(view) {
  const { is_tracked: isTracked, turn } = view.game;
  const change = () => send(view, "track", { is_tracked: !isTracked });
  const label = isTracked ? "Stop tracking the tower" : "Track the tower";
  const warning = isTracked
    ? "The laptop forgets the tower, and one key ends a turn."
    : "The laptop starts from an empty site, so do this only if nothing is standing.";
  const onclick = turn > 1 ? () => confirm(`${label}?`, warning, "Yes", change) : change;
  return button(label, { key: "k", onclick });
}
