// Which racer is on which side of the screen, and so has which arrow key.

/** The left racer's key, then the right's. Everywhere, they give that racer the point. */
export const SIDE_KEYS = ["ArrowLeft", "ArrowRight"];

/** @type {Blurble.Side[]} */
export const SIDES = [0, 1];

/**
 * The racers, who come with the Blurbler first, as [left, right].
 *
 * The Blurbler is on the left. Two players would then swap sides after every race, and the host
 * would press the wrong arrow, so they stay where they sit.
 * @param {Blurble.TableView} table
 * @param {string[]} racers
 */
export function bySide({ players }, racers) {
  const seats = players.map(({ name }) => name);
  return seats.length === 2 && racers.every((name) => seats.includes(name)) ? seats : racers;
}
