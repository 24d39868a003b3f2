// What each catastrophe looks like on the building site. None of it hides the tower.

import { h } from "../kit/dom.js";
import { catastropheShape } from "./art.js";

/** @param {number} level */
const waves = (level) => `M-120 ${level}${"q30 22 60 0".repeat(14)}V600H-120z`;
const CRACKS = `M70 560l18-16-14-14 22-24 6 22 14 12-12 20zM292 560l-12-18 16-14-6-22 26 24-12 14
  8 16zM500 560l-16-14 10-16-20-24 36 20-2 18 20 16z`;
const ROCKS = `M40 470l16-10 14 10-6 16H46zM92 420l12-6 9 9-5 11-13-2zM528 440l18-8 13 13-8 16-19-3z
  M490 385l11-5 8 8-5 10-12-2zM565 490l12-6 10 9-5 12h-14z`;
const GUSTS = `M20 200h120a22 22 0 1 0-22-22M60 235h130M400 250h130a20 20 0 1 0-20-20M440 285h120`;

const WEATHER = {
  fire: () => [
    flames([
      [-25, 400, 130],
      [495, 385, 145],
    ]),
    flames([70, 135, 200, 265, 330, 395, 455].map((x, index) => [x, 492 + (index % 2) * 12, 76])),
  ],
  flood: () => [h("path.wave.far", { d: waves(455) }), h("path.wave", { d: waves(492) })],
  hurricane: () => [
    h("path.gusts", { d: GUSTS }),
    h("g.swaying", placed("hurricane", [20, 385, 135]), placed("hurricane", [440, 350, 170])),
  ],
  earthquake: () => [h("path.cracks", { d: CRACKS }), h("path.rocks", { d: ROCKS })],
};

/** @param {Blabel.Catastrophe} catastrophe */
export function weather(catastrophe) {
  return h(
    "svg.bl-weather",
    {
      key: catastrophe,
      viewBox: "0 0 600 560",
      preserveAspectRatio: "xMidYMax slice",
      "aria-hidden": true,
    },
    WEATHER[catastrophe](),
  );
}

/** @param {number[][]} spots */
function flames(spots) {
  return h(
    "g.swaying",
    spots.map((spot) => placed("fire", spot)),
  );
}

/** @param {Blabel.Catastrophe} catastrophe @param {number[]} spot */
function placed(catastrophe, [x, y, size]) {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return h("g.bl-art", { transform }, catastropheShape(catastrophe));
}
