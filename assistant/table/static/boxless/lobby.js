// Before the first turn: everyone gets their dictionary, on a phone or on paper.

import { panel, send } from "../blabel/parts.js";
import { beforeWeStart } from "../blabel/preparing.js";
import { button } from "../kit/controls.js";
import { confirm } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { invitation, openHelp, usePhones } from "./phones.js";
import { openPrint } from "./print.js";

/** @param {Boxless.View} view @param {Blabel.Preparing} now */
export function lobby(view, now) {
  const door = view.phones?.door;
  return [door ? seating(view, door) : ways(view), beforeWeStart(view, now)];
}

/** @param {Boxless.View} view */
function ways(view) {
  /** @param {Kit.Child} control @param {string} text */
  const way = (control, text) => h("li", control, h("p", text));
  return panel(
    "ways",
    "Hand out the dictionaries",
    h(
      "ul.nb-ways",
      way(
        button("Use phones", { key: "p", kind: "primary big", onclick: () => usePhones(view) }),
        "No app, no internet. This lets devices on your Wi-Fi reach the phones’ page.",
      ),
      way(
        button("Print cards", { key: "i", kind: "big", onclick: () => openPrint(view) }),
        "For your hand of cards, hold your seat’s number on the laptop.",
      ),
    ),
    oldCards(view.game) || h("p.muted", "A table may mix both."),
    newWordsButton(view),
  );
}

/** @param {Boxless.View} view @param {Phones.Door} door */
function seating(view, door) {
  const next = door.is_unreached
    ? h("p.bl-lead.bl-trouble", "No phone has got through yet.")
    : h("p.bl-lead", "Join the laptop’s Wi-Fi, scan this, and tap your name.");
  return panel(
    "seating",
    door.invitation ? "Scan to take your seat" : "Everyone is seated",
    door.invitation
      ? h(
          ".nb-invitation",
          invitation(door.invitation),
          h(".stack", next, reach(door), oldCards(view.game)),
        )
      : [
          h("p.bl-shout.display.pop", "Ready!"),
          h("p", "To give a seat to a phone, press P and the seat’s number."),
          reach(door),
          oldCards(view.game),
        ],
    button("Not working?", {
      key: "h",
      kind: door.is_unreached ? "danger small" : "small",
      onclick: () => openHelp(),
    }),
    button("Print", { key: "i", kind: "small", onclick: () => openPrint(view) }),
    newWordsButton(view),
  );
}

/** @param {Boxless.View} view */
function newWordsButton(view) {
  const onclick = () =>
    confirm("New languages?", "If a dictionary was seen. Cards must be printed again.", "Yes", () =>
      send(view, "deal_again"),
    );
  return button("New words", { key: "n", kind: "small", onclick });
}

/** @param {Boxless.Screen} game */
function oldCards({ edition, printed_edition: printed }) {
  return (
    printed !== null &&
    printed !== edition &&
    h("p.bl-trouble", h("b", `The cards of set ${printed} are now wrong. Print set ${edition}.`))
  );
}

/** @param {Phones.Door} door */
function reach({ url }) {
  return h("p.muted.nb-reach", "Open to this network at ", h("b", new URL(url).host));
}
