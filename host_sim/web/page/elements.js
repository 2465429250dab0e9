// Finds the page's elements. Text only ever goes into them as text.

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** @param {string} id */
export function button(id) {
  return /** @type {HTMLButtonElement} */ (element(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(string | Node)} children
 */
export function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {string} id
 * @param {boolean} shown
 */
export function reveal(id, shown) {
  element(id).toggleAttribute("hidden", !shown);
}

/**
 * Leaves text that is the same alone, so that it is neither laid out nor read out again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** Gives the keyboard back to the game, so that Enter is the handheld's and not a button's. */
export function focusHandheld() {
  element("handheld").focus({ preventScroll: true });
}
