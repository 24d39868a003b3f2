// The shared screen: a top bar, and under it the start screens or the game in play.

import { keepAwake } from "../kit/awake.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { toast } from "../kit/messages.js";
import { run } from "../kit/page.js";
import { avatar } from "../kit/players.js";
import "../kit/theme.js";
import { gameNamed } from "./games.js";
import { openMenu } from "./menu.js";
import { forgetSetUp, startScreen } from "./start.js";

let seenNotices = null;

function draw(view, isConnected) {
  if (!view) return waiting("Setting the table…");
  showNotices(view);
  const game = gameNamed(view.screen);
  keepAwake(Boolean(game) && isConnected);
  if (game) forgetSetUp();
  return [
    h(
      ".shell",
      { inert: !isConnected },
      h(
        "header.top-bar",
        h("p.logo.display", game?.title ?? "Games night"),
        h(".status", game?.status?.(view)),
        button("Menu", { key: "m", kind: "quiet small", onclick: openMenu }),
      ),
      h("main.screen", { key: view.screen }, game ? game.screen(view) : startScreen(view)),
    ),
    !isConnected &&
      waiting("Reconnecting…", "If party was closed, start it again. Scores are saved."),
  ];
}

function waiting(title, detail) {
  return h(".waiting", { role: "alert" }, avatar(4), h("h1", title), detail && h("p", detail));
}

/** Each notice is shown once. To a page opened in mid-game, the earlier ones are old news. */
function showNotices({ notices, screen }) {
  const keyOf = ({ number, text }) => `${number} ${text}`;
  seenNotices ??= new Set(screen === "start" ? [] : notices.map(keyOf));
  for (const notice of notices) {
    if (!seenNotices.has(keyOf(notice))) toast(notice.text);
  }
  seenNotices = new Set(notices.map(keyOf));
}

run("/socket", draw);
