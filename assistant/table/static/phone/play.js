// One player's screen: who they are, what to do now, and what they hold.

import { confetti } from "../kit/confetti.js";
import { h } from "../kit/dom.js";
import { playerTag } from "../kit/players.js";
import { catastrophe } from "./catastrophe.js";
import { holding } from "./parts.js";
import { turn } from "./turn.js";

/** @param {Boxless.Seat} game */
export function play(game) {
  const { player } = game.holding;
  const { title, text, isYours, body } = stage(game);
  return h(
    "main.play",
    { "data-scene": game.play.moment },
    h(
      "header",
      playerTag(game.players.indexOf(player), player),
      game.now.phase !== "preparing" && h("span.badge", `Turn ${game.turn} of ${game.turns}`),
    ),
    h(
      ".cue",
      { class: { "yours bright": isYours }, "aria-live": "polite" },
      h("h1", title),
      h("div", text),
    ),
    body,
  );
}

/** @param {Boxless.Seat} game @returns {Boxless.Cue} */
function stage(game) {
  const { now } = game;
  if (now.phase === "preparing") {
    const welcome = { title: "Your dictionary", text: "Let nobody see it. The game starts soon." };
    return { ...(game.play.lesson ?? welcome), body: holding(game) };
  }
  if (now.phase === "over") {
    const { outcome, headline, reason } = now;
    const body = [holding(game), outcome === "won" && confetti("won")];
    return { title: headline, text: `${reason} The laptop has every language.`, body };
  }
  return now.phase === "building" ? turn(game, now) : catastrophe(game);
}
