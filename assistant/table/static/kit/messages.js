// Passing messages: toasts for the eye, and a live region for screen readers.
//
// A toast is about the scene in which it came. It goes with that scene, or at the next press.

import { h } from "./dom.js";
import { redraw } from "./redraw.js";

const TOAST_MS = 6000;
const MOST_TOASTS = 3;

/** @type {{ key: number, text: string, kind?: string, scene?: string }[]} */
let toasts = [];
let shown = 0;
let announcement = "";

/**
 * `kind` is "bad" for a refusal.
 * @param {string} text
 * @param {{ kind?: "bad" }} [options]
 */
export function toast(text, { kind } = {}) {
  const key = ++shown;
  toasts = [...toasts.filter((other) => other.text !== text), { key, text, kind }];
  toasts = toasts.slice(-MOST_TOASTS);
  setTimeout(() => {
    toasts = toasts.filter((other) => other.key !== key);
    redraw();
  }, TOAST_MS);
  redraw();
}

/** It does not redraw, since that would undo the tick of a box that is being clicked. */
export function dropToasts() {
  toasts = [];
}

/**
 * Call this after each drawing.
 * @param {string} scene
 */
export function noteScene(scene) {
  const count = toasts.length;
  toasts = toasts.filter((each) => (each.scene ??= scene) === scene);
  if (toasts.length < count) redraw();
}

/**
 * Has a screen reader say `text`, unless that is what it said last. Safe to call while drawing.
 * @param {string} text
 */
export function announce(text) {
  if (text === announcement) return;
  announcement = text;
  redraw();
}

export function toastLayer() {
  const items = toasts.map(({ key, text, kind }) => h("p.toast", { key, class: kind }, text));
  return h(".toasts", { role: "status" }, items);
}

export function announcements() {
  return h("p.unseen", { key: "announcements", role: "log" }, announcement);
}
