// A phone: finding its seat, and then one player's share of the game.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { act, run } from "../kit/page.js";
import { avatar, playerTag, tellApart } from "../kit/players.js";
import "../kit/theme.js";
import { sitDown, socketPath } from "./pass.js";
import { play } from "./play.js";

/** @typedef {Phones.Seating | Phones.Uninvited | Shell.SeatScreen & { game: Boxless.Seat | null }} View */

/** @type {string | null} */
let chosen = null;

/** @param {View | null} view @param {boolean} isConnected */
function draw(view, isConnected) {
  if (!view) return notice("Finding the laptop…", "Stay on the same Wi-Fi.");
  // The dictionary stays up while the laptop is out of reach, since the talk goes on.
  return [screen(view), !isConnected && h("p.offline", { role: "alert" }, "Reconnecting…")];
}

/** @param {View} view */
function screen(view) {
  if ("open" in view) return seating(view);
  if (!("game" in view)) {
    return notice("This phone has no seat", "Scan the code on the laptop. It is under Phones.");
  }
  return view.game ? play(view.game) : notice("Back soon", "The game is paused.");
}

/**
 * Two taps, since a slip would show somebody else's dictionary.
 * @param {Phones.Seating} view
 */
function seating({ players, open }) {
  if (!open.length) return notice("No seat is free", "On the laptop, open Phones and pick yours.");
  tellApart(players);
  const claim = async () => {
    /** @type {Kit.Answer<string>} */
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
    button("That’s me", {
      kind: "primary big",
      disabled: !chosen || !open.includes(chosen),
      onclick: claim,
    }),
  );
}

/** @param {string} title @param {string} detail */
function notice(title, detail) {
  return h("main.notice", avatar(4), h("h1", title), h("p", detail));
}

run(socketPath(), draw);
