// The game's pieces, drawn. Each is one em square, and needs only art.css.
// A material has an outline and a texture of its own, so its colour never has to be seen.

import { h } from "../kit/dom.js";

/** @type {Blabel.Material[]} */
export const MATERIALS = ["wood", "stone", "glass", "gold"];
/** @type {Blabel.Object[]} */
export const OBJECTS = ["door", "stairs", "arch", "column"];
/** @type {Blabel.Catastrophe[]} */
export const CATASTROPHES = ["fire", "flood", "hurricane", "earthquake"];

const DISC = { cx: 50, cy: 50, r: 46 };

const BLOCKS = {
  // Logs, with round ends.
  wood: {
    edge: `M14 2h72a12 12 0 0 1 0 24a12 12 0 0 1 0 24a12 12 0 0 1 0 24a12 12 0 0 1 0 24H14
      a12 12 0 0 1 0-24a12 12 0 0 1 0-24a12 12 0 0 1 0-24a12 12 0 0 1 0-24z`,
    texture: "M14 26h72M14 50h72M14 74h72M11 14h9M80 38h9M11 62h7M82 86h7M74 11h10",
  },
  // Masonry, with battlements.
  stone: {
    edge: "M2 2h22v9h15V2h22v9h15V2h22v96H2z",
    texture: "M2 30h96M2 53h96M2 76h96M13 30v23M87 30v23M19 76v22M81 76v22M50 11v19M50 53v23",
  },
  // A cut pane, with glints.
  glass: {
    edge: "M20 2h60l18 18v60L80 98H20L2 80V20z",
    texture: "M10 34L34 10M10 50l12-12M66 90l24-24M80 60l10-10",
  },
  // A studded plate, with notched corners.
  gold: {
    edge: "M18 2h64q0 16 16 16v64q-16 0-16 16H18q0-16-16-16V18q16 0 16-16z",
    texture: "M11 32v.1M11 50v.1M11 68v.1M89 32v.1M89 50v.1M89 68v.1M32 10v.1M50 10v.1M68 10v.1",
  },
};

/** @type {Record<Blabel.Object, { body: string, lines?: string }>} */
const SHAPES = {
  door: { body: "M29 21h42v67H29z", lines: "M38 30h24v17H38zM62 60v.1" },
  stairs: { body: "M20 86V68h19V48h20V27h21v59z" },
  arch: { body: "M20 87V51a30 30 0 0 1 60 0v36H63V52a13 13 0 0 0-26 0v35z", lines: "M50 22v16" },
  column: {
    body: "M29 20h42v12h-9v44h9v12H29V76h9V32h-9z",
    lines: "M38 32h24M38 76h24M50 41v26",
  },
};

const OMENS = {
  fire: [
    [
      "path.main",
      `M52 4c4 20 34 32 34 60 0 20-16 32-36 32S14 84 14 64c0-12 6-21 13-28
        2 7 5 11 9 13C34 30 41 14 52 4z`,
    ],
    ["path.light", "M52 50c3 11 16 17 16 30 0 10-8 16-18 16s-18-6-18-16c0-12 14-17 20-30z"],
  ],
  flood: [
    [
      "path.main",
      `M6 90C6 48 24 12 58 12c18 0 30 11 30 26-6-6-13-8-19-6-9 3-13 11-11 21
        3 12 18 20 36 16v21z`,
    ],
    ["path.light", "M6 92V76q11 9 22 0 11 9 22 0 11 9 22 0 11 9 22 0v16z"],
    ["path.line", "M28 52q4-18 20-25"],
  ],
  hurricane: [
    ["path.main", "M8 20c2 24 26 34 32 50 3 9 0 17-4 25 20-6 30-17 32-31 3-16 22-22 24-44z"],
    ["path.light", "M8 20a42 13 0 0 1 84 0a42 13 0 0 1-84 0z"],
    ["path.line", "M26 47q22 8 44-2M40 65q12 3 22-2M36 20q14-6 28 0"],
  ],
  earthquake: [
    ["path.main", "M4 42l42-8-8 20 10 10-12 14 6 16H10zM60 36l36 10-6 48H56l-4-15 13-15-10-11z"],
    ["path.light", "M4 42l42-8-5 13-35 7zM60 36l36 10-1 12-39-10z"],
    ["path.line", "M30 20l-8-11M52 20V5M73 22l9-11"],
  ],
};

