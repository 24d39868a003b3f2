// Before a game: choosing it, then its set-up. Nothing here reaches the laptop until Play.

import { button } from "../kit/controls.js";
import { confirm } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { binding, keyCap, NUMBER_KEYS } from "../kit/keys.js";
import { act } from "../kit/page.js";
import { avatar } from "../kit/players.js";
import { chooseGame, chosenGame } from "./chosen.js";
import { draft } from "./draft.js";
import { GAMES, gameNamed } from "./games.js";
import { addTyped, seating, typedNames } from "./seating.js";

/** @param {Shell.Starting} view */
export function startScreen(view) {
  const game = gameNamed(chosenGame());
  return game ? setUp(view, game) : shelf(view);
}

export function askForNewSitting() {
  const detail = "Used words are free again. The voices and any unfinished games are dropped.";
  confirm("Start a new sitting?", detail, "Start afresh", () => act("new_sitting"));
}

/** @param {Shell.Starting} view */
function shelf({ start }) {
  return h(
    ".shelf",
    h("h1", "What shall we play?"),
    h(".boxes", GAMES.map(box)),
    h(".actions", resumeButtons(start), start.is_stale && freshStart()),
  );
}

const RESUME_KEYS = ["Enter", "r", "t"];

/**
 * Every unfinished game, and the last one even if it is over. The latest comes first.
 * @param {Shell.Start} start
 */
function resumeButtons({ saved }) {
  return saved.filter((each, index) => index === 0 || !each.is_over).map(resumeButton);
}

/** @param {Shell.SavedGame} saved @param {number} index */
function resumeButton({ game, players, is_over: isOver }, index) {
  const title = gameNamed(game)?.title;
  const label = [
    h(
      "span.crowd",
      players.map((_, seat) => avatar(seat)),
    ),
    isOver ? `See how ${title} ended` : `Resume ${title}`,
  ];
  const kind = isOver || index > 0 ? "" : "primary big";
  return button(label, { key: RESUME_KEYS[index], kind, onclick: () => act("resume", { game }) });
}

function freshStart() {
  return button("New evening? Free the used words", { key: "n", onclick: askForNewSitting });
}

/** @param {Shell.Game} game @param {number} index */
function box(game, index) {
  const [fewest, most] = game.players;
  return h(
    "button.box.bright",
    { key: game.name, onclick: () => chooseGame(game.name), ...binding(NUMBER_KEYS[index]) },
    h("span.art", { "aria-hidden": true }, game.art()),
    h("span.title.display", game.title, keyCap(NUMBER_KEYS[index])),
    h("span.tagline", game.tagline),
    h("span.badge", `${fewest}–${most} players`),
  );
}

/** @param {Shell.Starting} view @param {Shell.Game} game */
function setUp(view, game) {
  const names = draft("names", view.start.players);
  const problem = countProblem(game, [...names, ...typedNames()]);
  return h(
    ".set-up",
    h("h1.unseen", `Set up ${game.title}`),
    h("section.panel.seating", seating(names)),
    h("section.panel.game-options", h("h2", game.title), game.options(view, names)),
    h(
      ".set-up-foot",
      button("Back", { key: "Escape", kind: "quiet", onclick: () => chooseGame(null) }),
      h("p.muted", { role: "status" }, problem),
      button(`Play ${game.title}`, {
        key: "Enter",
        kind: "primary big",
        disabled: Boolean(problem),
        onclick: () => addTyped(names) && play(game, names, view),
      }),
    ),
  );
}

/** @param {Shell.Game} game @param {string[]} names @param {Shell.Starting} view */
function play(game, names, view) {
  const unfinished = view.start.saved.find((each) => each.game === game.name && !each.is_over);
  if (!unfinished) return game.start(names, view);
  const detail = `${unfinished.players.join(", ")} have not finished it.`;
  return confirm(`End the last game of ${game.title}?`, detail, "Start a new one", () =>
    game.start(names, view),
  );
}

/** @param {Shell.Game} game @param {string[]} names */
function countProblem({ title, players: [fewest, most] }, names) {
  if (names.length < fewest) return `${title} needs at least ${fewest} players.`;
  if (names.length > most) return `${title} takes at most ${most} players.`;
  return null;
}
