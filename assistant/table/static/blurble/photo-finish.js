// The last race again: its sound, with each word on a timeline.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { seatColour } from "../kit/players.js";
import { openOverGame, tell } from "./host.js";
import { pointButtons, small, tieButton } from "./point.js";
import { bySide } from "./sides.js";
import { rulingText, seatOf, seconds, tagOf } from "./wording.js";

export async function openPhotoFinish() {
  const { ok, reply: waveform } = await tell("waveform");
  if (!ok) return;
  /** @param {Blurble.TableView} table */
  const draw = (table) => table.last && photoFinish(table, table.last, waveform);
  openOverGame("Photo finish", draw, "wide");
}

/** @param {Blurble.TableView} table @param {Blurble.LastRace} last @param {Blurble.Waveform} waveform */
function photoFinish(table, last, waveform) {
  return [
    h(
      "p.display.ruling",
      rulingText(last),
      last.margin_ms !== null && `, by ${seconds(last.margin_ms)}`,
    ),
    timeline(table, last, waveform),
    h(
      ".actions",
      button("Hear it", { key: "Enter", kind: "primary", onclick: () => tell("replay") }),
      button("Slowed", { key: "s", onclick: () => tell("replay", { slow: true }) }),
      pointButtons(table, last),
      tieButton(last),
      small("Save this race", "v", () => tell("save_race")),
    ),
  ];
}

/** @param {Blurble.TableView} table @param {Blurble.LastRace} last @param {Blurble.Waveform} waveform */
function timeline(table, last, { start_ms: start, end_ms: end, peaks }) {
  const { playback, shouts } = last;
  /** @param {number} ms */
  const at = (ms) =>
    `${(100 * Math.min(1, Math.max(0, (ms - start) / (end - start)))).toFixed(1)}%`;
  /** @param {Blurble.ShoutView} shout */
  const word = (shout) =>
    h(
      ".timed-word.bright",
      {
        class: shout.number === last.winning_shout ? "first" : shout.status,
        style: { "--from": at(shout.start_ms), "--to": at(shout.end_ms) },
      },
      h(shout.status === "foul" ? "s.display" : "bdi.display", shout.word),
      h("span", seconds(shout.end_ms)),
    );
  /** @param {string | null} name */
  const lane = (name) => [
    h(".lane-name", name === null ? "Someone" : tagOf(table, name)),
    h(
      ".lane",
      { style: seatColour(seatOf(table, name)) },
      shouts.filter(({ player }) => player === name).map(word),
    ),
  ];
  const lanes = new Set([...bySide(table, last.racers), ...shouts.map(({ player }) => player)]);
  const finish = shouts.find((shout) => shout.number === last.winning_shout);
  return h(
    ".timeline",
    [...lanes].map(lane),
    h(".lane-name.muted", playback ? "Playing…" : "Sound"),
    wave(peaks),
    h(
      ".marks",
      finish && h(".finish-line", { style: { "--to": at(finish.end_ms) } }),
      playback &&
        h(".playhead", {
          key: playback.number,
          style: { "--duration": `${playback.length_ms}ms` },
        }),
    ),
  );
}

/** @param {number[]} peaks */
function wave(peaks) {
  const bars = peaks.map((peak, x) => `M${x + 0.5} ${-peak - 0.02}V${peak + 0.02}`);
  return h(
    "svg.wave",
    { viewBox: `0 -1.1 ${peaks.length} 2.2`, preserveAspectRatio: "none", "aria-hidden": true },
    h("path", { d: bars.join("") }),
  );
}
