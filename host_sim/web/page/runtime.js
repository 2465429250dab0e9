// Starts MicroPython, with the firmware and the virtual parts on its drive.

import { loadMicroPython } from "./micropython.mjs";

/**
 * The methods of `inside/handheld.py`, which explains them.
 * @typedef {object} Python
 * @property {(ask: (number: string) => string) => void} know_days
 * @property {(save: string) => void} power_on
 * @property {(ms: number) => number} step
 * @property {(key: string) => void} tap
 * @property {() => string} look
 * @property {(number: string) => boolean} open_challenge
 * @property {() => void} open_lesson
 * @property {() => void} open_result
 * @property {(year: number, month: number, day: number) => string} daily
 * @property {(link: string, today: string) => string} read_link
 * @property {(text: string, today: string) => string} read_paste
 * @property {(save: string) => string} describe
 */

/**
 * What the `read_` methods give, as JSON.
 * @template Value
 * @typedef {{value?: Value, objection?: string}} Answer
 */

const NEWLINE = 10;
/** @type {(keyof Python)[]} */
const METHODS = [
  "know_days",
  "power_on",
  "step",
  "tap",
  "look",
  "open_challenge",
  "open_lesson",
  "open_result",
  "daily",
  "read_link",
  "read_paste",
  "describe",
];

/** @returns {Promise<Python>} */
export async function loadPython() {
  const [micropython, drive] = await Promise.all([
    loadMicroPython({ heapsize: 6 << 20, pystack: 8192 }),
    fetchDrive(),
  ]);
  const folders = new Set(Array.from(drive.keys(), (path) => path.replace(/[^/]*$/, "")));
  for (const folder of folders) micropython.FS.mkdirTree(`/${folder}`);
  for (const [path, content] of drive) micropython.FS.writeFile(`/${path}`, content);
  /** @type {{Handheld: (randomByte: () => number) => Python}} */
  const module = micropython.pyimport("host_sim.web.inside.handheld");
  const handheld = module.Handheld(() => crypto.getRandomValues(new Uint8Array(1))[0]);
  // Each look-up of a method makes an object that the runtime must track, so there is one of each.
  return /** @type {Python} */ (Object.fromEntries(METHODS.map((name) => [name, handheld[name]])));
}

/** The files that `drive.py` has packed. */
async function fetchDrive() {
  const response = await fetch(new URL("drive.bin", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  const unzipped = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unzipped.arrayBuffer());
  let at = bytes.indexOf(NEWLINE) + 1;
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    files.set(path, bytes.subarray(at, at + size));
    at += size;
  }
  return files;
}
