// The page's own messages, one at a time. They lie over the handheld's name, and move nothing.

import { element, focusHandheld, reveal, write } from "./elements.js";

/** @typedef {{action?: {label: string, run: () => void}, onDismiss?: () => void}} Options */

/**
 * By subject. The last shows, and dismissing it uncovers another.
 * @type {Map<string, Options & {text: string}>}
 */
const notices = new Map();

/**
 * @param {string} subject on which this takes the place of any earlier notice
 * @param {string} text or nothing, to withdraw that
 * @param {Options} [options]
 */
export function notify(subject, text, options) {
  if (!notices.delete(subject) && !text) return;
  if (text) notices.set(subject, { text, ...options });
  const notice = notices.get(lastSubject());
  reveal("notice", Boolean(notice));
  write("notice-text", notice?.text ?? "");
  reveal("notice-action", Boolean(notice?.action));
  write("notice-action", notice?.action?.label ?? "");
}

function lastSubject() {
  return [...notices.keys()].at(-1) ?? "";
}

element("notice-action").onclick = () => {
  focusHandheld();
  notices.get(lastSubject())?.action?.run();
};
element("notice-close").onclick = () => {
  const subject = lastSubject();
  const notice = notices.get(subject);
  notify(subject, "");
  notice?.onDismiss?.();
  focusHandheld();
};
