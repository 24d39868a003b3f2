// A turn, for the foreman and for a builder. A builder's dictionary is also their keyboard.

import { construction, constructionName } from "../blabel/art.js";
import { dictionary, hand, phrase } from "../boxless/dictionary.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { redraw } from "../kit/page.js";
import { holding, move, smallHand } from "./parts.js";

/**
 * The words that a builder has tapped, and the moment that they were tapped in.
 * @type {{ moment?: string } & Boxless.Marked}
 */
let guess = {};

/** @param {Boxless.Seat} game @param {Blabel.Building} now */
export function turn(game, now) {
  if (guess.moment !== game.play.moment) guess = { moment: game.play.moment };
  return game.holding.player === game.foreman ? foreman(game, now) : builder(game);
}

/** @param {Boxless.Seat} game @param {Blabel.Building} now @returns {Boxless.Cue} */
function foreman(game, now) {
  const attempt = game.play.guess;
  const { dictionary: words, hand: cards, picked } = game.holding;
  const card = picked === null ? null : cards[picked];
  if (attempt?.is_built) return placing(game, attempt.construction, now.places);
  if (attempt && card) {
    const onclick = () => move(game, "finish_turn");
    return {
      title: "Not built. Tell them:",
      text: phrase(words, card, attempt.construction),
      isYours: true,
      body: [
        dictionary(words),
        h("footer", button("End the turn", { kind: "primary big", onclick })),
      ],
    };
  }
  return {
    title: card ? "Say:" : "You are foreman",
    text: card ? phrase(words, card) : "Pick one of your cards to have built.",
    isYours: true,
    body: [
      dictionary(words),
      h(
        "footer",
        hand(cards, picked, (index) => move(game, "pick", { card: index })),
      ),
    ],
  };
}

/**
 * @param {Boxless.Seat} game
 * @param {Blabel.Construction} built
 * @param {Blabel.Place[]} places
 * @returns {Boxless.Cue}
 */
function placing(game, built, places) {
  const rightEnds = new Map(places.map((place) => [place.floor, place]));
  /** @param {Blabel.Place} place */
  const floor = (place) => {
    const standing = game.tower[place.floor - 1] ?? [];
    const blocks = h(
      "span.blocks",
      { "aria-hidden": true },
      standing.map(construction),
      h("i", "+"),
    );
    return button([`Floor ${place.floor}`, blocks], {
      onclick: () => move(game, "finish_turn", { place }),
    });
  };
  return {
    title: "Built! Where does it go?",
    text: "For a spot that is not on the right, use the laptop.",
    isYours: true,
    body: h(".floors", construction(built), [...rightEnds.values()].reverse().map(floor)),
  };
}

/** @param {Boxless.Seat} game @returns {Boxless.Cue} */
function builder(game) {
  const { guess: attempt, last_guess: last } = game.play;
  const name = game.foreman;
  if (attempt) {
    const who = attempt.builder === game.holding.player ? "You" : attempt.builder;
    const tried = `${who} tried the ${constructionName(attempt.construction)}.`;
    return attempt.is_built
      ? { title: "Built!", text: `${name} is placing it.`, body: holding(game) }
      : { title: "Not built", text: `${tried} Listen to ${name}.`, body: holding(game) };
  }
  if (!game.play.has_picked) {
    const title =
      last?.is_built && last.builder === game.holding.player ? "You built it!" : "Get ready";
    return { title, text: `${name} is picking a card.`, body: holding(game) };
  }
  if (!game.builders.includes(game.holding.player)) {
    const text = `You cannot build now, but you can help ${name}.`;
    return { title: "Your token is flipped", text, body: holding(game) };
  }
  return {
    title: "You may build",
    text: `What does ${name} want? Tap a material and an object.`,
    isYours: true,
    body: [
      dictionary(game.holding.dictionary, guess, tap),
      h("footer", buildButton(game) ?? smallHand(game)),
    ],
  };
}

/** @param {Boxless.Part} part @param {string} meaning */
function tap(part, meaning) {
  guess = { ...guess, [part]: guess[part] === meaning ? null : meaning };
  redraw();
}

/** @param {Boxless.Seat} game */
function buildButton(game) {
  const { material, object } = guess;
  if (!material || !object) return null;
  const built = { material, object };
  return button([construction(built), "Build it!"], {
    kind: "primary big",
    onclick: () => move(game, "build", { builder: game.holding.player, guess: built }),
  });
}
