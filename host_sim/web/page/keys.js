// Turns touches, clicks, the laptop's keys and pastes into inputs: one for each, in order.

import { dialogIsOpen } from "./dialog.js";
import { element, focusHandheld } from "./elements.js";

export const POWER = "power";
export const WAKE = "wake";

const VISIBLE_MS = 100; // for which a typed key looks pressed
const ECHO_MS = 1000; // within which a click is taken for the end of a press that has counted

/**
 * A key's legend, POWER or WAKE, or else pasted text. `at` is the time stamp of its event.
 * @typedef {{key?: string, pasted?: string, at: number}} Input
 * @typedef {(key: string, event: Event) => void} Tap
 */

/** @param {(input: Input) => void} take */
export function listenToKeys(take) {
  /** @type {Tap} */
  const tap = (key, event) => take({ key, at: event.timeStamp });
  const buttons = new Map(
    Array.from(element("keypad").querySelectorAll("button"), (one) => [one.dataset.key ?? "", one]),
  );
  listenToPointers(buttons, tap);
  listenToKeyboard(buttons, tap);
  addEventListener("paste", (event) => {
    if (dialogIsOpen()) return;
    take({ pasted: event.clipboardData?.getData("text") ?? "", at: event.timeStamp });
  });
}

/**
 * A key counts as it goes down. A click with no press before it is a screen reader's or Space's.
 * @param {Map<string, HTMLElement>} buttons
 * @param {Tap} tap
 */
function listenToPointers(buttons, tap) {
  let touchedAt = -ECHO_MS;
  for (const [key, button] of buttons) {
    button.onpointerdown = (event) => {
      if (event.button !== 0) return;
      touchedAt = event.timeStamp;
      button.classList.add("down");
      tap(key, event);
      focusHandheld();
    };
    button.onpointerup = button.onpointerleave = (event) => {
      if (button.classList.contains("down")) touchedAt = event.timeStamp;
      button.classList.remove("down");
    };
    button.onclick = (event) => {
      if (event.detail === 0 || event.timeStamp - touchedAt >= ECHO_MS) tap(key, event);
    };
    button.onmousedown = (event) => event.preventDefault(); // which would give it the focus
    button.oncontextmenu = (event) => event.preventDefault(); // which a long touch opens
  }
}

/**
 * @param {Map<string, HTMLElement>} buttons
 * @param {Tap} tap
 */
function listenToKeyboard(buttons, tap) {
  /** @type {Map<string, string>} */
  const keys = new Map(Object.entries(JSON.parse(element("keypad").dataset.laptopKeys ?? "")));
  addEventListener("keydown", (event) => {
    const key = keys.get(event.key.toLowerCase()) ?? digitByPlace(event);
    if (!key || dialogIsOpen() || isShortcut(event)) return;
    const pressesButton =
      ["Enter", " "].includes(event.key) && event.target instanceof HTMLButtonElement;
    if (pressesButton && !event.repeat) return;
    event.preventDefault();
    if (event.repeat) return;
    tap(key, event);
    focusHandheld();
    buttons.get(key)?.classList.add("down");
    setTimeout(() => buttons.get(key)?.classList.remove("down"), VISIBLE_MS);
  });
}

/**
 * Some layouts need Alt or AltGr for # and *, and Windows reports AltGr as Ctrl and Alt.
 * @param {KeyboardEvent} event
 */
function isShortcut(event) {
  if (event.altKey && "#*".includes(event.key)) return false;
  return event.ctrlKey || event.metaKey || event.altKey;
}

/**
 * On an AZERTY keyboard, the digit row types & é " and so on unless Shift is down.
 * @param {KeyboardEvent} event
 */
function digitByPlace(event) {
  return event.shiftKey || event.getModifierState("AltGraph")
    ? undefined
    : /^Digit(\d)$/.exec(event.code)?.[1];
}
