// Phones, from the laptop: turning them on, who has one, and what to try when they cannot connect.

import { catastropheIcon } from "../blabel/art.js";
import { button } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { act, request } from "../kit/page.js";
import { playerTag } from "../kit/players.js";
import { lookButton } from "./look.js";
import { hasPhone, seatKey, seatStatus } from "./moves.js";
import { openPrint } from "./print.js";

const STATUSES = {
  here: "On a phone",
  away: "Phone asleep",
  open: "Waiting for a scan",
  laptop: "On the laptop",
};
const TO_TRY = [
  "Put the phones on the same Wi-Fi as this laptop, with any VPN off.",
  "Guest, hotel and café Wi-Fi keep devices apart. Turn on one phone’s hotspot, and join it with the laptop and the other phones.",
  "Let Python, or party, through the laptop’s firewall. On Windows, make this a private network.",
];

/** @param {string} [ip] */
export async function turnOn(ip) {
  const { ok, refusal } = await request("phones.on", { ip });
  if (!ok) openHelp(refusal);
}

/**
 * What P does while phones are off. If some have seats, a seat's number may follow at once, to
 * move it, and must not reach the private look that has the same key.
 * @param {Boxless.View} view
 */
export function usePhones({ phones }) {
  if (phones?.seats.includes("away")) openSeats();
  return turnOn();
}

/**
 * In the top bar all game, so that the table always knows whether the laptop can be reached.
 * @param {Boxless.View} view
 */
export function phonesButton(view) {
  const { game, phones } = view;
  if (!phones || (game.now.phase === "preparing" && !game.play.lesson && !phones.door)) return null;
  const isMissed = !phones.door && phones.seats.includes("away");
  if (isMissed) {
    return button("Turn phones on", {
      key: "p",
      kind: "danger small",
      onclick: () => usePhones(view),
    });
  }
  return button(phones.door ? "Phones on" : "Phones off", {
    key: "p",
    kind: "quiet small",
    class: { "nb-live": phones.door },
    onclick: openSeats,
  });
}

/** @param {Phones.Invitation} invitation */
export function invitation({ link, qr }) {
  const about = { role: "img", "aria-label": "QR code for phones", "data-link": link };
  return h(
    "svg.nb-qr",
    { viewBox: `0 0 ${qr.size} ${qr.size}`, ...about },
    h("path", { d: qr.path }),
  );
}

/**
 * On a player's seat: their vote, their phone, or the key that gives them a private look.
 * @param {Boxless.View} view
 * @param {string} player
 */
export function seatNote(view, player) {
  const { game } = view;
  const status = seatStatus(view, player);
  const vote = game.votes.find(({ voter }) => voter === player)?.catastrophe;
  /** @param {string} kind @param {Kit.Child[]} content */
  const note = (kind, ...content) => h("span.nb-note.pop", { key: kind, class: kind }, content);
  if (vote) {
    const isRight = vote === game.revealed.at(-1);
    return note(isRight ? "right" : "wrong", catastropheIcon(vote), isRight ? "right" : "wrong");
  }
  if (game.now.phase === "guessing" && game.voters.includes(player)) {
    if (!game.play.yet_to_vote.includes(player)) return note("right", "voted");
  }
  if (status === "here") return note("here", "phone");
  const mayLook = ["preparing", "building", "spotting"].includes(game.now.phase);
  const label = status === "away" ? "asleep" : "look";
  return mayLook && h("span.nb-note.look", lookButton(view, player, label, "small"));
}

export function openSeats() {
  openDialog(
    "Phones and seats",
    (/** @type {Boxless.View} */ view) => view.phones && seats(view, view.phones),
    { kind: "wide" },
  );
}

/**
 * `problem` is why phones could not be turned on, if they could not.
 * @param {string} [problem]
 */
export function openHelp(problem) {
  /** @param {Boxless.View} view */
  const draw = (view) => {
    if (!view.phones) return null;
    const { door } = view.phones;
    const others = door?.other_addresses ?? [];
    /** @param {Phones.Address} address */
    const tryAddress = ({ ip, adapter }) =>
      button(`Try ${ip} (${adapter})`, { kind: "small", onclick: () => turnOn(ip) });
    return [
      problem && !door && h("p.bl-lead.bl-trouble", problem),
      h(
        "ol.nb-help",
        TO_TRY.map((text) => h("li", text)),
      ),
      others.length > 0 && h(".actions", "The laptop has other addresses:", others.map(tryAddress)),
      door?.invitation && h("p", "No camera? Type ", h("b.nb-link", door.invitation.link)),
      h(
        ".actions",
        button("The laptop is on a new network", { key: "r", onclick: () => turnOn() }),
        button("Print the dictionaries instead", {
          key: "i",
          kind: "primary",
          onclick: () => openPrint(view),
        }),
      ),
    ];
  };
  openDialog("Phones cannot connect?", draw, { kind: "wide" });
}

/** @param {Boxless.View} view @param {Phones.Phones} phones */
function seats(view, phones) {
  const { game } = view;
  /** @param {string} player @param {number} seat */
  const row = (player, seat) => {
    const status = seatStatus(view, player);
    const verb = hasPhone(view, player) ? "Move" : "Seat";
    /** @param {"move" | "unseat"} name */
    const change = (name) => () => act(`phones.${name}`, { player });
    return h(
      "li",
      { key: player },
      playerTag(seat, player),
      h("span.muted", STATUSES[status]),
      button(verb, {
        key: seatKey(view, player),
        kind: "small",
        aside: `${player} on a new phone`,
        disabled: status === "open",
        onclick: change("move"),
      }),
      button("No phone", {
        kind: "quiet small",
        aside: `for ${player}`,
        disabled: status === "laptop",
        onclick: change("unseat"),
      }),
    );
  };
  const reach = phones.door
    ? ["Devices on this network can reach ", h("b", new URL(phones.door.url).host), "."]
    : "Phones are off. Only this laptop can reach the game.";
  return [
    h(
      ".nb-seats",
      h("ol", game.players.map(row)),
      phones.door?.invitation && invitation(phones.door.invitation),
    ),
    h(
      ".actions",
      h("p", reach),
      phones.door && button("Not working?", { key: "h", kind: "small", onclick: () => openHelp() }),
      button(phones.door ? "Turn off" : "Turn on", {
        key: "o",
        kind: phones.door ? "small" : "primary small",
        onclick: () => (phones.door ? act("phones.off") : turnOn()),
      }),
    ),
  ];
}
