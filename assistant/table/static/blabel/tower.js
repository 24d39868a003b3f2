// The tower: as it stands, with room to build, or part of the way through a catastrophe.

import { h } from "../kit/dom.js";
import { construction } from "./art.js";
import { upTo } from "./parts.js";

/**
 * `onplace(place)`, if given, puts a button on every legal place.
 * @param {Blabel.Site} game
 * @param {Blabel.OnPlace | null} onplace
 */
export function tower(game, onplace) {
  const { floors, fates } = standing(game);
  const widths = game.pyramid ?? floors.map((floor) => floor.length);
  const places = onplace && game.now.phase === "building" ? game.now.places : [];
  const rows = Math.max(game.floors_to_win, floors.length + (onplace ? 1 : 0));
  const columns = (widths[0] ?? 0) + (onplace ? 2 : 0);
  /**
   * In blocks: across from the middle of the site, and up from the ground.
   * @param {number} floor
   * @param {number} position
   */
  const at = (floor, position) => ({
    "--across": position - ((widths[floor - 1] ?? 1) + 1) / 2,
    "--up": floor - 1,
  });

  /** @param {Blabel.Construction[]} constructions @param {number} index */
  const drawFloor = (constructions, index) =>
    named(constructions).map(({ key, built }, spot) =>
      h(
        ".block",
        {
          key: `${index} ${key}`,
          style: at(index + 1, spot + 1),
          "data-fate": fates.get(`${index + 1} ${spot + 1}`),
        },
        h("span.unseen", `Floor ${index + 1}: `),
        construction(built),
      ),
    );
  /** @param {Blabel.Place} place */
  const drawPlace = (place) => {
    const isEnd = place.position > (widths[place.floor - 1] ?? 0);
    const label = `Floor ${place.floor}, ${isEnd ? "right end" : `position ${place.position}`}`;
    return h("button.place", {
      key: label,
      class: isEnd ? "end" : "between",
      style: at(place.floor, place.position - (isEnd ? 0 : 0.5)),
      "aria-label": label,
      onclick: () => onplace?.(place),
    });
  };

  return h(
    ".bl-tower",
    { role: "group", "aria-label": "The tower", style: { "--rows": rows, "--columns": columns } },
    game.pyramid ? plan(game.pyramid, floors, at) : storeys(rows, game.floors_to_win),
    floors.map(drawFloor),
    places.map(drawPlace),
  );
}

/**
 * Until a catastrophe's last step, the old tower is shown, with what has gone marked.
 * @param {Blabel.Site} game
 */
function standing({ tower, now }) {
  /** @type {Map<string, string>} */
  const fates = new Map();
  if (now.phase !== "damage" || !now.sum || now.step === now.steps.length - 1)
    return { floors: tower, fates };
  now.steps.slice(0, now.step + 1).forEach(({ loss }, index) => {
    if (!loss) return;
    const going = loss.is_collapse ? "collapsing" : "destroyed";
    fates.set(`${loss.place.floor} ${loss.place.position}`, index === now.step ? going : "gone");
  });
  return { floors: now.sum.tower_before, fates };
}

/**
 * Keys that stay with a construction when its neighbours come and go, so that it slides.
 * @param {Blabel.Construction[]} constructions
 */
function named(constructions) {
  const kinds = constructions.map(({ material, object }) => `${material} ${object}`);
  return constructions.map((built, spot) => {
    const twinsBefore = kinds.slice(0, spot).filter((kind) => kind === kinds[spot]).length;
    return { key: `${kinds[spot]} ${twinsBefore}`, built };
  });
}

/**
 * The basic game's six places, numbered, while they are empty.
 * @param {number[]} pyramid
 * @param {Blabel.Construction[][]} floors
 * @param {(floor: number, position: number) => Record<string, number>} at
 */
function plan(pyramid, floors, at) {
  const places = pyramid.flatMap((width, index) =>
    Array.from({ length: width }, (_, spot) => [index + 1, spot + 1]),
  );
  return places.map(
    ([floor, position], order) =>
      order >= floors.flat().length &&
      h(".planned", { key: order, style: at(floor, position), "data-order": order + 1 }),
  );
}

/** @param {number} rows @param {number} goal */
function storeys(rows, goal) {
  /** @param {number} up */
  const number = (up) =>
    h(".storey", { key: up, style: { "--up": up }, "aria-hidden": true }, h("b", up + 1));
  return [
    upTo(rows).map(number),
    h(".goal", { style: { "--up": goal } }, h("span.badge", `${goal} floors to win`)),
  ];
}
