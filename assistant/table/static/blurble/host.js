// Talking to Blurble's host on the laptop.

import { closeDialog, openDialog } from "../kit/dialog.js";
import { uncheckedAct } from "../kit/page.js";
import { chooseMicrophone } from "../shell/microphone.js";

/** @typedef {Shell.Shown<Blurble.Screen> | Shell.Starting} AnyView */

/** @type {Kit.Sender<Shell.ActionsOf<"blurble">>} */
export const tell = (name, ...[details]) => uncheckedAct(`blurble.${name}`, details);

/**
 * Like `tell`, and closes the dialog that it was asked from unless it is refused.
 * @type {typeof tell}
 */
export const decide = async (name, ...details) => {
  const dialog = document.querySelector("dialog");
  const answer = await tell(name, ...details);
  if (answer.ok && dialog?.open) closeDialog();
  return answer;
};

/** @param {Partial<Blurble.Preferences>} changes */
export function prefer(changes) {
  return tell("prefer", { changes });
}

/**
 * A dialog that closes when the game leaves the screen.
 * @param {string} title
 * @param {(table: Blurble.TableView, game: Blurble.Screen) => Kit.Child} draw
 */
export function openOverGame(title, draw, kind = "") {
  /** @param {AnyView} view */
  const drawIfOn = (view) =>
    view.screen === "blurble" && view.game && draw(view.game.table, view.game);
  openDialog(title, drawIfOn, { kind: `blurble ${kind}` });
}

/**
 * A dialog over the game or its set-up.
 * @param {string} title
 * @param {(equipment: Blurble.Equipment) => Kit.Child} draw
 */
export function openOverEither(title, draw, kind = "") {
  /** @param {AnyView} view */
  function drawIfOn(view) {
    const equipment = equipmentOf(view);
    return equipment && draw(equipment);
  }
  openDialog(title, drawIfOn, { kind: `blurble ${kind}` });
}

export function openMicrophone() {
  /** @param {AnyView} view */
  const hearingOf = (view) => equipmentOf(view)?.hearing;
  return chooseMicrophone(hearingOf, "The warm-up will show whether it tells direction.");
}

/** @param {AnyView} view */
function equipmentOf(view) {
  return view.screen === "blurble" ? view.game?.table : view.start?.setup.blurble;
}
