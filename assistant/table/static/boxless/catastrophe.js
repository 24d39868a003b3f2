// The lookout's call and the vote. Phones vote in private; anyone else holds up fingers on "Go!".

import { CATASTROPHES, catastropheIcon } from "../blabel/art.js";
import { asBefore } from "../blabel/damage.js";
import { countButton, soundTrouble } from "../blabel/lookout.js";
import { billing, capital, ORDINALS, panel, send, upTo } from "../blabel/parts.js";
import { button, textForm, toggle } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { playerTag } from "../kit/players.js";
import { lookButton } from "./look.js";
import { isOnPhone, isSameMoment, LETTER_KEYS, move } from "./moves.js";

/**
 * Who voted with fingers, at the count that is on screen.
 * @type {{ moment: string, of: Set<string> } | undefined}
 */
let fingers;

/** @param {Boxless.View} view @param {Blabel.Spotting} now */
export function spotting(view, now) {
  const { game } = view;
  if (!game.lookout) return null;
  const hasPhone = isOnPhone(view, game.lookout);
  /** @param {string} key @param {number} word */
  const wordButton = (key, word) =>
    button("Word", { key, kind: "small", onclick: () => move(view, "warn", { word }) });
  return panel(
    "spotting",
    `The ${ORDINALS[now.number - 1]} catastrophe is coming`,
    [
      h("p.bl-shout.display", "Silence!"),
      billing(game, game.lookout, "Lookout", "keen"),
      hasPhone
        ? h("p.bl-lead", "Pick a word on your phone. The laptop says it once.")
        : h(".actions", LETTER_KEYS.map(wordButton)),
    ],
    !hasPhone && [
      lookButton(view, game.lookout, "Others look away: hold", "primary"),
      now.number > 1 &&
        button("An old word", { key: "o", kind: "quiet small", onclick: () => typeWord(view) }),
    ],
  );
}

/** @param {Boxless.View} view @param {Blabel.Guessing} now */
export function guessing(view, now) {
  const { game } = view;
  if (now.countdown !== null) {
    const beat = h("p.bl-beat.display.pop", { key: now.countdown }, now.countdown || "Go!");
    const heading = game.play.yet_to_vote.length ? "Fingers up on “Go!”" : "The votes are in";
    return panel("guessing", heading, [suspects(), beat]);
  }
  const phones = game.voters.filter((voter) => isOnPhone(view, voter)).length;
  const needsFingers = phones < game.voters.length;
  const lead = [
    phones > 0 && "Vote on your phone.",
    needsFingers && `${phones > 0 ? "No phone? Show" : "No talking. Show"} its number on “Go!”`,
  ];
  return panel(
    "guessing",
    now.sound === "playing" ? "Listen…" : "What is coming?",
    [suspects(), soundTrouble(view, now) ?? h("p.bl-lead", lead.filter(Boolean).join(" "))],
    needsFingers
      ? countButton(view, now, "All ready: 3, 2, 1, go")
      : countButton(view, now, "Stop waiting for votes", "quiet small"),
  );
}

/**
 * Reached only when somebody did not vote on a phone. Only votes that were cast are counted.
 * @param {Boxless.View} view
 * @param {Blabel.Counting} now
 */
export function counting(view, now) {
  const { game } = view;
  const { moment, yet_to_vote: others } = game.play;
  const { catastrophe } = now.card;
  const number = CATASTROPHES.indexOf(catastrophe) + 1;
  const onPhones = game.votes.filter((vote) => vote.catastrophe === catastrophe).length;
  if (fingers?.moment !== moment) {
    fingers = { moment, of: new Set(others.filter((player) => !isOnPhone(view, player))) };
  }
  const shown = fingers.of;
  /**
   * Digits count here, so the seats' keys rest.
   * @param {number} more
   */
  const numberButton = (more) =>
    button(shown.size ? more : "Nobody did", {
      key: String(more),
      kind: "big",
      onclick: () =>
        send(view, "votes", { right: onPhones + more, abstained: others.length - shown.size }),
    });
  /** @param {string} player */
  const voter = (player) =>
    toggle(playerTag(game.players.indexOf(player), player), shown.has(player), (hasVoted) =>
      hasVoted ? shown.add(player) : shown.delete(player),
    );
  const question = shown.size ? `How many of these showed ${number}?` : "Did any of these vote?";
  return panel(
    "counting",
    `It is the ${catastrophe}!`,
    [
      h(".bl-suspects.nb-single", suspect(catastrophe, number)),
      h(
        ".bl-votes",
        { role: "group", "aria-labelledby": "nb-votes" },
        h("h2", { id: "nb-votes" }, question),
        h(".actions.nb-voters", others.map(voter)),
        h(".counts", upTo(shown.size + 1).map(numberButton)),
        h(
          "p.muted",
          game.votes.length > 0 && `On phones, ${onPhones} of ${game.votes.length} right. `,
          "Only those who are ticked voted.",
        ),
      ),
    ],
    asBefore(view, now),
  );
}

function suspects() {
  return h(
    ".bl-suspects",
    CATASTROPHES.map((catastrophe, index) => suspect(catastrophe, index + 1)),
  );
}

/** @param {Blabel.Catastrophe} name @param {number} number */
function suspect(name, number) {
  return h(
    `.suspect.nb-suspect.bright.bl-${name}`,
    { key: name },
    h("b.number.display", number),
    catastropheIcon(name),
    h("span.display", capital(name)),
  );
}

/** @param {Boxless.View} view */
function typeWord(view) {
  const form = textForm("Lookout word", {
    type: "password",
    autocomplete: "one-time-code", // So that the browser does not offer to keep it.
    autofocus: true,
    submit: "Say it",
    onsubmit: (word) => move(view, "warn", { word }),
  });
  const lead = h("p", "Type a word that a lookout used before. It stays hidden.");
  openDialog(
    "An old word",
    (/** @type {Boxless.View} */ later) => isSameMoment(view, later) && [lead, form],
  );
}
