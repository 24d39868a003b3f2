// Trying to build at the laptop, for a builder with no phone. The table may watch.

import { constructionName, MATERIALS, materialSwatch, objectIcon, OBJECTS } from "../blabel/art.js";
import { capital } from "../blabel/parts.js";
import { button } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { playerTag } from "../kit/players.js";
import { isOnPhone, isSameMoment, move, seatKey } from "./moves.js";

// Two rows of the keyboard, as the two rows lie on screen.
const MATERIAL_KEYS = [..."qwer"];
const OBJECT_KEYS = [..."asdf"];

/** @param {Boxless.View} view */
export function openTry(view) {
  const { builders, players } = view.game;
  const likely = builders.filter((builder) => !isOnPhone(view, builder));
  /** @type {{ builder?: string } & Boxless.Marked} */
  const entry = { builder: [likely, builders].find((each) => each.length === 1)?.[0] };

  /**
   * @param {"builder" | Boxless.Part} part
   * @param {string} value
   * @param {Kit.Child} label
   * @param {string} key
   */
  const option = (part, value, label, key) =>
    button(label, {
      key,
      "aria-pressed": entry[part] === value,
      onclick: () => Object.assign(entry, { [part]: value }),
    });
  /** @param {string} legend @param {Kit.Child} buttons */
  const row = (legend, buttons) =>
    h("fieldset.choice", { key: legend }, h("legend", legend), h(".nb-row", buttons));
  /**
   * @template {string} Name
   * @param {Boxless.Part} part
   * @param {Name[]} names
   * @param {(name: Name) => Kit.Child} icon
   * @param {string[]} keys
   */
  const pieces = (part, names, icon, keys) =>
    names.map((name, index) => option(part, name, [icon(name), capital(name)], keys[index]));
  /** @param {string} player */
  const who = (player) =>
    option("builder", player, playerTag(players.indexOf(player), player), seatKey(view, player));

  /** @param {Boxless.View} later */
  function draw(later) {
    const { builder, material, object } = entry;
    const guess = material && object && { material, object };
    return (
      isSameMoment(view, later) && [
        row("Builder", builders.map(who)),
        row("Material", pieces("material", MATERIALS, materialSwatch, MATERIAL_KEYS)),
        row("Object", pieces("object", OBJECTS, objectIcon, OBJECT_KEYS)),
        h(
          ".actions",
          button(guess ? `Build the ${constructionName(guess)}` : "Build", {
            key: "Enter",
            kind: "primary big",
            disabled: !(builder && guess),
            onclick: () => builder && guess && move(view, "build", { builder, guess }),
          }),
        ),
      ]
    );
  }
  openDialog("Try to build", draw, { kind: "wide" });
}
