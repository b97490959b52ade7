/**
 * @file A press does only what its maker saw. This one guard covers every control of a page, for
 * mouse, touch and keyboard alike, so no button needs code of its own. A press is ignored if its
 * control:
 *
 * - has just appeared, moved, been uncovered or been pressed (`data-settling`), which lasts longer
 *   under the finger that has just pressed;
 * - is still waiting for an earlier press (`aria-busy`), or cannot work now (`aria-disabled`);
 * - was not what the first click of a double click hit.
 */

/** The usual longest gap between the clicks of a double click. */
const SETTLE_MS = 500;

/** Whoever thinks that a tap was missed has tapped again within this time. */
const SECOND_TAP_MS = 1200;

/** A control that shifts by less than this is still under the finger that aimed at it. */
const MOVED_PX = 16;

/**
 * A board counts as one control, since its cells only ever move together. A button that is
 * `data-expected` comes only when it is asked for, and into a place of its own, so it needs no guard.
 */
const CONTROLS =
  ".board, button:not(.board *, [data-expected]), a, [type=submit], label:has([type=radio])";

/** Controls for which a quick second press is meant. */
const REPEATABLE = ".board, label, [data-repeatable]";

const BLOCKED = "[data-settling], [aria-busy=true], [aria-disabled=true]";

/** @type {Map<Element, DOMRect>} Where each control that can be pressed was last seen. */
let places = new Map();

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** @type {Element | null} */
let firstClicked = null;

/** Where and when the mouse or a finger last pressed. */
let finger = { x: 0, y: 0, time: -Infinity };

export function guardPresses() {
  const watched = { subtree: true, childList: true, attributeFilter: ["hidden", "open", "style"] };
  new MutationObserver(settleWhatChanged).observe(document.body, watched);
  // Whoever scrolls sees the controls move.
  addEventListener("scroll", () => (places = measure()), true);
  addEventListener("resize", settleWhatChanged);
  addEventListener("mousedown", filterMouseDown, true);
  addEventListener("click", filterClick, true);
  addEventListener("keydown", filterKey, true);
  settleWhatChanged();
}

/**
 * Calls `action` for each press. If that takes time, the button shows it, and ignores presses.
 * @param {HTMLButtonElement} button
 * @param {() => unknown} action
 */
export function onPress(button, action) {
  button.addEventListener("click", async (event) => {
    // A submit button gets Enter in its form's fields as a click, and must not load a page.
    event.preventDefault();
    button.setAttribute("aria-busy", "true");
    try {
      await action();
    } finally {
      button.removeAttribute("aria-busy");
    }
  });
}

/** Whether the keyboard is in a text field. */
export function isTyping() {
  return document.activeElement?.matches("input:not([type=radio], [type=submit])") ?? false;
}

function measure() {
  const reachable = document.querySelector("dialog:modal") ?? document;
  const boxes = [...reachable.querySelectorAll(CONTROLS)].map(
    (control) => /** @type {const} */ ([control, control.getBoundingClientRect()]),
  );
  return new Map(boxes.filter(([, box]) => box.width > 0));
}

function settleWhatChanged() {
  const earlier = places;
  places = measure();
  for (const [control, box] of places) {
    const old = earlier.get(control);
    if (!old || Math.hypot(box.x - old.x, box.y - old.y) > MOVED_PX) settle(control);
  }
}

/** @param {Element} control */
function settle(control) {
  block(control, SETTLE_MS);
  const ms = finger.time + SECOND_TAP_MS - performance.now();
  if (ms <= SETTLE_MS) return;
  // The other cells of a board are not held up.
  const parts = control.matches(".board") ? [...control.children] : [control];
  for (const part of parts.filter(isUnderFinger)) block(part, ms);
}

/** @param {Element} element */
function isUnderFinger(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.max(left - finger.x, finger.x - right, top - finger.y, finger.y - bottom) < MOVED_PX;
}

/**
 * @param {Element} element
 * @param {number} ms
 */
function block(element, ms) {
  element.setAttribute("data-settling", "");
  clearTimeout(timers.get(element));
  const timer = setTimeout(() => element.removeAttribute("data-settling"), ms);
  timers.set(element, timer);
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/**
 * Whether this is a later click of a double click, on something that the first did not hit.
 * @param {MouseEvent} event
 */
function isStray(event) {
  return event.detail > 1 && firstClicked !== null && controlOf(event) !== firstClicked;
}

/** @param {MouseEvent} event */
function filterMouseDown(event) {
  finger = { x: event.clientX, y: event.clientY, time: performance.now() };
  if (event.detail === 1) firstClicked = controlOf(event);
  // It would otherwise move the focus, or select text.
  if (isStray(event)) event.preventDefault();
}

/** @param {MouseEvent} event */
function filterClick(event) {
  const control = controlOf(event);
  if (!control) return;
  // Enter in a text field is aimed at that field, wherever its form's button may be.
  const isEnterInField = event.detail === 0 && isTyping();
  const blocked = isEnterInField ? "[aria-busy=true]" : BLOCKED;
  if (control.matches(blocked) || isStray(event)) ignore(event);
  else if (!control.matches(REPEATABLE)) settle(control);
}

/** @param {KeyboardEvent} event */
function filterKey(event) {
  const isHeld = event.repeat && ["Enter", "Escape"].includes(event.key);
  const closesUnread = event.key === "Escape" && document.querySelector(":modal [data-settling]");
  if (isHeld || closesUnread) ignore(event);
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
