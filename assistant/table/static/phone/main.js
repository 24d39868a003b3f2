// A phone: finding its seat, and then one player's share of the game.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { act, run } from "../kit/page.js";
import { avatar, playerTag, tellApart } from "../kit/players.js";
import "../kit/theme.js";
import { keep, recall, sitDown, socketPath } from "./pass.js";
import { play } from "./play.js";

/** @typedef {Phones.SeatingView | Phones.Uninvited | Shell.SeatScreen & { game: Boxless.Seat | null }} View */

const SCAN_AGAIN = "Press P on the laptop, then your seat’s number, and scan the code again.";

/** @type {string | null} */
let chosen = null;

/** @param {View | null} view @param {boolean} isConnected */
function draw(view, isConnected) {
  if (!view) return notice("Finding the laptop…", "Stay on the same Wi-Fi.");
  // The dictionary stays up while the laptop is out of reach, since the talk goes on.
  return [screen(view), !isConnected && offline()];
}

/** A laptop that has moved to another address cannot say so itself. */
function offline() {
  const hint = h("small", " If the laptop shows a new code, scan it.");
  return h("p.offline", { role: "alert" }, "Reconnecting…", hint);
}

/** @param {View} view */
function screen(view) {
  if ("open" in view) return seating(view);
  if (!("game" in view)) return notice("This phone has no seat", SCAN_AGAIN);
  if (!view.game) return notice("Back soon", "The game is paused.");
  return newWords(view.game) ?? play(view.game);
}

/**
 * One dictionary looks much like the next, so a change waits for a tap, even after a sleep.
 * @param {Boxless.Seat} game
 */
function newWords({ edition }) {
  const noteSeen = () => keep("edition", String(edition));
  if (!recall("edition")) noteSeen();
  if (recall("edition") === String(edition)) return null;
  return notice(
    "New words!",
    "Your dictionary has changed. Forget the old one.",
    button("Show me", { kind: "primary big", onclick: noteSeen }),
  );
}

/**
 * Two taps, since a slip would show somebody else's dictionary.
 * @param {Phones.SeatingView} view
 */
function seating({ players, open }) {
  if (!open.length) return notice("No seat is free", SCAN_AGAIN);
  tellApart(players);
  const claim = async () => {
    if (chosen === null) return;
    const { ok, reply } = await act("claim", { player: chosen });
    if (ok) sitDown(reply);
  };
  /** @param {string} player @param {number} index */
  const seat = (player, index) =>
    button(playerTag(index, player, player === chosen ? "happy" : "calm"), {
      disabled: !open.includes(player),
      "aria-pressed": player === chosen,
      onclick: () => (chosen = player),
    });
  return h(
    "main.seating",
    h("h1", "Who are you?"),
    h(".names", { style: { "--seats": players.length } }, players.map(seat)),
    h("p.muted", open.length < players.length && `Name greyed out? ${SCAN_AGAIN}`),
    button("That’s me", {
      kind: "primary big",
      disabled: !chosen || !open.includes(chosen),
      onclick: claim,
    }),
  );
}

/** @param {string} title @param {string} detail @param {Kit.Child} [control] */
function notice(title, detail, control) {
  return h("main.notice", avatar(4), h("h1", title), h("p", detail), control);
}

run(socketPath(), draw);
