// What a player holds, drawn the same way on a phone, in a private look and on paper.
//
// A secret has no colour, picture or place of its own: it is in small print.

import { constructionName, MATERIALS, materialSwatch, objectIcon, OBJECTS } from "../blabel/art.js";
import { h } from "../kit/dom.js";

/**
 * Both pages, side by side. Given `onpick(part, meaning)`, each word is a button.
 * `marked` is for a try to build, which anyone may watch, and never for the foreman's card.
 * @param {Blabel.Dictionary} words
 * @param {Boxless.Marked | null} [marked]
 * @param {Boxless.OnPick} [onpick]
 */
export function dictionary(words, marked, onpick) {
  return h(
    ".nb-dictionary",
    page(words, "material", marked, onpick),
    page(words, "object", marked, onpick),
    answer(words, "yes"),
    answer(words, "no"),
  );
}

/**
 * @param {Blabel.Dictionary} words
 * @param {Boxless.Part} part
 * @param {Boxless.Marked | null} [marked]
 * @param {Boxless.OnPick} [onpick]
 */
export function page(words, part, marked, onpick) {
  /**
   * @param {Blabel.Material | Blabel.Object} meaning
   * @param {Kit.Child} icon
   * @param {string} text
   */
  const entry = (meaning, icon, text) => {
    const isMarked = marked?.[part] === meaning;
    const asButton = onpick && { "aria-pressed": isMarked, onclick: () => onpick(part, meaning) };
    return h(
      `${onpick ? "button" : "p"}.entry`,
      { key: meaning, class: { marked: isMarked }, ...asButton },
      icon,
      h("span", word(text), h("small", meaning)),
    );
  };
  const entries =
    part === "material"
      ? MATERIALS.map((each) => entry(each, materialSwatch(each), words.materials[each]))
      : OBJECTS.map((each) => entry(each, objectIcon(each), words.objects[each]));
  return h(".page", { key: part, role: "group", "aria-label": `${part}s` }, entries);
}

/** @param {Blabel.Dictionary} words @param {"yes" | "no"} meaning */
export function answer(words, meaning) {
  return h(`p.answer.${meaning}`, { key: meaning }, h("small", meaning), word(words[meaning]));
}

/**
 * A card in a player's own words. Given a wrong `guess`, each word has its yes or no.
 * @param {Blabel.Dictionary} words
 * @param {Blabel.Construction} card
 * @param {Blabel.Construction | null} [guess]
 */
export function phrase(words, card, guess) {
  /** @param {Boxless.Part} part @param {string} text */
  const half = (part, text) => {
    const verdict = guess && (guess[part] === card[part] ? "yes" : "no");
    return h(
      "span.half",
      word(text),
      h("small", card[part]),
      verdict && h("span.verdict", word(words[verdict]), h("small", verdict)),
    );
  };
  return h(
    "p.nb-phrase",
    half("material", words.materials[card.material]),
    half("object", words.objects[card.object]),
  );
}

/**
 * Given `onpick(index)`, each card is a button.
 * @param {Blabel.Construction[]} cards
 * @param {number | null} [picked]
 * @param {(index: number) => unknown} [onpick]
 */
export function hand(cards, picked, onpick) {
  /** @param {Blabel.Construction} built @param {number} index */
  const card = (built, index) => {
    const asButton = onpick && { "aria-pressed": index === picked, onclick: () => onpick(index) };
    return h(
      `${onpick ? "button" : "span"}.card`,
      {
        key: `${index} ${built.material} ${built.object}`,
        class: { marked: index === picked },
        ...asButton,
      },
      h("span", constructionName(built)),
    );
  };
  return h(".nb-hand", { role: "group", "aria-label": "Your cards" }, cards.map(card));
}

/**
 * What only the lookout knows.
 * @param {Blabel.Catastrophe} catastrophe
 */
export function coming(catastrophe) {
  return h("p.nb-coming", "Coming: ", h("b", catastrophe));
}

/**
 * A browser must not offer to translate it.
 * @param {string} text
 */
export function word(text) {
  return h("b.nb-word", { translate: "no", style: { "--letters": text.length } }, text);
}
