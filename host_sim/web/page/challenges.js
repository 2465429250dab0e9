// Opens challenges. One from a link or a paste waits until it is played or dismissed.

import { today } from "./dates.js";
import { isBegun } from "./games.js";
import { notify } from "./notice.js";

const MOST_QUOTED = 24;

/**
 * The challenge that waits. It is kept with the tab's address, so that it outlasts a reload.
 * @typedef {{number: string, declined: boolean}} Waiting
 */

/** @param {string} number */
export function linkTo(number) {
  return `${location.origin}${location.pathname}#challenge=${number}`;
}

export class Challenges {
  /** When the handheld last asked whether to leave a game, on the clock that events go by. */
  askedAt = -1;
  #handheld;
  #readLink;
  /** @type {Waiting | null} */
  #waiting = history.state;
  #asking = false;

  /**
   * @param {import("./handheld.js").Handheld} handheld
   * @param {import("./runtime.js").Python["read_link"]} readLink
   */
  constructor(handheld, readLink) {
    this.#handheld = handheld;
    this.#readLink = readLink;
  }

  /** Takes up the challenge that waited before a reload, and each link from now on. */
  followLinks() {
    addEventListener("hashchange", () => this.#follow());
    if (location.hash) this.#follow();
    else if (this.#waiting?.declined) this.#wait(this.#waiting);
    else if (this.#waiting) this.offer(this.#waiting.number);
  }

  /**
   * Gives whether the handheld asks first.
   * @param {string} number
   */
  open(number) {
    const asks = this.#handheld.open(number);
    if (asks) this.askedAt = new Event("now").timeStamp;
    return asks;
  }

  /** @param {string} number */
  offer(number) {
    this.#asking = false;
    this.#asking = this.open(number);
    this.#wait(this.#asking ? { number, declined: false } : null);
  }

  /**
   * Keeps a challenge that the handheld would drop without asking, since it has no guess yet.
   * @param {import("./games.js").Game | null} game
   */
  putAside(game) {
    if (game?.challenge && !isBegun(game)) this.#wait({ number: game.number, declined: true });
  }

  /**
   * A new picture means that the question is gone, and a move that the answer was yes.
   * @param {boolean} moved
   */
  noteNewPicture(moved) {
    if (!this.#asking || !this.#waiting) return;
    this.#asking = false;
    this.#wait(moved ? null : { number: this.#waiting.number, declined: true });
  }

  #follow() {
    const link = decoded(location.hash);
    if (!link) return;
    /** @type {import("./runtime.js").Answer<string>} */
    const { value: number, objection } = JSON.parse(this.#readLink(link, today()));
    if (number) this.offer(number);
    else this.#wait(this.#waiting);
    const quoted = link.length > MOST_QUOTED ? `${link.slice(0, MOST_QUOTED)}…` : link;
    notify("link", objection ? `The link “${quoted}” opens no challenge. ${objection}.` : "");
  }

  /** @param {Waiting | null} waiting */
  #wait(waiting) {
    this.#waiting = waiting;
    // Without the link, or each reload would open it again, over whatever is played by then.
    history.replaceState(waiting, "", location.pathname + location.search);
    notify("waiting", waiting?.declined ? "A challenge is waiting." : "", {
      action: { label: "Open it", run: () => waiting && this.offer(waiting.number) },
      onDismiss: () => this.#wait(null),
    });
  }
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
