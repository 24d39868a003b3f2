// A turn. Untracked, it is one key. Tracked, it is who tried, what they built, and where.

import { button } from "../kit/controls.js";
import { confirm } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { binding, keyCap, NUMBER_KEYS } from "../kit/keys.js";
import { playerName } from "../kit/players.js";
import { construction, constructionName, MATERIALS, materialSwatch, OBJECTS } from "./art.js";
import { billing, capital, counted, panel, playerButtons, send } from "./parts.js";

/** @param {Blabel.View} view @param {Blabel.Building} now */
export function building(view, { tried, places }) {
  const { game } = view;
  if (!game.is_tracked) return countOnly(view);
  if (!tried.builder) return whoTried(view, tried);
  const built = whole(tried);
  if (!built) return whatWasBuilt(view, tried.builder, tried.material);
  return whereItGoes(game, built, places, {
    keyOf: (floor) => NUMBER_KEYS[floor - 1],
    onplace: (place) => endTurn(view, { builder: tried.builder, construction: built, place }),
    onback: () => note(view, { ...tried, object: null }),
  });
}

/**
 * What a tap on a place in the tower does, while a construction is waiting for one.
 * @param {Blabel.View} view
 * @returns {Blabel.OnPlace | null}
 */
export function placing(view) {
  const { now } = view.game;
  if (now.phase !== "building") return null;
  const { builder } = now.tried;
  const construction = whole(now.tried);
  return builder && construction
    ? (place) => endTurn(view, { builder, construction, place })
    : null;
}

/** @param {Blabel.Site} game */
export function turnHeading(game) {
  return [h("span", `Turn ${game.turn} of ${game.turns}`), forecast(game)];
}

/**
 * The panel that asks for a floor. `keyOf` is given a floor, and its place among the open ones.
 * @param {Blabel.Site} game
 * @param {Blabel.Construction} built
 * @param {Blabel.Place[]} places
 * @param {{
 *   keyOf: (floor: number, index: number) => string,
 *   onplace: Blabel.OnPlace,
 *   onback?: () => unknown,
 * }} how
 */
export function whereItGoes(game, built, places, { keyOf, onplace, onback }) {
  const rightEnds = new Map(places.map((place) => [place.floor, place]));
  const floors = [...rightEnds.values()].map((place, index) =>
    button([`Floor ${place.floor}`, place.floor > game.tower.length && h("small", " new")], {
      key: keyOf(place.floor, index),
      kind: "big",
      onclick: () => onplace(place),
    }),
  );
  return panel(
    "where",
    "Where does it go?",
    [
      h(
        ".bl-placing",
        h("p.held", construction(built), h("b", capital(constructionName(built)))),
        h(".floors", floors.reverse()),
      ),
      h("p.muted", "It goes on the right. For another spot, pick a + on the tower."),
    ],
    onback && button("Back", { key: "Escape", kind: "quiet", onclick: onback }),
  );
}

/** @param {Blabel.View} view */
function countOnly(view) {
  const { game } = view;
  const canBeFinished = game.pyramid && game.turn >= total(game.pyramid);
  const finish = () =>
    confirm("Is the tower finished?", "That wins the game, on this turn.", "We built it!", () =>
      send(view, "tell_outcome", { is_win: true }),
    );
  return panel(
    "turn",
    turnHeading(game),
    h(
      ".bl-roles",
      billing(game, game.foreman, "Foreman", "shout"),
      game.lookout && billing(game, game.lookout, "Lookout", "keen"),
      !game.pyramid && !game.lookout && h("p.bl-lead.muted", "The laptop is the lookout."),
    ),
    canBeFinished && button("Tower finished", { key: "w", onclick: finish }),
    button("End turn", { key: "Enter", kind: "primary big", onclick: () => endTurn(view) }),
  );
}

/** @param {Blabel.View} view @param {Blabel.Try} tried */
function whoTried(view, tried) {
  const { game } = view;
  return panel(
    "who",
    turnHeading(game),
    [
      billing(game, game.foreman, "Foreman", "shout"),
      playerButtons(game, game.builders, "Who tried to build?", (builder) =>
        note(view, { ...tried, builder }),
      ),
    ],
    button("Nobody did", { key: "n", kind: "quiet small", onclick: () => endTurn(view) }),
  );
}

/**
 * One tap on any of the sixteen; or two keys, since the digits move from the rows into a row.
 * @param {Blabel.View} view
 * @param {string} builder
 * @param {Blabel.Material | null} chosen
 */
function whatWasBuilt(view, builder, chosen) {
  const rows = MATERIALS.map((material, row) =>
    h(
      ".row",
      { key: material, class: { chosen: chosen === material } },
      button([materialSwatch(material), capital(material)], {
        key: chosen ? null : NUMBER_KEYS[row],
        kind: "quiet",
        onclick: () => note(view, { builder, material }),
      }),
      OBJECTS.map((object, column) => {
        const key = chosen === material ? NUMBER_KEYS[column] : null;
        const onclick = () => note(view, { builder, material, object });
        const cell = [construction({ material, object }), keyCap(key)];
        return h("button.cell", { key: object, ...binding(key), onclick }, cell);
      }),
    ),
  );
  const headings = OBJECTS.map((name) => h("b", capital(name)));
  return panel(
    "what",
    h("span.sentence", "What did ", playerName(builder), " build?"),
    h(".bl-catalogue", h(".row", { "aria-hidden": true }, h("span"), headings), rows),
    button("Back", {
      key: "Escape",
      kind: "quiet",
      onclick: () => note(view, chosen ? { builder } : {}),
    }),
    button("Nothing: a wrong guess", {
      key: "x",
      kind: "danger",
      onclick: () => endTurn(view, { builder }),
    }),
  );
}

/** @param {Blabel.Try} tried */
function whole({ material, object }) {
  return material && object && { material, object };
}

/** @param {Blabel.View} view @param {Partial<Blabel.Try>} tried */
function note(view, tried) {
  return send(view, "note_try", { turn: view.game.turn, ...tried });
}

/** @param {Blabel.View} view @param {object} [details] */
function endTurn(view, details) {
  return send(view, "end_turn", { turn: view.game.turn, ...details });
}

/** @param {Blabel.Site} game */
function forecast({ tokens, turn, turns, pyramid, tower, is_tracked: isTracked }) {
  if (!pyramid) {
    const isNext = tokens.day === 1;
    const when = isNext ? "after this turn" : `in ${counted(tokens.day, "turn")}`;
    return h("span.bl-forecast", { class: { urgent: isNext } }, `Catastrophe ${when}`);
  }
  if (!isTracked) return turn === turns && h("span.bl-forecast.urgent", "Last turn");
  const needed = total(pyramid) - tower.flat().length;
  const spare = turns - turn + 1 - needed;
  const text = spare < 0 ? "Too few turns left to win" : `${needed} more to build`;
  return h("span.bl-forecast", { class: { urgent: spare <= 0 } }, text);
}

/** @param {number[]} widths */
function total(widths) {
  return widths.reduce((sum, width) => sum + width);
}
