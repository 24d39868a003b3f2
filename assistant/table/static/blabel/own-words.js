// The lookout words from the table's own box.

import { button } from "../kit/controls.js";
import { closeDialog, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { toast } from "../kit/messages.js";
import { counted, send } from "./parts.js";

const WORDS_IN_A_GAME = 16;

/** @param {Shell.SharedScreen} view */
export async function editWords(view) {
  const words = await send(view, "own_words");
  if (!words.ok) return;
  let text = words.reply.join(", ");
  const save = async () => {
    const count = await send(view, "set_own_words", { text });
    if (!count.ok) return;
    closeDialog();
    toast(`${view.start ? "This" : "The next"} game draws on ${mixture(count.reply)}.`);
  };
  openDialog("Your lookout words", () => [
    h(
      "p",
      `Type in the words from your lookout cards. A game draws ${WORDS_IN_A_GAME}, `,
      "and ours make up any that are lacking.",
    ),
    h("textarea.text.bl-words", {
      "aria-label": "Lookout words",
      spellcheck: "false",
      value: words.reply.join(", "),
      oninput: ({ target }) => (text = target.value),
    }),
    h(".actions", button("Save", { kind: "primary", onclick: save })),
  ]);
}

/** @param {number} own */
function mixture(own) {
  if (!own) return "our words";
  const topUp = own < WORDS_IN_A_GAME ? ` and ${WORDS_IN_A_GAME - own} of ours` : "";
  return `your ${counted(own, "word")}${topUp}`;
}
