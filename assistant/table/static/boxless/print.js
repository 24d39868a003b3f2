// Dictionaries on paper. The words are fetched for the printer, and dropped when it is done.

import { send } from "../blabel/parts.js";
import { button, toggle } from "../kit/controls.js";
import { closeDialog, openDialog } from "../kit/dialog.js";
import { h, patch } from "../kit/dom.js";
import { act } from "../kit/page.js";
import { avatar, playerName, playerTag } from "../kit/players.js";
import { answer, page } from "./dictionary.js";
import { hasPhone } from "./moves.js";

const PATTERNS = 3; // Of border, so that one set looks unlike the last in black and white.

/** @param {Boxless.View} view */
export function openPrint(view) {
  const { players, edition } = view.game;
  let closesSeats = true;
  const chosen = new Set(players.filter((player) => !hasPhone(view, player)));
  /** @param {string} player @param {number} seat */
  const option = (player, seat) =>
    toggle(playerTag(seat, player), chosen.has(player), (isOn) =>
      isOn ? chosen.add(player) : chosen.delete(player),
    );
  const onclick = () =>
    printCards(
      view,
      players.filter((player) => chosen.has(player)),
      closesSeats,
    );
  openDialog(`Print dictionaries, set ${edition}`, () => [
    h(".options.nb-names", players.map(option)),
    view.phones &&
      toggle("Let no phone take their seats", closesSeats, (isOn) => (closesSeats = isOn)),
    h("p", "Three fold-over cards to a sheet, on A4 or Letter. Print one side only."),
    h("p", h("b", "The preview shows the words, so do not read it.")),
    h(
      ".actions",
      button("Print", { key: "Enter", kind: "primary big", disabled: !chosen.size, onclick }),
    ),
  ]);
}

/** @param {Boxless.View} view @param {string[]} players @param {boolean} closesSeats */
async function printCards(view, players, closesSeats) {
  const { ok, reply } = await send(view, "dictionaries_to_print", { players });
  if (!ok) return;
  closeDialog();
  document.querySelector(".nb-paper")?.remove();
  const paper = Object.assign(document.createElement("div"), { className: "nb-paper bright" });
  patch(
    paper,
    reply.map((held) => card(held, view.game.players.indexOf(held.player), view.game.edition)),
  );
  document.body.append(paper);
  addEventListener("afterprint", () => paper.remove(), { once: true });
  print();
  askIfPrinted(view.game.edition, closesSeats && view.phones ? players : []);
}

/**
 * A browser does not say whether it has printed, so nothing changes until the table says so.
 * @param {number} edition
 * @param {string[]} seatsToClose
 */
function askIfPrinted(edition, seatsToClose) {
  /** @param {Boxless.View} view */
  function draw(view) {
    if (view.screen !== "boxless" || view.game.edition !== edition) return null;
    const onPaper = seatsToClose.filter((player) => !hasPhone(view, player));
    const agree = () => {
      closeDialog();
      for (const player of onPaper) act("phones.unseat", { player });
      return send(view, "note_printed");
    };
    return [
      onPaper.length > 0 && h("p", "If so, no phone will be able to take those players’ seats."),
      h(
        ".actions",
        button("No", { key: "n", onclick: closeDialog }),
        button("Yes, we have them", { key: "y", kind: "primary big", onclick: agree }),
      ),
    ];
  }
  openDialog("Did the cards print?", draw);
}

/**
 * Three panels that fold like a Z: the words face each other, and the name is outside.
 * @param {Boxless.Paper} paper
 * @param {number} seat
 * @param {number} edition
 */
function card({ player, dictionary: words }, seat, edition) {
  return h(
    ".card",
    h(
      ".cover",
      avatar(seat),
      h("h2", playerName(player)),
      h("p", "Blabel dictionary"),
      h("b.edition", { "data-pattern": edition % PATTERNS }, `Set ${edition}`),
      h("small", "Cut it out. Fold the two pages shut, then fold this name behind them."),
    ),
    h(".leaf", page(words, "material"), answer(words, "yes")),
    h(".leaf", page(words, "object"), answer(words, "no")),
  );
}
