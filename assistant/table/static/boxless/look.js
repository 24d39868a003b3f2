// A private look at the laptop. What it shows is in the page only while its key is held.

import { send } from "../blabel/parts.js";
import { holdButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { redraw } from "../kit/page.js";
import { playerTag } from "../kit/players.js";
import { coming, dictionary, hand, phrase, word } from "./dictionary.js";
import { LETTER_KEYS, seatKey } from "./moves.js";

const HOLD_MS = 300; // Longer than a tap, so a key that was meant for something else shows nothing.

/**
 * While a key is down. `held` arrives a little later, if it is still down.
 * @type {{ moment: string, held?: Boxless.Holding } | null}
 */
let look = null;

// The button may be redrawn away from under the pointer, and then hears of no release.
addEventListener("pointerup", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-hold]"))) release();
});

/** @param {Boxless.View} view @param {string} player @param {string} label @param {string} kind */
export function lookButton(view, player, label, kind) {
  return holdButton(label, {
    key: seatKey(view, player),
    kind,
    aside: `(hold for ${player} to look)`,
    onhold: () => hold(view, player),
    onrelease: release,
  });
}

/**
 * Shows the effect of a pick that was made while looking.
 * @param {Boxless.View} view
 */
export async function lookAgain(view) {
  if (look?.held) await ask(view, look.held.player, look.held);
}

/** @param {Boxless.View} view */
export function privateLook({ game }) {
  if (look && look.moment !== game.play.moment) look = null;
  if (!look?.held) return null;
  const { player, dictionary: words, hand: cards, picked, secret } = look.held;
  const card = picked === null ? null : cards[picked];
  const { guess } = game.play;
  return h(
    "section.nb-look.panel",
    { role: "status" },
    h("h2", playerTag(game.players.indexOf(player), player, "keen"), h("small", "Eyes only")),
    secret && game.now.phase === "spotting"
      ? lookout(secret)
      : [
          dictionary(words),
          h(
            ".foot",
            h(".cards", { class: { lettered: player === game.foreman } }, hand(cards, picked)),
            card && phrase(words, card, guess?.is_built ? null : guess?.construction),
          ),
        ],
  );
}

/** @param {Boxless.View} view @param {string} player */
async function hold(view, player) {
  const pressed = { moment: view.game.play.moment };
  look = pressed;
  await new Promise((resolve) => setTimeout(resolve, HOLD_MS));
  if (look === pressed) await ask(view, player);
}

/** @param {Boxless.View} view @param {string} player @param {Boxless.Holding} [held] */
async function ask(view, player, held) {
  const asked = { moment: view.game.play.moment, held };
  look = asked;
  const { reply } = await send(view, "look_at", { player });
  if (look === asked) asked.held = reply;
}

function release() {
  if (look) redraw();
  look = null;
}

/** @param {Blabel.Secret} secret */
function lookout({ catastrophe, words }) {
  return h(
    ".nb-omen",
    coming(catastrophe),
    h(
      "ol",
      words.map((text, index) => h("li", h("kbd", LETTER_KEYS[index].toUpperCase()), word(text))),
    ),
  );
}