/**
 * Such as "wooden door".
 * @param {Blabel.Construction} built
 */
export function constructionName({ material, object }) {
  return `${material === "wood" ? "wooden" : material} ${object}`;
}

/** @param {Blabel.Construction} built */
export function construction(built) {
  return picture(constructionName(built), block(built.material), shape(built.object));
}

/** @param {Blabel.Material} material */
export function materialSwatch(material) {
  return picture(null, block(material));
}

/** @param {Blabel.Object} object */
export function objectIcon(object) {
  return picture(null, shape(object));
}

/** @param {Blabel.Catastrophe} name */
export function catastropheIcon(name) {
  return picture(null, catastropheShape(name));
}

/**
 * The same, 100 units square, for use inside another drawing.
 * @param {Blabel.Catastrophe} name
 */
export function catastropheShape(name) {
  return h(
    "g",
    { class: `bl-${name}` },
    OMENS[name].map(([part, d]) => h(part, { d })),
  );
}

/** @param {boolean} isDay */
export function turnToken(isDay) {
  const rays = "M50 18v7M50 75v7M18 50h7M75 50h7M27 27l5 5M68 68l5 5M27 73l5-5M68 32l5-5";
  const face = isDay
    ? [h("circle.light", { cx: 50, cy: 50, r: 16 }), h("path.line", { d: rays })]
    : h("path.light", { d: "M52 22a29 29 0 1 0 26 36A23 23 0 0 1 52 22z" });
  const disc = h("circle.main", DISC);
  return picture(null, h("g", { class: isDay ? "bl-day" : "bl-night" }, disc, face));
}

/**
 * A hammer while its builder is available, and a bar when not.
 * @param {boolean} isAvailable
 */
export function builderToken(isAvailable) {
  const face = isAvailable
    ? h("path.light", { d: "M44 42h12v40H44zM27 22h46v21H27z", transform: "rotate(35 50 50)" })
    : h("path.light", { d: "M26 42h48v16H26z" });
  const side = isAvailable ? "available" : "unavailable";
  return picture(side, h("g", { class: `bl-${side}` }, h("circle.main", DISC), face));
}

export function hardHat() {
  return picture(
    null,
    h(
      "g.bl-hat",
      h("path.main", { d: "M16 66a34 36 0 0 1 68 0z" }),
      h("path.light", { d: "M42 66V26h16v40zM6 66h88v12H6z" }),
    ),
  );
}

export function spyglass() {
  return picture(
    null,
    h(
      "g.bl-spyglass",
      { transform: "rotate(-25 50 50)" },
      h("path.light", { d: "M4 41h24v18H4z" }),
      h("path.main", { d: "M26 36h34v28H26z" }),
      h("path.light", { d: "M58 29h36v42H58z" }),
    ),
  );
}

/** @param {Blabel.Material} material */
function block(material) {
  const { edge, texture } = BLOCKS[material];
  return h(
    "g",
    { class: `bl-${material}` },
    h("path.main", { d: edge }),
    h("path.texture", { d: texture }),
    h("path.line", { d: edge }),
  );
}

/** @param {Blabel.Object} object */
function shape(object) {
  const { body, lines } = SHAPES[object];
  return h("g.bl-object", h("path.light", { d: body }), lines && h("path.line", { d: lines }));
}

/**
 * With no `label` it is decoration, and the text beside it says what it is.
 * @param {string | null} label
 * @param {Kit.Child[]} parts
 */
function picture(label, ...parts) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h("svg.bl-art", { viewBox: "0 0 100 100", ...meaning }, parts);
}
