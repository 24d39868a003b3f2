// Light or dark: as the system has it, until the table chooses.

import { store, stored } from "./stored.js";

const STORED_AS = "theme";
const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function isDark() {
  return root.dataset.theme === "dark";
}

export function switchTheme() {
  root.dataset.theme = isDark() ? "light" : "dark";
  store("localStorage", STORED_AS, root.dataset.theme);
}

function follow() {
  root.dataset.theme =
    stored("localStorage", STORED_AS) ?? (systemIsDark.matches ? "dark" : "light");
}

systemIsDark.addEventListener("change", follow);
follow();
