// The browser's local storage, which may be refused, full, or changed by another tab.

import { notify } from "./notice.js";

const UNSAVED = "This browser is not saving your game:";
const REFUSED = `${UNSAVED} it refuses storage. You can play, and download it under Save.`;
const FULL = `${UNSAVED} its storage is full. You can play, and download it under Save.`;

/** @type {Map<string, string>} What has gone wrong, by key. */
const troubles = new Map();
let complaint = "";
/** @type {Promise<boolean> | undefined} */
let keeping;

/** One text under one key. If the browser will not take it, it lasts as long as the page. */
export class Slot {
  #key;
  /** @type {string | null} */
  #text = null;
  /** @type {string | null} What the browser held when this tab last read or wrote. */
  #known = null;

  /** @param {string} name */
  constructor(name) {
    this.#key = `mastermind.${name}`;
  }

  /** Whether another tab, or an earlier visit, has written what this tab has not read. */
  get overtaken() {
    const stored = this.#stored();
    return stored !== null && stored !== this.#known;
  }

  read() {
    if (this.overtaken) this.#text = this.#known = this.#stored();
    return this.#text;
  }

  /** @param {string} text */
  write(text) {
    this.#text = text;
    try {
      localStorage.setItem(this.#key, text);
      this.#known = text;
      report(this.#key, "");
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      report(this.#key, full ? FULL : REFUSED);
    }
  }

  #stored() {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      report(this.#key, REFUSED);
      return null;
    }
  }
}

/**
 * A list in a slot of its own.
 * @template Item
 */
export class StoredList {
  #slot;

  /** @param {string} name */
  constructor(name) {
    this.#slot = new Slot(name);
  }

  /** @returns {Item[]} which is empty if the slot holds no list */
  read() {
    try {
      return [...JSON.parse(this.#slot.read() ?? "[]")];
    } catch {
      return [];
    }
  }

  /** @param {Item[]} items */
  write(items) {
    this.#slot.write(JSON.stringify(items));
  }
}

/** Asks the browser not to clear the storage, and gives its answer. Some ask the player first. */
export function askToKeepStorage() {
  keeping ??= navigator.storage?.persist?.().catch(() => false);
  return keeping;
}

/**
 * Says it once, and not again at each move.
 * @param {string} key
 * @param {string} trouble
 */
function report(key, trouble) {
  troubles.set(key, trouble);
  const first = [...troubles.values()].find(Boolean) ?? "";
  if (first === complaint) return;
  complaint = first;
  notify("storage", complaint);
}
