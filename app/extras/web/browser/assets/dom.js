/** @file Finding and making elements. Text is only ever set as text, so it cannot become markup. */

/**
 * The element with this id, which the page must have.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${kind.name} #${id}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Whether a text field that gets the focus would bring up a keyboard over the page. */
export function hasScreenKeyboard() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * Text that has not changed is left alone, or a screen reader would say it again.
 * @param {Element | string} target An element, or its id.
 * @param {string} text
 */
export function setText(target, text) {
  const element = typeof target === "string" ? find(target, HTMLElement) : target;
  if (element.textContent !== text) element.textContent = text;
}
