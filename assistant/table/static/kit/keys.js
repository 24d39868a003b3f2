// The keyboard. The page itself is the key map: a key presses the control that wears its cap,
// so every key that works can be seen, and none can outlive its button.
// While a screen has a text field, letters are for the field, wherever the focus is.

import { h } from "./dom.js";
import { isSeen, pressScope, wasBroughtBy } from "./seen.js";

/** @type {Record<string, string>} */
const CAPS = {
  " ": "Space",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  Backspace: "⌫",
  Escape: "Esc",
};

const LETTER = /^\p{L}$/u;
const TEXT_FIELD = ".text:enabled:not([type=number], [inert] *)";
const TYPING_PAUSE_MS = 900; // Longer than a slow typist leaves between two letters.

let lastTypedAt = -Infinity;
/** The key that last pressed a control, until another goes down. */
let shortcut = "";

/** One key for each of twelve seats or choices, along the top row. */
export const NUMBER_KEYS = [..."1234567890-="];

/**
 * The attributes that bind a control to a key, named as in `KeyboardEvent.key`.
 * @param {string | Kit.Nothing} key
 */
export function binding(key) {
  if (!key) return {};
  return { "data-key": key.toLowerCase(), "aria-keyshortcuts": key === " " ? "Space" : key };
}

/** @param {string | Kit.Nothing} key */
export function keyCap(key) {
  if (!key) return null;
  const text = CAPS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return h("kbd", { "aria-hidden": true, class: { letter: LETTER.test(key) } }, text);
}

export function listenForKeys() {
  document.addEventListener("keydown", onKeyDown);
  // A clicked button must not keep the focus, or the next Enter would press it again.
  document.addEventListener("mousedown", (event) => {
    lastTypedAt = -Infinity;
    if (!(event.target instanceof Element && event.target.closest("button"))) return;
    event.preventDefault();
    focused().blur();
  });
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (LETTER.test(key)) focusTextField();
  if (isEcho(event)) return event.preventDefault();
  if (isStrayTyping(key) || belongsToFocus(key)) return;
  const control = controlFor(key) ?? controlFor(digitUnder(event));
  if (!control) {
    if (key === "Escape") focused().blur();
    return;
  }
  lastTypedAt = -Infinity;
  shortcut = key;
  event.preventDefault();
  if (event.repeat || !isSeen(control, key)) return;
  if (control.hasAttribute("data-hold")) hold(control, event.code);
  else control.click();
}

function focused() {
  return /** @type {HTMLElement} */ (document.activeElement ?? document.body);
}

function focusTextField() {
  if (focused().matches(`${TEXT_FIELD}, select`)) return;
  const fields = /** @type {NodeListOf<HTMLElement>} */ (pressScope().querySelectorAll(TEXT_FIELD));
  [...fields].find((field) => field.getClientRects().length)?.focus();
}

/**
 * A shortcut that is held or doubled must not be typed into the field that it has brought.
 * @param {KeyboardEvent} event
 */
function isEcho({ key, repeat }) {
  const isAgain = key === shortcut && (repeat || wasBroughtBy(focused(), key));
  if (!isAgain) shortcut = "";
  return isAgain && key.length === 1;
}

/**
 * A field may vanish in mid-word, when a voice answers first. The rest must press nothing.
 * @param {string} key
 */
function isStrayTyping(key) {
  const isInField = focused().matches(".text-form input");
  const isStray = !isInField && key !== "Tab" && Date.now() - lastTypedAt < TYPING_PAUSE_MS;
  if (["Enter", "Escape", "Tab"].includes(key)) lastTypedAt = -Infinity;
  else if (isInField || isStray) lastTypedAt = Date.now();
  return isStray;
}

/** @param {string} key */
function belongsToFocus(key) {
  const target = focused();
  if (key === "Escape") return false;
  if (target instanceof HTMLInputElement && target.matches(".text-form input")) {
    return target.value !== "" || LETTER.test(key);
  }
  if (target.matches("input[type=checkbox], input[type=radio]")) {
    return key === " " || key.startsWith("Arrow");
  }
  if (target.matches("input, textarea, select")) return true;
  return target.matches("button, a, summary") && (key === "Enter" || key === " ");
}

/**
 * On a French keyboard the digits need Shift; the key alone is enough here.
 * @param {KeyboardEvent} event
 */
function digitUnder({ code }) {
  return code.match(/^Digit(\d)$/)?.[1] ?? "";
}

/** @param {string} key */
function controlFor(key) {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (
    pressScope().querySelectorAll("[data-key]:not(:disabled, [inert] *)")
  );
  return [...controls].find((control) => control.dataset.key === key.toLowerCase());
}

/** @param {HTMLElement} control @param {string} code */
function hold(control, code) {
  const held = new AbortController();
  const release = () => {
    held.abort();
    control.onpointerup?.(new PointerEvent("pointerup"));
  };
  addEventListener("keyup", (event) => event.code === code && release(), { signal: held.signal });
  addEventListener("blur", release, { signal: held.signal });
  control.onpointerdown?.(new PointerEvent("pointerdown"));
}
