// Light or dark: as the system has it, until the table chooses.

const STORED_AS = "theme";
const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function isDark() {
  return root.dataset.theme === "dark";
}

export function switchTheme() {
  root.dataset.theme = isDark() ? "light" : "dark";
  try {
    localStorage.setItem(STORED_AS, root.dataset.theme);
  } catch {
    // With storage blocked, the choice lasts until the page is closed.
  }
}

function stored() {
  try {
    return localStorage.getItem(STORED_AS);
  } catch {
    return null;
  }
}

function follow() {
  root.dataset.theme = stored() ?? (systemIsDark.matches ? "dark" : "light");
}

systemIsDark.addEventListener("change", follow);
follow();
