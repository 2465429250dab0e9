// The page's dialogs.

import { element, focusHandheld } from "./elements.js";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 32;
const ONE_TAP_BUTTONS = "button:not([data-key], [data-repeats])";

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (element(id));
}

export function dialogIsOpen() {
  return document.querySelector("dialog[open]") !== null;
}

/**
 * Ties a dialog to the button that opens it.
 * @param {string} id the dialog's. Its button is `open-` and that.
 * @param {() => void} [prepare] fills it in, each time
 */
export function offerDialog(id, prepare) {
  const opener = element(`open-${id}`);
  opener.removeAttribute("disabled");
  opener.setAttribute("aria-haspopup", "dialog");
  opener.onclick = (event) => {
    // The focus returns to where it was. Only somebody who came by Tab wants it on the button.
    if (event.detail) focusHandheld();
    prepare?.();
    dialog(id).showModal();
  };
}

/**
 * A tap on one of the page's buttons changes what lies under the finger. So the second of a double
 * tap presses nothing, except on a button that is marked as one that repeats.
 */
export function guardAgainstDoubleTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  let swallowing = false;
  const swallow = (/** @type {MouseEvent} */ event) => {
    if (!swallowing) return;
    event.stopPropagation();
    event.preventDefault();
  };
  const onPress = (/** @type {MouseEvent} */ event) => {
    swallowing =
      first !== undefined &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP_PX;
    swallow(event);
  };
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (!event.detail) return; // a keyboard's, or a screen reader's
    swallow(event);
    const isOurs = event.target instanceof Element && event.target.closest(ONE_TAP_BUTTONS);
    if (!swallowing) first = isOurs ? event : undefined;
  };
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", () => {
    first = undefined; // a key between two taps makes them no double tap
  });
}
