// The page's dialogs.

import { element, focusHandheld } from "./elements.js";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 32;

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

/** When a tap closes a dialog, the second of a double tap must not press the key beneath. */
export function guardAgainstDoubleTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  let swallowing = false;
  const isOn = (/** @type {Event} */ event, /** @type {string} */ selector) =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  const swallow = (/** @type {MouseEvent} */ event) => {
    if (swallowing && isOn(event, "#keypad")) event.stopPropagation();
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
    if (isOn(event, "dialog")) first = event;
    swallow(event);
  };
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
