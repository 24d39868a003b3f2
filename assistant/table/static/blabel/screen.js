// Everything under the top bar: the scene, the panel for the phase, and the players.

import { h } from "../kit/dom.js";
import { announce } from "../kit/messages.js";
import { building, followTurn, placing } from "./building.js";
import { crew } from "./crew.js";
import { counting, damage } from "./damage.js";
import { ending } from "./ending.js";
import { guessing, spotting } from "./lookout.js";
import { forgetTicks, preparing } from "./preparing.js";
import { scene } from "./scene.js";

const PANELS = { building, spotting, guessing, counting, damage };

/**
 * A game built on this one may fill `slots`, each a function of the view:
 * - `preparing`, or the name of a phase: a panel to stand in for ours, if it returns one.
 * - `placing`: what a tap on a legal place in the tower does, when places should be offered.
 * - `afterwards`: more buttons at the end.
 * - `seatNote`, of a player's name: something to add to their seat.
 */
export function screen(view, slots = {}) {
  const { game } = view;
  followTurn(game);
  announce(summary(game));
  if (!game.is_preparing) forgetTicks();
  const stage = game.is_preparing
    ? (slots.preparing?.(view) ?? preparing(view))
    : [scene(game, slots.placing?.(view) ?? placing(view)), phasePanel(view, slots)];
  return h(
    ".bl-screen",
    { "data-scene": `${game.turn} ${game.phase} ${game.step}` },
    stage,
    crew(game, slots.seatNote),
  );
}

function phasePanel(view, slots) {
  const { phase } = view.game;
  if (phase === "over") return ending(view, slots.afterwards?.(view));
  return slots[phase]?.(view) ?? PANELS[phase](view);
}

/** For a screen reader. */
function summary({ is_preparing: isPreparing, countdown, call, step, announcement }) {
  if (isPreparing) return "Lay the table.";
  if (countdown !== null) return String(countdown || "Go!");
  return call?.strike?.steps[step].text ?? announcement;
}
