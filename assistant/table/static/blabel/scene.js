// The building site: a sky that follows the turn tokens, the tokens themselves, and the tower.

import { h } from "../kit/dom.js";
import { turnToken } from "./art.js";
import { upTo } from "./parts.js";
import { tower } from "./tower.js";
import { weather } from "./weather.js";

const TOKENS = 4;
const STARS = `M60 150v.1M150 205v.1M235 110v.1M330 60v.1M372 165v.1M470 45v.1M575 135v.1
  M545 250v.1M40 275v.1M290 215v.1M420 105v.1M130 300v.1`;
const CLOUD = "M18 40a18 18 0 0 1 2-36 26 26 0 0 1 48-8 20 20 0 0 1 30 12 16 16 0 0 1 0 32z";
const FAR_HILLS = "M-300 470q200-110 380-50 90-50 190 10 130-70 230-20 200-60 400 60v120H-300z";
const TOWN = `M8 500v-52h26v-16h22v68zM62 500v-34a17 17 0 0 1 34 0v34zM508 500v-40h24v-30l11-16
  11 16v70zM560 500v-46h36v46z`;
const PALM = {
  trunk: "M-8 4q-2-50 12-92h9Q4-44 8 4z",
  fronds: `M8-88q-34-8-48 22 4-40 40-32-14-18-36-12 28-20 45 8 14-30 42-14-20-2-32 16 36-8 42 30
    -18-26-53-18z`,
};

// For a tower that is not tracked: a picture of the idea, which claims nothing about the cards.
const LEGEND = {
  walls: `M130 506l14-88 312-22 14 110zM172 416l12-80 232-22 12 84zM212 333l10-72 156-20 10 76z
    M250 257l8-62h30v-20h26v22h28l8 48z`,
  arches: [
    ...[170, 222, 274, 326, 378, 424].map((x, step) => [x, 486 - step, 44]),
    ...[214, 264, 314, 364].map((x, step) => [x, 398 - 4 * step, 36]),
    ...[246, 288, 330].map((x, step) => [x, 316 - 4 * step, 28]),
    [290, 240, 16],
  ],
  crane: "M372 241V130M330 150l130-34M372 130l88-14M445 120v52M433 172h24v20h-24z",
  banners: "M293 175v-40l30 9-30 11M150 417v-44l-28 9 28 11",
};

/**
 * `onplace(place)`, if given, offers the legal places on the tower.
 * @param {Blabel.Site} game
 * @param {Blabel.OnPlace | null} onplace
 */
export function scene(game, onplace) {
  const { now } = game;
  const catastrophe = "card" in now ? now.card.catastrophe : null;
  const { day, night } = game.tokens;
  return h(
    "section.bl-scene",
    { "aria-label": "The building site", "data-sky": sky(game), "data-catastrophe": catastrophe },
    backdrop(now.phase === "building" ? night / (day + night) : 0, !game.is_tracked),
    game.is_tracked && tower(game, onplace),
    catastrophe && weather(catastrophe),
    now.phase !== "over" && tokens(game.tokens),
  );
}

/** The picture on the game's box. */
export function legendaryTower() {
  return h("svg.bl-legend", { viewBox: "110 105 380 410" }, legend());
}

/** @param {Blabel.Site} game */
function sky({ now, tokens: { day, night } }) {
  if (now.phase === "over") return now.outcome === "lost" ? "night" : "morning";
  if (now.phase !== "building") return "storm";
  if (night === 0) return "morning";
  if (night === day) return "sunset";
  return night < day ? "afternoon" : "night";
}

/**
 * `lateness` runs from 0, when every token shows day, towards 1.
 * @param {number} lateness
 * @param {boolean} hasLegend
 */
function backdrop(lateness, hasLegend) {
  /** @param {number} x @param {number} y @param {number} size */
  const cloud = (x, y, size) =>
    h("g", { transform: `translate(${x} ${y}) scale(${size})` }, h("path.cloud", { d: CLOUD }));
  return h(
    "svg.backdrop",
    { viewBox: "0 0 600 560", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true },
    h("ellipse.haze", { cx: 300, cy: 560, rx: 620, ry: 370 }),
    h("ellipse.glow", { cx: 300, cy: 560, rx: 520, ry: 230 }),
    h("path.stars", { d: STARS }),
    h("circle.sun", { cx: 535, cy: 66, r: 40, style: { "--lateness": lateness } }),
    h("path.moon", { d: "M532 26a40 40 0 1 0 38 50 32 32 0 0 1-38-50z" }),
    h("g.clouds", cloud(55, 185, 0.9), cloud(395, 235, 0.8), cloud(330, 60, 0.65)),
    h("g.thunder", cloud(-40, 110, 2), cloud(400, 70, 2.3), cloud(210, 30, 1.7)),
    h("path.bolt", { d: "M535 195l-30 62h26l-20 58 58-76h-28l24-44z" }),
    h("path.hills", { d: FAR_HILLS }),
    h("path.town", { d: TOWN }),
    palm("translate(78 506)"),
    palm("translate(548 506) scale(-0.8 0.8)"),
    hasLegend && legend(),
  );
}

/** @param {string} transform */
function palm(transform) {
  return h("g.palm", { transform }, h("path", { d: PALM.trunk }), h("path", { d: PALM.fronds }));
}

function legend() {
  /** @param {number[]} spot */
  const arch = ([x, y, height]) => `M${x} ${y}v${-height}a11 11 0 0 1 22 0v${height}z`;
  return h(
    "g.bl-legendary",
    h("path.crane", { d: LEGEND.crane }),
    h("path.banners", { d: LEGEND.banners }),
    h("path.walls", { d: LEGEND.walls }),
    h("path.arches", { d: LEGEND.arches.map(arch).join("") }),
  );
}

/** @param {Blabel.TurnTokens} tokens */
function tokens({ day, night }) {
  /** @param {number} index */
  const token = (index) => {
    if (index >= day + night) return h("span.gone", { key: `gone ${index}` });
    const isDay = index >= night;
    return h("span.token", { key: `${index} ${isDay}` }, turnToken(isDay));
  };
  return h(
    ".tokens",
    { role: "img", "aria-label": `Turn tokens: ${day} day, ${night} night` },
    upTo(TOKENS).map(token),
  );
}
