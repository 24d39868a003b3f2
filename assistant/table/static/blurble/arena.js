// The two racers, facing each other across the card, with their words under them.

import { h } from "../kit/dom.js";
import { avatar, seatColour } from "../kit/players.js";
import { fitted, HANDICAPS, limitLabels, seatOf, tagOf } from "./wording.js";

const SHOUTS_SHOWN = 3;

/** @param {Kit.Child} left @param {Kit.Child} middle @param {Kit.Child} right */
export function arena(left, middle, right) {
  return h(".arena", left, h(".middle", middle), right);
}

/**
 * @param {Blurble.TableView} table
 * @param {string} name
 * @param {{
 *   side: Blurble.Side, mood: Kit.Mood, isBlurbler: boolean,
 *   state?: "won" | "lost", isBusy?: boolean
 * }} look
 * @param {Kit.Child[]} children They go under the name.
 */
export function racerPanel(table, name, { side, mood, isBlurbler, state, isBusy }, ...children) {
  const seat = seatOf(table, name);
  return h(
    "section.racer",
    {
      key: side,
      "aria-label": name,
      class: {
        bright: state !== "lost",
        won: state === "won",
        lost: state === "lost",
        busy: isBusy,
      },
      style: seatColour(seat),
    },
    isBlurbler && h("p.role", "Blurbler"),
    h(".who", avatar(seat, mood), h("h2", fitted("bdi", name)), ownRules(table, name)),
    children,
  );
}

/** @param {Blurble.TableView} table @param {string} name */
function ownRules({ rules: { handicaps, limits } }, name) {
  // A player may be called anything, "constructor" included.
  const labels = [
    Object.hasOwn(handicaps, name) && HANDICAPS[handicaps[name]],
    ...limitLabels(Object.hasOwn(limits, name) ? limits[name] : []),
  ];
  const text = labels.filter(Boolean).join(" · ");
  return text && h("p.badge", text);
}

/**
 * The shouts of the left racer, of the right one, and of anyone else or no one known.
 * @param {Blurble.ShoutView[]} shouts
 * @param {string[]} sides
 */
export function sortShouts(shouts, sides) {
  return [0, 1, -1].map((side) =>
    shouts.filter(({ player }) => (player === null ? -1 : sides.indexOf(player)) === side),
  );
}

/**
 * The latest few. Each is a button, for whatever the table has to say about that word.
 * @param {Blurble.ShoutView[]} shouts
 * @param {(shout: Blurble.ShoutView) => unknown} onclick
 * @param {{ most?: number, table?: Blurble.TableView, ifLegal?: string }} [options] With `table`, each
 *   has its player's name. `ifLegal` stands where a foul has its reason.
 */
export function shoutList(shouts, onclick, { most = SHOUTS_SHOWN, table, ifLegal } = {}) {
  if (!shouts.length || !most) return null;
  /** @param {Blurble.ShoutView} shout */
  const item = (shout) =>
    h(
      "li",
      { key: shout.number },
      h(
        "button.shout.bright.pop",
        { class: shout.status, onclick: () => onclick(shout) },
        table && shout.player !== null && tagOf(table, shout.player),
        fitted(shout.status === "foul" ? "s" : "bdi", shout.word),
        h("span.reason", shout.status === "legal" ? ifLegal : shout.reason),
      ),
    );
  return h("ol.shouts", shouts.slice(-most).map(item));
}
