// The card in the middle of the table.

import { afterPaint, h } from "../kit/dom.js";
import { toast } from "../kit/messages.js";
import { request } from "../kit/page.js";

/**
 * @param {{ back?: string | false, key?: string | number }} look `back` is what a face-down card
 *   shows.
 * @param {Kit.Child[]} face
 */
export function card({ back, key }, ...face) {
  const cover = back && h(".back", h("span.display.pop", { key: back }, back));
  return h(".card-place", h(".card.bright", { key }, face, cover));
}

/** @param {string} key @param {string} alt @param {Kit.Props} [props] */
export function picture(key, alt, props) {
  const src = `/picture/${encodeURIComponent(key)}`;
  return h("img", { key, src, alt, draggable: "false", ...props });
}

/**
 * The picture is loaded and drawn under the card's back, so that the flip has nothing to wait for.
 * @param {Blurble.RaceView} race
 * @param {string | false} back
 */
export function raceCard(race, back) {
  const onerror = () => toast("That picture cannot be shown. Skip it with S.", { kind: "bad" });
  return card(
    { key: race.number, back },
    picture(race.picture, back ? "" : "The card", { decoding: "sync", onerror }),
    !back && h("span", { onmount: (mark) => reportPaint(mark.previousSibling, race.number) }),
  );
}

/**
 * The race's clock starts when the racers can see the picture. A hidden tab paints nothing.
 * @param {Node | null} image
 * @param {number} race
 */
async function reportPaint(image, race) {
  if (image instanceof HTMLImageElement && !image.complete) await image.decode().catch(() => {});
  afterPaint(() => request("blurble.painted", { race }));
}
