// Before the first race: the model loads, and each player shouts at a few practice flips.

import { button, meter } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { avatar, seatColour } from "../kit/players.js";
import { microphoneRow } from "../shell/microphone.js";
import { card, picture } from "./card.js";
import { openMicrophone, prefer, tell } from "./host.js";
import { fitted, seatOf, tagOf } from "./wording.js";

const MEGABYTE = 1e6;

/** @type {Record<Blurble.WarmUpStep, string>} */
const PROMPTS = {
  calling: "Say your name",
  naming: "Say your name",
  counting: "Shout what each picture is",
  flipping: "Shout what each picture is",
  checking: "Got it!",
};

/** @param {Blurble.LoadingScreen} game */
export function loadingScreen({ table }) {
  const { download, preparing } = table.hearing;
  const [done, total] = (download ?? []).map((bytes) => Math.round(bytes / MEGABYTE));
  return h(
    ".loading",
    h(
      ".bobbing",
      [0, 1, 2].map((seat) => avatar(seat, "happy")),
    ),
    h("h1", download ? "Fetching the referee’s ears" : "Waking the referee’s ears"),
    download && [
      meter("Download", download[0] / download[1]),
      h("p", `${done} of ${total} MB. This happens once; after it, no network is needed.`),
    ],
    preparing && [
      meter("Preparing", preparing[0] / preparing[1]),
      h("p", "Preparing the speech model, just once."),
    ],
    (download || preparing) &&
      button("Play by keys meanwhile", { key: "k", onclick: () => tell("deal") }),
  );
}

/** @param {Blurble.WarmUpScreen} game */
export function warmUpScreen(game) {
  const { table, player, step, problem } = game;
  const seat = seatOf(table, player);
  const isWaiting = step === "calling" || step === "naming";
  return [
    h(
      "ol.scores",
      { "aria-label": "Voices", class: { crowded: table.players.length > 7 } },
      table.players.map(({ name, has_voice: hasVoice }) =>
        h("li.score", tagOf(table, name), hasVoice && name !== player && tick("Learnt")),
      ),
    ),
    h(
      ".voice-check",
      h(
        "section.racer.bright",
        { key: player, style: seatColour(seat) },
        h(
          ".who",
          avatar(seat, step === "flipping" ? "shout" : "keen"),
          h("h1", fitted("bdi", player)),
          h("p", "Warm up from your own seat, as loud as in a race"),
        ),
      ),
      h(
        ".sample.panel",
        problem && isWaiting ? h("p.trouble", problem) : h("h2", PROMPTS[step]),
        practiceCard(game),
        h(
          "ol.flips",
          { "aria-label": "Practice flips" },
          game.pictures.map((_, index) => h("li", index < game.words && tick("Heard"))),
        ),
        microphoneRow(table.hearing, openMicrophone),
      ),
    ),
    h(".bar.voice-bar", warmUpButtons(game, isWaiting)),
  ];
}

/** @param {Blurble.WarmUpScreen} game */
function practiceCard({ step, count, pictures, words }) {
  const next = step === "checking" ? undefined : pictures.at(words);
  const isUp = step === "flipping" && count === 0;
  const back = step === "counting" ? String(count) : "…";
  if (!next) return card({ back: "✓" });
  return card({ key: next.picture, back: !isUp && back }, picture(next.picture, next.name));
}

/** @param {string} label */
function tick(label) {
  return h("span.tick.pop", { role: "img", "aria-label": label });
}

/** @param {Blurble.WarmUpScreen} game @param {boolean} isWaiting */
function warmUpButtons({ step, can_keep: canKeep }, isWaiting) {
  return [
    button("No voices: we say who won", {
      key: "k",
      kind: "small",
      onclick: () => prefer({ by_key: true }),
    }),
    button("Skip this player", { key: "s", kind: "small", onclick: () => tell("skip_voice") }),
    canKeep &&
      button("Use it anyway", { key: "y", kind: "small", onclick: () => tell("keep_voice") }),
    button(isWaiting ? "Start now" : "That’s enough", {
      key: "Enter",
      kind: "small",
      disabled: !isWaiting && step !== "flipping",
      onclick: () => tell("record_voice"),
    }),
  ];
}
