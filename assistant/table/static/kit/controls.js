// Buttons and form controls.

import { h } from "./dom.js";
import { binding, keyCap } from "./keys.js";
import { redraw } from "./redraw.js";

/**
 * `button("Undo", { key: "u", onclick })`. `kind` is any of "primary", "big", "small", "minor",
 * "quiet" and "danger", with spaces between. A screen reader reads `aside` after the label, so that
 * what is seen is still part of the name. Other properties go to the element.
 * @param {Kit.Child} label
 * @param {Kit.ButtonProps} [props]
 */
export function button(label, { key, kind = "", aside, onclick, ...props } = {}) {
  const classes = ["button", ...kind.split(" ").filter(Boolean)].join(".");
  return h(
    `button.${classes}`,
    { type: "button", key, onclick: onclick && thenRedraw(onclick), ...binding(key), ...props },
    h("span.label", label),
    aside && h("span.unseen", ` ${aside}`),
    keyCap(key),
  );
}

/**
 * A button that shows something for as long as it, or its key, is held.
 * @param {Kit.Child} label
 * @param {Kit.ButtonProps & { onhold: () => unknown, onrelease: () => unknown }} props
 */
export function holdButton(label, { onhold, onrelease, ...props }) {
  const press = thenRedraw(onhold);
  const release = thenRedraw(onrelease);
  /** @param {KeyboardEvent} event */
  const isPress = (event) => event.key === "Enter" || event.key === " ";
  return button(label, {
    ...props,
    "data-hold": true,
    onpointerdown: press,
    onpointerup: release,
    onpointerleave: (event) => event.buttons && release(event),
    onpointercancel: release,
    onkeydown: (event) => isPress(event) && !event.repeat && press(event),
    onkeyup: (event) => isPress(event) && release(event),
    onblur: release,
  });
}

/**
 * One of several.
 * @template Value
 * @param {string} legend
 * @param {Kit.Option<Value>[]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onchange
 */
export function choice(legend, options, chosen, onchange) {
  return h(
    "fieldset.choice",
    { key: legend },
    h("legend", legend),
    h(
      ".options",
      options.map(({ value, label, hint }) =>
        option(label, hint, {
          type: "radio",
          name: legend,
          checked: value === chosen,
          onchange: thenRedraw(() => onchange(value)),
        }),
      ),
    ),
  );
}

/**
 * Like `choice`, where there is no room to show every option. Values are strings.
 * @param {string} label
 * @param {Kit.Option<string>[]} options
 * @param {string | Kit.Nothing} chosen
 * @param {(value: string) => unknown} onchange
 */
export function dropdown(label, options, chosen, onchange) {
  return h(
    "select",
    {
      "aria-label": label,
      value: chosen,
      onchange: thenRedraw((event) => onchange(event.target.value)),
    },
    options.map(({ value, label }) => h("option", { value }, label)),
  );
}

/**
 * On or off. `onchange` gets the new state.
 * @param {Kit.Child} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} onchange
 * @param {Kit.Child} [hint]
 */
export function toggle(label, isOn, onchange, hint) {
  return option(label, hint, {
    type: "checkbox",
    checked: isOn,
    onchange: thenRedraw((event) => onchange(event.target.checked)),
  });
}

/**
 * One line of text and its button. `onsubmit(text)` may resolve to `{ ok: false }` to keep the
 * text. While it is empty, Enter, digits and arrows go to the page's buttons.
 * @param {string} label
 * @param {Kit.Props & { submit?: string, onsubmit: (text: string) => unknown }} props
 */
export function textForm(label, { submit = "OK", onsubmit, ...props }) {
  /** @param {SubmitEvent} event */
  async function send(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
    const text = input.value.trim();
    if (!text) return input.focus();
    // Cleared at once, so that a quick typist's next word is not wiped when the answer comes.
    input.value = "";
    const answer = await onsubmit(text);
    if (Object(answer).ok === false && !input.value) {
      input.value = text;
      input.select();
    }
    redraw();
  }
  return h(
    "form.text-form",
    { key: label, onsubmit: send },
    h("input.text", {
      name: "text",
      "aria-label": label,
      placeholder: label,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      maxlength: 60,
      ...props,
    }),
    button(submit, { type: "submit" }),
  );
}

/**
 * A bar, `fraction` full.
 * @param {string} label
 * @param {number} fraction
 */
export function meter(label, fraction) {
  const percent = Math.round(100 * Math.min(1, Math.max(0, fraction)));
  return h(".meter", {
    role: "progressbar",
    "aria-label": label,
    "aria-valuenow": percent,
    style: { "--full": `${percent}%` },
  });
}

/** @param {Kit.Child} label @param {Kit.Child} hint @param {Kit.Props} input */
function option(label, hint, input) {
  return h("label.option", h("input", input), h("span", h("b", label), hint && h("small", hint)));
}

/** @template E @param {(event: E) => unknown} handler @returns {(event: E) => void} */
function thenRedraw(handler) {
  return (event) => {
    redraw();
    Promise.resolve(handler(event)).then(redraw);
  };
}
