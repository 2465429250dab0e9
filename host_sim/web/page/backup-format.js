// The files that can be loaded: a backup, a save alone, or the daily games alone.

import { toHex } from "./hex.js";
import { historyOf, parsed, readHistory } from "./history-format.js";
import { isSave, SAVE_BYTES } from "./store.js";

/** @typedef {import("./history-format.js").Entries} Entries */
/** @typedef {{save?: string, days: Entries}} Backup with the save in hexadecimal */

const KIND = "mastermind backup";
const VERSION = 1;
const MOST_MB = 20; // more than a lifetime of daily games

/** @type {Record<string, string>} By byte order mark. Windows' own tools can save either. */
const ENCODINGS = { fffe: "utf-16le", feff: "utf-16be" };

/**
 * @param {string} save
 * @param {Entries} days
 */
export function backupText(save, days) {
  return JSON.stringify({ kind: KIND, version: VERSION, save, history: historyOf(days) });
}

/**
 * Goes by the content, and not the name. Throws an Error that says what is wrong with it.
 * @param {Blob} file
 * @returns {Promise<Partial<Backup>>}
 */
export async function readFile(file) {
  if (file.size > MOST_MB * 1e6) throw new Error(`it is over ${MOST_MB} MB, which no backup is`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder(ENCODINGS[toHex(bytes.subarray(0, 2))]).decode(bytes);
  if (text.trimStart().startsWith("{") && text.includes('"mastermind ')) {
    const found = parsed(text);
    return found.kind === KIND ? readBackup(found) : { days: readHistory(found) };
  }
  if (file.size === SAVE_BYTES) return { save: toHex(bytes) };
  const [wanted, size] = [SAVE_BYTES, file.size].map((count) => count.toLocaleString("en-US"));
  throw new Error(`it is no backup, and a save has ${wanted} bytes, not ${size}`);
}

/** @param {Record<string, unknown>} found */
function readBackup({ version, save, history }) {
  if (Number(version) > VERSION) throw new Error("it is from a newer version of the game");
  if (typeof save !== "string" || !isSave(save)) throw new Error("the save in it is damaged");
  return { save, days: readHistory(history) };
}
