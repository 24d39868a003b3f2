// The catastrophe cards: reading them, and correcting them from the real ones.

import { button, choice, toggle } from "../kit/controls.js";
import { cancelDialog, closeDialog, confirm, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { NUMBER_KEYS } from "../kit/keys.js";
import { catastropheIcon, MATERIALS, materialSwatch, objectIcon, OBJECTS } from "./art.js";
import { capital, ORDINALS, send } from "./parts.js";

const MOST_DAMAGE = 10;
/** @type {Blabel.Side[]} */
const SIDES = ["bottom", "top"];

/** @param {boolean} isHouse */
export function houseMark(isHouse) {
  return isHouse && h("sup.bl-house", { role: "img", "aria-label": "house value" }, "✱");
}

export function houseNote() {
  return h("span.bl-house-note", h("span.bl-house", "✱"), " House value, not a printed one");
}

/** @param {Blabel.View} view */
export function hasHouseValues(view) {
  return view.game.box.cards.some((card) => card.house_values.length > 0);
}

/**
 * What a card says. `number` picks out the damage of one catastrophe of the game.
 * @param {Blabel.CatastropheCard} card
 * @param {number} [number]
 */
export function cardFace(card, number) {
  /** @param {Blabel.Figure} figure */
  const mark = (figure) => houseMark(card.house_values.includes(figure));
  /** @param {number} damage @param {number} index */
  const figure = (damage, index) =>
    h("b", { "aria-current": index + 1 === number }, damage, mark(ORDINALS[index]));
  /** @param {Kit.Child} picture @param {string} name */
  const piece = (picture, name) => h("span.piece", picture, name);
  /** @param {Kit.Child} term @param {Kit.Child[]} details */
  const fact = (term, ...details) => h("div", h("dt.legend", term), h("dd", details));
  return h(
    `dl.bl-card.bright.bl-${card.catastrophe}`,
    fact("Damage", h("span.figures.display", card.damage.map(figure))),
    fact("Starts at", card.side === "top" ? "↓ the top" : "↑ the bottom"),
    fact(
      ["Destroys", mark("destroys")],
      card.destroys.map((material) => piece(materialSwatch(material), material)),
    ),
    fact(["Protected by", mark("protector")], piece(objectIcon(card.protector), card.protector)),
  );
}

export function openCards() {
  /** @param {Blabel.View} view @param {Blabel.CatastropheCard} card @param {number} index */
  const column = (view, card, index) =>
    h(
      "section.stack",
      h("h3", catastropheIcon(card.catastrophe), capital(card.catastrophe)),
      cardFace(card),
      button("Correct", {
        key: NUMBER_KEYS[index],
        aside: `the ${card.catastrophe}`,
        onclick: () => editCard(view, card, openCards),
      }),
    );
  /** @param {Blabel.View} view */
  const draw = (view) =>
    view.game && [
      h(
        ".bl-cards",
        view.game.box.cards.map((card, index) => column(view, card, index)),
      ),
      hasHouseValues(view)
        ? h(
            "p",
            houseMark(true),
            " A house value, where the rulebook gives none. Copy yours in once.",
          )
        : h("p", "These are the figures from your own cards."),
    ];
  openDialog("Catastrophe cards", draw, { kind: "wide" });
}

/**
 * Saving vouches for the whole card, changed or not. `then` follows a save, a reset or a cancel.
 * @param {Blabel.View} view
 * @param {Blabel.CatastropheCard} card
 * @param {() => void} [then]
 */
export function editCard(view, card, then = closeDialog) {
  const { catastrophe } = card;
  const draft = {
    side: card.side,
    protector: card.protector,
    destroys: new Set(card.destroys),
    damage: [...card.damage],
  };
  /** @param {Promise<Kit.Answer>} answer */
  const finish = async (answer) => {
    if ((await answer).ok) then();
  };
  /** @param {Event} event */
  const save = (event) => {
    event.preventDefault();
    finish(send(view, "correct_card", { catastrophe, ...draft, destroys: [...draft.destroys] }));
  };
  const reset = () =>
    confirm(
      `Forget your ${catastrophe} card?`,
      "The figures that you entered are erased.",
      "Erase them",
      () => finish(send(view, "reset_card", { catastrophe })),
      open,
    );
  /** @param {Blabel.Figure} figure */
  const mark = (figure) => houseMark(card.house_values.includes(figure));

  /** @param {Blabel.Figure} ordinal @param {number} index */
  const damageInput = (ordinal, index) =>
    h(
      "label",
      h("span", capital(ordinal), mark(ordinal)),
      h("input.text", {
        type: "number",
        min: 0,
        max: MOST_DAMAGE,
        required: true,
        onmount: (input) => Object.assign(input, { valueAsNumber: draft.damage[index] }),
        oninput: ({ target }) => (draft.damage[index] = target.valueAsNumber),
      }),
    );
  /** @param {Blabel.Material} material */
  const materialToggle = (material) =>
    toggle([materialSwatch(material), capital(material)], draft.destroys.has(material), (isOn) =>
      isOn ? draft.destroys.add(material) : draft.destroys.delete(material),
    );
  const objects = OBJECTS.map((value) => ({ value, label: [objectIcon(value), capital(value)] }));
  const sides = SIDES.map((value) => ({ value, label: `The ${value}` }));

  const draw = () =>
    h(
      "form.bl-card-form.stack",
      { onsubmit: save },
      h("fieldset.choice", h("legend", "Damage"), h(".damage", ORDINALS.map(damageInput))),
      h(
        "fieldset.choice",
        { key: "destroys" },
        h("legend", "Destroys", mark("destroys")),
        h(".options", MATERIALS.map(materialToggle)),
      ),
      choice("Protected by", objects, draft.protector, (value) => (draft.protector = value)),
      choice("Starts at", sides, draft.side, (value) => (draft.side = value)),
      h(
        ".actions",
        button("Forget my card", { kind: "quiet", onclick: reset }),
        button("Cancel", { onclick: cancelDialog }),
        button("This is my card", { key: "Enter", kind: "primary", type: "submit" }),
      ),
    );
  function open() {
    const options = { kind: "bl-middling", oncancel: then };
    openDialog(`What does your ${catastrophe} card say?`, draw, options);
  }
  open();
}
