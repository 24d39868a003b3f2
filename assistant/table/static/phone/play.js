// One player's screen: who they are, what to do now, and what they hold.

import { confetti } from "../kit/confetti.js";
import { h } from "../kit/dom.js";
import { playerTag } from "../kit/players.js";
import { catastrophe } from "./catastrophe.js";
import { holding } from "./parts.js";
import { turn } from "./turn.js";

export function play(game) {
  const seat = game.players.indexOf(game.player);
  const { title, text, isYours, body } = stage(game);
  return h(
    "main.play",
    { "data-scene": game.moment },
    h(
      "header",
      playerTag(seat, game.player),
      !game.is_preparing && h("span.badge", `Turn ${game.turn} of ${game.turns}`),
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

/** `{ title, text, isYours, body }`, where `isYours` says that the table waits for this player. */
function stage(game) {
  if (game.is_preparing) {
    const welcome = { title: "Your dictionary", text: "Let nobody see it. The game starts soon." };
    return { ...(game.lesson ?? welcome), body: holding(game) };
  }
  if (game.result) {
    const { outcome, headline, reason } = game.result;
    const body = [holding(game), outcome === "won" && confetti("won")];
    return { title: headline, text: `${reason} The laptop has every language.`, body };
  }
  return game.phase === "building" ? turn(game) : catastrophe(game);
}
