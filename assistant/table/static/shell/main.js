// The shared screen: a top bar, and under it the start screens or the game in play.

import { keepAwake } from "../kit/awake.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { toast } from "../kit/messages.js";
import { run } from "../kit/page.js";
import { avatar, tellApart } from "../kit/players.js";
import "../kit/theme.js";
import { forgetDrafts } from "./draft.js";
import { gameNamed } from "./games.js";
import { openMenu } from "./menu.js";
import { startScreen } from "./start.js";

/** @type {Set<string> | null} */
let seenNotices = null;

/** @param {Shell.SharedScreen | null} view @param {boolean} isConnected */
function draw(view, isConnected) {
  if (!view) return waiting("Setting the table…");
  showNotices(view);
  const game = gameNamed(view.screen);
  keepAwake(Boolean(game) && isConnected);
  if (game) forgetDrafts();
  tellApart(/** @type {{ players?: string[] } | null} */ (view.game)?.players ?? []);
  return [
    h(
      ".shell",
      { inert: !isConnected },
      h(
        "header.top-bar",
        h("p.logo.display", game?.title ?? "Games night"),
        h(".status", game?.status(view)),
        button("Menu", { key: "m", kind: "quiet small", onclick: openMenu }),
      ),
      h(
        "main.screen",
        { key: view.screen, "data-scene": view.screen },
        view.start ? startScreen(/** @type {Shell.Starting} */ (view)) : game?.screen(view),
      ),
    ),
    !isConnected &&
      waiting("Reconnecting…", "If party was closed, start it again. Scores are saved."),
  ];
}

/** @param {string} title @param {string} [detail] */
function waiting(title, detail) {
  return h(".waiting", { role: "alert" }, avatar(4), h("h1", title), detail && h("p", detail));
}

/**
 * Each notice is shown once. To a page opened in mid-game, the earlier ones are old news.
 * @param {Shell.SharedScreen} view
 */
function showNotices({ notices, screen }) {
  /** @param {Shell.Notice} notice */
  const keyOf = ({ number, text }) => `${number} ${text}`;
  seenNotices ??= new Set(screen === "start" ? [] : notices.map(keyOf));
  for (const notice of notices) {
    if (!seenNotices.has(keyOf(notice))) toast(notice.text);
  }
  seenNotices = new Set(notices.map(keyOf));
}

run("/socket", draw);
