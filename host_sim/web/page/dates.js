// Days of the calendar, written as "2026-12-01", so that they compare and sort as text.

export const FIRST_DAY = "2026-01-01";

/** By the player's own clock and time zone, as they are at this moment. */
export function today() {
  const now = new Date();
  return written(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())));
}

/**
 * In UTC, where every day has 24 hours.
 * @param {string} day
 * @param {number} count
 */
export function daysAfter(day, count) {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + count);
  return written(date);
}

/**
 * From `first` to `last`, with both.
 * @param {string} first
 * @param {string} last
 */
export function* eachDay(first, last) {
  for (let day = first; day <= last; day = daysAfter(day, 1)) yield day;
}

/**
 * @param {unknown} text
 * @returns {text is string}
 */
export function isDay(text) {
  return typeof text === "string" && /^\d{4}-/.test(text) && written(new Date(text)) === text;
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} style
 */
export function inWords(day, style = { dateStyle: "long" }) {
  return new Date(day).toLocaleDateString("en-US", { ...style, timeZone: "UTC" });
}

/** Such as "7:05:09". A day on which summer time begins or ends has 23 hours, or 25. */
export function timeUntilTomorrow() {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const seconds = Math.ceil((midnight.getTime() - now.getTime()) / 1000);
  const padded = (/** @type {number} */ count) => `${Math.floor(count) % 60}`.padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${padded(seconds / 60)}:${padded(seconds)}`;
}

/** @param {Date} date */
function written(date) {
  return date.toJSON()?.slice(0, 10);
}
