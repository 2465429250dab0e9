// Opens challenges. A friend's waits until it has a guess, or is dismissed.

import { today } from "./dates.js";
import { isBegun } from "./games.js";
import { notify } from "./notice.js";
import { StoredList } from "./storage.js";

/** @typedef {import("./games.js").Game} Game */

const MOST_QUOTED = 24;

/** @param {string} number */
export function linkTo(number) {
  return `${location.origin}${location.pathname}#challenge=${number}`;
}

export class Challenges {
  /** When the handheld last asked whether to leave a game, on the clock that events go by. */
  askedAt = -1;
  #handheld;
  #days;
  #readLink;
  /** @type {StoredList<string>} Their numbers, with the latest last. One may be on the handheld. */
  #unplayed = new StoredList("challenges");
  /** The number that the handheld is asking about. */
  #asked = "";
  /** @type {Game | null} The one on the handheld. */
  #game = null;
  #announced = "";

  /**
   * @param {import("./handheld.js").Handheld} handheld
   * @param {import("./days.js").Days} days
   * @param {import("./runtime.js").Python["read_link"]} readLink
   */
  constructor(handheld, days, readLink) {
    this.#handheld = handheld;
    this.#days = days;
    this.#readLink = readLink;
    this.#announce(); // now, so that it covers no news of trouble at the start
  }

  /** Asks again what was being asked before a reload, and follows each link from now on. */
  followLinks() {
    addEventListener("hashchange", () => this.#followLink());
    addEventListener("storage", () => this.#announce());
    if (location.hash) this.#followLink();
    else if (history.state) this.offer(history.state.number);
  }

  /**
   * Gives whether the handheld asks first.
   * @param {string} number
   */
  open(number) {
    this.putAside();
    const asks = this.#handheld.open(number);
    if (asks) this.askedAt = new Event("now").timeStamp;
    return asks;
  }

  /** @param {string} number a friend's */
  offer(number) {
    const asks = this.open(number);
    this.#keep([...this.#unplayed.read().filter((one) => one !== number), number]);
    this.#noteQuestion(asks ? number : "");
    this.#settle();
  }

  /** Keeps a typed challenge that the handheld would drop unasked, since it has no guess yet. */
  putAside() {
    this.#handheld.wake(); // another tab may have moved on
    const game = this.#game;
    const unplayed = this.#unplayed.read();
    if (!game?.challenge || isBegun(game) || this.#days.dayOf(game)) return;
    if (!unplayed.some((number) => this.#isOpen(number))) this.#keep([...unplayed, game.number]);
  }

  /** @param {import("./handheld.js").Seen} seen */
  follow({ games, picture }) {
    if (games) this.#game = games.current;
    if (picture && this.#asked) this.#noteQuestion(""); // it has been answered
    if (games || picture) this.#settle();
  }

  #followLink() {
    const link = decoded(location.hash);
    if (!link) return;
    /** @type {import("./runtime.js").Answer<string>} */
    const { value: number, objection } = JSON.parse(this.#readLink(link, today()));
    if (number) this.offer(number);
    else this.#noteQuestion(this.#asked);
    const quoted = link.length > MOST_QUOTED ? `${link.slice(0, MOST_QUOTED)}…` : link;
    notify("link", objection ? `The link “${quoted}” opens no challenge. ${objection}.` : "");
  }

  /**
   * Keeps the question with the tab's address, so that it outlasts a reload.
   * @param {string} number
   */
  #noteQuestion(number) {
    this.#asked = number;
    // Without the link, or each reload would open it again, over whatever is played by then.
    history.replaceState(number ? { number } : null, "", location.pathname + location.search);
  }

  /** @param {string} number in full, or a deal alone */
  #isOpen(number) {
    const game = this.#game;
    return Boolean(game?.challenge && (game.number === number || game.deal === Number(number)));
  }

  #settle() {
    const isPlayed = this.#game && isBegun(this.#game);
    if (isPlayed) this.#keep(this.#unplayed.read().filter((number) => !this.#isOpen(number)));
    this.#announce();
  }

  /** @param {string[]} numbers */
  #keep(numbers) {
    if (`${numbers}` !== `${this.#unplayed.read()}`) this.#unplayed.write(numbers);
  }

  #announce() {
    const waiting = this.#unplayed
      .read()
      .filter((one) => one !== this.#asked && !this.#isOpen(one));
    if (`${waiting}` === this.#announced) return;
    this.#announced = `${waiting}`;
    const latest = waiting[waiting.length - 1];
    const many = waiting.length > 1;
    const words = many ? `${waiting.length} challenges are waiting.` : "A challenge is waiting.";
    notify("waiting", latest ? words : "", {
      action: { label: many ? "Open one" : "Open it", run: () => this.offer(latest) },
      onDismiss: () => {
        this.#keep(this.#unplayed.read().filter((number) => number !== latest));
        this.#announce();
      },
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
