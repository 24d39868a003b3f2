// The end of a game: the podium, what was worth remembering, and what to play next.

import { confetti } from "../kit/confetti.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { NUMBER_KEYS } from "../kit/keys.js";
import { act } from "../kit/page.js";
import { avatar, seatColour } from "../kit/players.js";
import { chooseGame } from "../shell/chosen.js";
import { tell } from "./host.js";
import { lastRulingButton, undoButtons } from "./overrules.js";
import { count, fitted, isListening, seatOf, seconds, tagOf } from "./wording.js";
import { openWords } from "./words.js";

const PLACES = 3;
const MOST_STEPS = 4;

/** @param {Shell.Shown<Blurble.OverScreen>} view */
export function endScreen(view) {
  const { game } = view;
  const { table, standings, champion } = game;
  const corrections = [lastRulingButton(table), undoButtons(view)];
  if (champion === null) return [tieBreak(game), h(".bar", corrections)];
  // Those who share a place are on the podium together, or not at all.
  const steps = standings.filter(
    ({ place }) =>
      place <= PLACES && standings.filter((other) => other.place <= place).length <= MOST_STEPS,
  );
  const rest = standings.slice(steps.length).map((standing) => standingRow(table, standing));
  return [
    h(
      ".ending",
      h(
        ".honours",
        h("h1.headline", tagOf(table, champion, "happy"), h("span", " wins the game!")),
        podium(table, steps),
        rest.length > 0 && h("ol.also-ran", rest),
      ),
      highlights(game),
    ),
    h(
      ".bar.end-bar",
      corrections,
      button(`Used words (${table.used_words.length})`, {
        key: "w",
        kind: "small minor",
        onclick: openWords,
      }),
      button("Play Blabel", { key: "b", onclick: switchToBlabel }),
      // Not Enter, which the host has been pressing after every race.
      button(isListening(table) ? "Rematch: say “play again”" : "Rematch", {
        key: "g",
        kind: "primary big",
        onclick: () => tell("rematch"),
      }),
    ),
  ];
}

/** @param {Blurble.TableView} table @param {Blurble.Standing} standing */
export function standingRow(table, { place, player, points }) {
  return h("li.standing", h("span.muted", place), tagOf(table, player), h("b.display", points));
}

/** @param {Blurble.OverScreen} game */
function tieBreak({ table, standings, tied }) {
  const picks = tied.map((player, index) =>
    button(tagOf(table, player, "keen"), {
      key: NUMBER_KEYS[index],
      kind: "big bright",
      style: seatColour(seatOf(table, player)),
      onclick: () => tell("youngest", { player }),
    }),
  );
  return h(
    ".tie-break",
    h("h1", "It’s a tie! Who is youngest?"),
    h("p", `${count(standings[0].points, "point")} each, so the youngest wins.`),
    h(".actions", picks),
  );
}

/** @param {Blurble.TableView} table @param {Blurble.Standing[]} standings */
function podium(table, standings) {
  const steps = standings.map(({ place, player, points }) => {
    const seat = seatOf(table, player);
    return h(
      "li.step",
      { "data-place": place, style: seatColour(seat) },
      avatar(seat, place === 1 ? "happy" : "calm"),
      h(
        ".block.bright",
        h("b.place.display", place),
        fitted("bdi", player),
        h("span", count(points, "point")),
      ),
      place === 1 && confetti(player, 48),
    );
  });
  return h("ol.podium", steps);
}

/** @param {Blurble.OverScreen} game */
function highlights({ table, fastest, longest, closest }) {
  /** @param {string} title @param {Blurble.Highlight} best @param {string} figure */
  const award = (title, { word, player }, figure) =>
    h(
      "li.highlight.panel",
      h("h2.legend", title),
      fitted("bdi", word),
      h("p", tagOf(table, player), h("b", figure)),
    );
  const awards = [
    fastest && award("Fastest word", fastest, seconds(fastest.figure)),
    longest && award("Longest word", longest, count(longest.figure, "letter")),
    closest && award("Closest race", closest, `by ${seconds(closest.figure)}`),
  ];
  return awards.some(Boolean) && h("ul.highlights", awards);
}

async function switchToBlabel() {
  if ((await act("home")).ok) chooseGame("blabel");
}
