// A press must never land on a screen that its player has not seen.
//
// A control is unseen for a moment after it appears, changes its words, comes out from under a
// dialog or sends an action. It then wears `data-unseen`, and takes no pointer (see controls.css)
// and no key. The one exception is typing ahead: someone who presses one key to bring a screen, and
// a different one to answer it, knows what is coming. So the attribute's value is the key that
// brought the screen, and is empty if none did.
//
// So with a text field: the key that brought it, doubled or held, is not its first letter.
//
// Whatever slides under the pointer after a click, as the next row of a list does, is unseen too.
// And however slowly it comes, a click that the system calls the second of a pair presses nothing.
//
// A control whose meaning moves on while its words stay needs `data-scene` on it or an ancestor.

/** Longer than a double click, and shorter than reading a new screen and aiming at it. */
const SEEING_MS = 400;
/** Further than a hand drifts within a double click, and less than from one button to the next. */
const DRIFT_PX = 24;
const CONTROLS = "button, label.option";
const FIELDS = "input.text, textarea.text";

/** What each control on offer was like when it was last drawn. @type {Map<Element, string>} */
let offered = new Map();
/** The latest wait of each unseen control. @type {WeakMap<Element, object>} */
const waits = new WeakMap();
/**
 * The press whose effects are still arriving.
 * @type {{ control: Element, key: string, isByPointer: boolean } | null}
 */
let press = null;
let keyGoingDown = "";
/** Where the pointer last clicked. */
let spot = { x: -Infinity, y: -Infinity };

/** Where presses go: the open dialog, or else the page. */
export function pressScope() {
  return document.querySelector("dialog[open]") ?? document.body;
}

/** Call this after each drawing. */
export function noteDrawing() {
  const scope = pressScope();
  const controls = [...scope.querySelectorAll(`${CONTROLS}, ${FIELDS}`)].filter(
    (control) => !control.matches(":disabled, [inert] *"),
  );
  if (scope instanceof HTMLDialogElement) controls.push(scope);
  const before = offered;
  offered = new Map(controls.map((control) => [control, likeness(control)]));
  for (const [control, now] of offered) {
    if (before.get(control) !== now) hide(control);
  }
  if (press?.isByPointer) {
    const under = document.elementFromPoint(spot.x, spot.y)?.closest(`${CONTROLS}, dialog`);
    if (under && under !== press.control) hide(under);
  }
}

/**
 * The control being pressed has sent an action, and is unseen until the answer has been.
 * @param {Promise<unknown>} answer
 */
export function noteAction(answer) {
  const cause = press;
  if (!cause || cause.control.hasAttribute("data-hold")) return;
  hide(cause.control, answer);
  lastUntil(answer);
}

/**
 * Whether `control` may take a press of `key`; with no key, of the pointer.
 * @param {Element} control
 * @param {string} [key]
 */
export function isSeen(control, key) {
  const broughtBy = control.getAttribute("data-unseen");
  return broughtBy === null || Boolean(key && broughtBy && broughtBy !== key.toLowerCase());
}

/** @param {MouseEvent} event */
export function isSecondClick({ detail, clientX, clientY }) {
  // A phone counts two taps as a pair even when they are a finger's length apart.
  return detail > 1 && Math.hypot(clientX - spot.x, clientY - spot.y) < DRIFT_PX;
}

/**
 * Whether `key` is the one that has only just brought `field`.
 * @param {Element} field
 * @param {string} key
 */
export function wasBroughtBy(field, key) {
  return field.getAttribute("data-unseen") === key.toLowerCase();
}

/** @param {() => void} onTaken Called before a control handles a press that it may take. */
export function listenForPresses(onTaken) {
  /** @param {Event} event */
  const onPress = (event) => take(event) && onTaken();
  const early = { capture: true };
  addEventListener("keydown", (event) => (keyGoingDown = event.key.toLowerCase()), early);
  addEventListener("pointerdown", () => (keyGoingDown = ""), early);
  addEventListener("click", onPress, early);
  addEventListener("submit", onPress, early);
}

/** A key presses a button by clicking it, so every press comes through here. @param {Event} event */
function take(event) {
  const target = /** @type {Element} */ (event.target);
  const control = target.closest(CONTROLS) ?? target;
  // What has been typed into a field has been seen, however new its form's button is.
  const isBlind = !isSeen(control, keyGoingDown) && !control.closest(".text-form");
  if (event instanceof MouseEvent && (isBlind || isSecondClick(event))) {
    event.preventDefault();
    event.stopPropagation();
    return false;
  }
  const isByPointer = event instanceof MouseEvent && event.detail > 0;
  if (isByPointer) spot = { x: event.clientX, y: event.clientY };
  press = { control, key: keyGoingDown, isByPointer };
  lastUntil(Promise.resolve());
  return control.matches(CONTROLS);
}

/** The press is over once `done` has been drawn. @param {Promise<unknown>} done */
function lastUntil(done) {
  const renewed = press && { ...press };
  press = renewed;
  done.then(() =>
    setTimeout(() => {
      if (press === renewed) press = null;
    }),
  );
}

/** @param {Element} control @param {Promise<unknown>} from */
function hide(control, from = Promise.resolve()) {
  const wait = {};
  waits.set(control, wait);
  control.setAttribute("data-unseen", press?.key ?? "");
  const show = () => waits.get(control) === wait && control.removeAttribute("data-unseen");
  // Counted from the paint: a busy laptop may take longer to draw than a player takes to look.
  from.then(() => requestAnimationFrame(() => setTimeout(show, SEEING_MS)));
}

/** @param {Element} control */
function likeness(control) {
  if (control instanceof HTMLDialogElement) return "";
  const scene = control.closest("[data-scene]")?.getAttribute("data-scene");
  return `${scene} ${control.textContent}`;
}
