// The lookout's call, up to the reveal.
// A secret exists in the page only while its dialog is open: it is never part of a view.

import { button, textForm } from "../kit/controls.js";
import { closeDialog, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { binding, keyCap, NUMBER_KEYS } from "../kit/keys.js";
import { request } from "../kit/page.js";
import { playerName } from "../kit/players.js";
import { CATASTROPHES, catastropheIcon } from "./art.js";
import { billing, capital, hostOf, ORDINALS, panel, send } from "./parts.js";

const UNATTENDED_MS = 30_000; // A look that nobody touches closes itself.
const TYPING_PAUSE_MS = 120; // Rendering starts in a pause, so that Enter finds the word ready.

/** @param {Blabel.View} view @param {Blabel.Spotting} now */
export function spotting(view, now) {
  const { game } = view;
  const heading = `The ${ORDINALS[now.number - 1]} catastrophe is coming`;
  const silence = h("p.bl-shout.display", "Silence!");
  // Not Enter: a doubled press at the end of a turn must not give the secret away.
  /** @param {string} label @param {() => unknown} onclick */
  const start = (label, onclick) => button(label, { key: "l", kind: "primary big", onclick });
  if (!game.lookout) {
    const body = [
      silence,
      h("p.bl-lead", "The laptop is the lookout. It will say one word, once."),
    ];
    return panel(
      "spotting",
      heading,
      body,
      start("Listen", () => send(view, "call")),
    );
  }
  const hasCards = game.call_style === "cards";
  return panel(
    "spotting",
    heading,
    [
      silence,
      billing(game, game.lookout, "Lookout", "keen"),
      h("p.bl-lead", hasCards && "Draw your cards. ", "Everyone else, look away and listen."),
    ],
    hasCards ? start("Type the word", () => typeWord(view)) : start("Look", () => look(view)),
  );
}

/** @param {Blabel.View} view @param {Blabel.Guessing} now */
export function guessing(view, now) {
  const { game } = view;
  if (now.has_pointed && game.lookout) {
    const heading = h("span.sentence", "Which was it, ", playerName(game.lookout), "?");
    return panel(
      "naming",
      heading,
      suspects((name) => reveal(view, name)),
    );
  }
  if (now.countdown !== null) {
    const beat = h("p.bl-beat.display.pop", { key: now.countdown }, now.countdown || "Go!");
    return panel("guessing", "Point on “Go!”", [suspects(), beat]);
  }
  return panel(
    "guessing",
    now.sound === "playing" ? "Listen…" : "What is coming?",
    [
      suspects(),
      soundTrouble(view, now) ?? h("p.bl-lead", "No talking. Raise a hand when you have a guess."),
    ],
    countButton(view, now, "All hands up: 3, 2, 1, go"),
  );
}

/**
 * There is no count on a word that has not been heard. Enter then tries the word again.
 * @param {Blabel.View} view
 * @param {Blabel.Guessing} now
 * @param {string} label
 */
export function countButton(view, { sound }, label, kind = "primary big") {
  if (sound === "failed") {
    const onclick = () => send(view, "say_again");
    return button("Try again", { key: "Enter", kind: "primary big", onclick });
  }
  const onclick = () => send(view, "count_down");
  return button(label, { key: "Enter", kind, disabled: sound === "playing", onclick });
}

/**
 * The four catastrophes: to point at or, given `onpick(name)`, to choose from.
 * @param {(name: Blabel.Catastrophe) => unknown} [onpick]
 */
function suspects(onpick) {
  /** @param {Blabel.Catastrophe} name @param {number} index */
  const tile = (name, index) => {
    const key = onpick && NUMBER_KEYS[index];
    return h(
      `${onpick ? "button" : "div"}.suspect.bright.bl-${name}`,
      { key: name, ...binding(key), onclick: onpick && (() => onpick(name)) },
      catastropheIcon(name),
      h("span.display", capital(name)),
      keyCap(key),
    );
  };
  return h(".bl-suspects", CATASTROPHES.map(tile));
}

/** @param {Blabel.View} view @param {Blabel.Guessing} now */
export function soundTrouble(view, { sound }) {
  if (sound !== "failed" && sound !== "read") return null;
  const readOut = async () => {
    const { ok, reply } = await send(view, "read_word");
    if (ok) showPrivately("Read it out, once", "guessing", () => h("p.bl-shout.display", reply));
  };
  return h(
    ".actions",
    sound === "failed" ? h("b.bl-trouble", "The sound failed.") : h("b", "It has been heard."),
    sound === "read" &&
      button("Try again", { key: "a", kind: "small", onclick: () => send(view, "say_again") }),
    button("Read it out", { key: "r", kind: "small", onclick: readOut }),
    sound === "failed" &&
      button("We heard it", { key: "h", kind: "small", onclick: () => send(view, "heard_word") }),
  );
}

/** @param {Blabel.View} view @param {Blabel.Catastrophe} catastrophe */
function reveal(view, catastrophe) {
  return send(view, "reveal", { catastrophe });
}

/** @param {Blabel.View} view */
async function look(view) {
  const { ok, reply: secret } = await send(view, "look");
  if (!ok) return;
  /** @param {string} word @param {number} index */
  const wordButton = (word, index) =>
    button(word, { key: NUMBER_KEYS[index], kind: "big", onclick: () => call(view, word) });
  let isTyping = false;
  showPrivately("For the lookout’s eyes only", "spotting", () =>
    h(
      ".bl-secret",
      // In small print: a colour or a picture could be told from the corner of an eye.
      h("p.coming", h("span.legend", "Coming"), h("b", capital(secret.catastrophe))),
      h(
        ".stack",
        h("p.bl-lead", "Which word sounds most like it?"),
        h(".words", secret.words.map(wordButton)),
        isTyping
          ? wordForm(view, "The word that you remember")
          : button("Type one that you remember", { key: "t", onclick: () => (isTyping = true) }),
      ),
    ),
  );
}

/** @param {Blabel.View} view */
function typeWord(view) {
  showPrivately("The lookout’s word", "spotting", () => [
    h("p.bl-lead", "Type the word that you chose. It stays hidden, and the laptop says it once."),
    wordForm(view, "Lookout word"),
  ]);
}

/** @param {Blabel.View} view @param {string} label */
function wordForm(view, label) {
  let pause = 0;
  /** @param {{ target: HTMLInputElement }} event */
  const prepare = ({ target }) => {
    clearTimeout(pause);
    const render = () => request(`${hostOf(view)}.prepare_word`, { word: target.value });
    pause = setTimeout(render, TYPING_PAUSE_MS);
  };
  return textForm(label, {
    type: "password",
    autocomplete: "one-time-code", // So that the browser does not offer to keep it.
    submit: "Say it",
    oninput: prepare,
    onsubmit: (word) => {
      clearTimeout(pause);
      return send(view, "call", { word });
    },
    autofocus: true,
  });
}

/** @param {Blabel.View} view @param {string} word */
function call(view, word) {
  // Off the screen before the word is heard, since that is when heads turn back.
  closeDialog();
  return send(view, "call", { word });
}

/**
 * A dialog that closes when its phase ends, when the window is left, or when nobody is there.
 * @param {string} title
 * @param {"spotting" | "guessing"} phase
 * @param {() => Kit.Child} draw
 */
function showPrivately(title, phase, draw) {
  const open = new AbortController();
  let unattended = 0;
  const attend = () => {
    clearTimeout(unattended);
    unattended = setTimeout(closeDialog, UNATTENDED_MS);
  };
  const onclose = () => {
    open.abort();
    clearTimeout(unattended);
  };
  /** @param {Blabel.View} view */
  const body = ({ game }) => game?.now.phase === phase && draw();
  openDialog(title, body, { kind: "wide", onclose });
  addEventListener("blur", closeDialog, { signal: open.signal });
  addEventListener("keydown", attend, { signal: open.signal });
  attend();
}
