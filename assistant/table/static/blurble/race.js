// A race, from the countdown to its ruling.

import { button, textForm } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { NUMBER_KEYS } from "../kit/keys.js";
import { arena, racerPanel, shoutList, sortShouts } from "./arena.js";
import { card, raceCard } from "./card.js";
import { decide, openOverGame, tell } from "./host.js";
import { lastRulingButton, thiefButton, undoButtons, wordButton } from "./overrules.js";
import { small } from "./point.js";
import { questionBar } from "./question.js";
import { bySide, SIDE_KEYS } from "./sides.js";
import { scoreStrip } from "./status.js";
import { isListening } from "./wording.js";

/** @param {Shell.Shown<Blurble.InRace>} view */
export function raceScreen(view) {
  const { game } = view;
  const { table, race, phase } = game;
  const sides = bySide(table, race.racers);
  const [left, right, loose] = sortShouts(race.shouts, sides);
  /** @param {Blurble.ShoutView} shout */
  const onShout = ({ number, word, status }) => openShout(race, number, word, status === "foul");
  /** @param {Blurble.ShoutView[]} shouts @param {Blurble.Side} side */
  const panel = (shouts, side) =>
    racerPanel(
      table,
      sides[side],
      {
        side,
        isBlurbler: sides[side] === race.racers[0],
        mood: phase === "countdown" ? "keen" : "shout",
        isBusy: shouts.length > 0,
      },
      shoutList(shouts, onShout, { most: phase === "asking" ? 2 : 3 }),
      (phase === "race" || phase === "naming") && racerButtons(game, sides[side], side),
    );
  return [
    h("h1.unseen", `${sides[0]} against ${sides[1]}`),
    scoreStrip(table, sides),
    arena(
      panel(left, 0),
      [
        game.phase === "naming" ? naming(game) : middleCard(game),
        game.phase === "race" && game.clue && h("p.clue.display.bright.pop", game.clue),
        race.is_open_to_thieves && h("p.thieves.display.bright.pop", "Foul! Anyone may steal it"),
        shoutList(loose, onShout, { table, most: 2 }),
      ],
      panel(right, 1),
    ),
    game.phase === "asking"
      ? questionBar(game, ({ shout, word }) => openShout(race, shout, word, false))
      : raceBar(view),
  ];
}

/** @param {Blurble.InRace} game */
function middleCard(game) {
  const back = game.phase === "countdown" && String(game.count || "…");
  if (game.race.picture) return raceCard(game.race, back);
  if (back) return card({ back });
  return card({}, h("p.flip.display.pop", game.phase === "race" ? "Flip!" : "?"));
}

/** @param {Blurble.NamingScreen} game */
function naming({ table, choices }) {
  /** @param {string} name */
  const choose = (name) => tell("name_card", { name });
  return h(
    ".naming.panel",
    h("h2", "What was the card?"),
    h("p", isListening(table) ? "Say its name, or type it." : "Type its name."),
    textForm("The card’s name", { autofocus: true, onsubmit: choose }),
    h(
      ".actions",
      choices.map((name, index) =>
        button(name, { key: NUMBER_KEYS[index], kind: "primary", onclick: () => choose(name) }),
      ),
    ),
  );
}

/** @param {Blurble.InRace} game @param {string} player @param {Blurble.Side} side */
function racerButtons({ phase, race }, player, side) {
  return h(
    ".racer-buttons",
    phase === "race" &&
      button("Type word", {
        key: NUMBER_KEYS[side],
        kind: "small minor",
        aside: `for ${player}`,
        onclick: () => openTyping(race, player, "shout"),
      }),
    button("Give point", {
      key: SIDE_KEYS[side],
      kind: "small minor",
      aside: `to ${player}`,
      onclick: () => tell("award", { player }),
    }),
  );
}

/** @param {Shell.Shown<Blurble.InRace>} view */
function raceBar(view) {
  const { game } = view;
  const { table, race } = game;
  if (game.phase === "countdown") {
    const cue = race.picture ? "Eyes on the card!" : "Flip on the high beep!";
    return h(".bar", h("p.display.cue", cue));
  }
  const foul = race.shouts.findLast((shout) => shout.status === "foul");
  const isStuck = game.phase === "race" && game.offers_new_card;
  const stuck = isListening(table) ? "New card? Say “yes”" : "Stuck? Skip this card";
  return h(
    ".bar",
    button(isStuck ? stuck : "Skip card", {
      key: "s",
      kind: isStuck ? "primary" : "small minor",
      onclick: () => tell("skip"),
    }),
    game.phase === "race" && !game.clue && small("Clue", "c", () => tell("clue")),
    small("Tie", "t", () => tell("tie")),
    foul && wordButton("allow", foul.word),
    // The table may have heard a foul that we did not, so its word is taken that there was one.
    thiefButton(table, race.racers, (player) => openTyping(race, player, "award")),
    lastRulingButton(table),
    undoButtons(view),
  );
}

/**
 * A dialog that closes when `race` ends.
 * @param {Blurble.RaceView} race
 * @param {string} title
 * @param {() => Kit.Child} draw
 */
function openOverRace(race, title, draw) {
  openOverGame(title, (_, game) => "race" in game && game.race.number === race.number && draw());
}

/** @param {Blurble.RaceView} race @param {string} player @param {"shout" | "award"} action */
function openTyping(race, player, action) {
  openOverRace(race, `${player} said…`, () => [
    textForm("The word", { autofocus: true, onsubmit: (word) => decide(action, { player, word }) }),
    button("No word, just the point", { onclick: () => decide("award", { player }) }),
  ]);
}

/** @param {Blurble.RaceView} race @param {number} shout @param {string} was @param {boolean} isFoul */
function openShout(race, shout, was, isFoul) {
  openOverRace(race, `“${was}”`, () => [
    textForm("It was really…", {
      autofocus: true,
      onsubmit: (word) => decide("correct", { shout, word }),
    }),
    wordButton(isFoul ? "allow" : "refuse", was),
  ]);
}
