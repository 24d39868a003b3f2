// A turn: the foreman picks, a builder tries, and the laptop says only whether it was built.

import { construction, constructionName } from "../blabel/art.js";
import { turnHeading, whereItGoes } from "../blabel/building.js";
import { billing, panel } from "../blabel/parts.js";
import { button } from "../kit/controls.js";
import { confirm } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { playerName } from "../kit/players.js";
import { coach } from "./guide.js";
import { lookAgain, lookButton } from "./look.js";
import { FLOOR_KEYS, isOnPhone, LETTER_KEYS, move } from "./moves.js";
import { openTry } from "./try.js";

const HAND = 3;

/** @param {Boxless.View} view @param {Blabel.Building} now */
export function building(view, now) {
  const { guess, has_picked: hasPicked } = view.game.play;
  if (!guess) return hasPicked ? explaining(view) : picking(view);
  const onplace = placing(view);
  if (!onplace) return missed(view, guess);
  return whereItGoes(view.game, guess.construction, now.places, {
    keyOf: (_, index) => FLOOR_KEYS[index],
    onplace,
  });
}

/**
 * What a tap on a place in the tower does, while something built is waiting for one.
 * @param {Boxless.View} view
 * @returns {Blabel.OnPlace | null}
 */
export function placing(view) {
  return view.game.play.guess?.is_built ? (place) => move(view, "finish_turn", { place }) : null;
}

/** @param {Boxless.View} view */
function picking(view) {
  const { game } = view;
  const hasPhone = isOnPhone(view, game.foreman);
  const lead = hasPhone ? "Pick a card on your phone." : "Look at your hand, and pick a card.";
  return panel(
    "picking",
    turnHeading(game),
    [
      billing(game, game.foreman, "Foreman", "keen"),
      coach(game) || [h("p.bl-lead", lead), lastTurn(game.play)],
    ],
    !hasPhone && [lookButton(view, game.foreman, "Hold to look", "primary"), cardButtons(view)],
  );
}

/** @param {Boxless.View} view */
function explaining(view) {
  const { game } = view;
  const needsLaptop = game.builders.some((builder) => !isOnPhone(view, builder));
  const lead = needsLaptop
    ? "Explain your card. Any builder may try, once."
    : "Explain your card. A builder tries on their phone.";
  const skip = () =>
    confirm("Skip this turn?", "Nobody tries, and nothing is built.", "Skip it", () =>
      move(view, "finish_turn"),
    );
  return panel(
    "explaining",
    turnHeading(game),
    [
      billing(game, game.foreman, "Foreman", "shout"),
      coach(game) || h("p.bl-lead", lead),
      !isOnPhone(view, game.foreman) &&
        !game.prompt &&
        h(".actions", h("span.muted", "Change card:"), cardButtons(view, "small")),
    ],
    button("Skip the turn", { key: "n", kind: "quiet small", onclick: skip }),
    button(needsLaptop ? "Try to build" : "Try on the laptop", {
      key: "Enter",
      kind: needsLaptop ? "primary big" : "quiet small",
      onclick: () => openTry(view),
    }),
  );
}

/** @param {Boxless.View} view @param {Boxless.GuessView} guess */
function missed(view, { builder, construction: guess }) {
  const { game } = view;
  const hint = [playerName(game.foreman), " may say which half was right, in their own language."];
  return panel(
    "missed",
    turnHeading(game),
    [
      h(
        ".nb-verdict.pop",
        h("span.tried", construction(guess)),
        h(
          "p",
          h("span.display", "Not built"),
          h("span.who", playerName(builder), ` tried the ${constructionName(guess)}.`),
        ),
      ),
      coach(game) || h("p.bl-lead", hint),
    ],
    // Not Enter, which has just been pressed to try.
    button("End the turn", {
      key: " ",
      kind: "primary big",
      onclick: () => move(view, "finish_turn"),
    }),
  );
}

/**
 * They look the same whichever is picked, so the table learns nothing from them.
 * @param {Boxless.View} view
 * @param {string} [kind]
 */
function cardButtons(view, kind) {
  /** @param {number} card */
  const pick = async (card) => {
    await move(view, "pick", { card });
    await lookAgain(view);
  };
  return LETTER_KEYS.slice(0, HAND).map((key, card) =>
    button("Card", { key, kind, onclick: () => pick(card) }),
  );
}

/** @param {Boxless.PlayView} play */
function lastTurn({ last_guess: last }) {
  if (!last?.is_built) return null;
  const news = ` built the ${constructionName(last.construction)}!`;
  return h("p.nb-news.bright.pop", construction(last.construction), playerName(last.builder), news);
}
