/**
 * @file Checks that a screen fits each window, and passes axe-core, light and dark. With SCREENSHOTS
 * set to a folder, a picture of each is kept there.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { Guest } from "./guest.js";

/** @import {Server} from "./server.js" */
/** @import {Visitor} from "./visitor.js" */
/** @import {TestContext} from "node:test" */

/** @typedef {[width: number, height: number, colorScheme: "light" | "dark"][]} Windows */

/** @type {Windows} */
const WINDOWS = [
  [320, 568, "light"],
  [844, 390, "dark"],
  [568, 320, "light"],
  [1280, 720, "light"],
  [1280, 720, "dark"],
  [375, 553, "dark"],
];

/** @type {Windows} */
export const UPRIGHT = [
  [320, 568, "dark"],
  [768, 1024, "light"],
];

/** @type {Windows} */
export const PROJECTORS = [
  [1024, 768, "light"],
  [1280, 720, "dark"],
  [1920, 1080, "light"],
];

/** The pages' own colours are all seen in the first two windows. */
const AXE_WINDOWS = 2;

export const NAMES = [
  "Muhammad Ahmed",
  "Muhammad Ahmed1",
  "Christopher Anderson",
  "Christopher Andrews",
  "Zoë",
  "Maximiliane Wolkenstein-Rodenegg",
];

/**
 * @param {Visitor} visitor
 * @param {string} name
 * @param {string[]} inView What must be wholly in view, as selectors.
 */
export async function checkLayout({ page }, name, inView, windows = WINDOWS) {
  await page.evaluate(axe.source);
  for (const [index, [width, height, colorScheme]] of windows.entries()) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => scrollTo(0, 0));
    // Boards and names are fitted to the window in the frame after it has changed.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const where = `${name}-${width}x${height}-${colorScheme}`;
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${where}.png` });
    const faults = await page.evaluate(findLayoutFaults, { inView, width, height });
    if (index < AXE_WINDOWS) {
      /** @type {axe.AxeResults} */
      const { violations } = await page.evaluate("axe.run()");
      faults.push(...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
    }
    allFaults.push(...faults.map((fault) => `${where}: ${fault}`));
  }
}

/** @type {string[]} */
const allFaults = [];

test.afterEach(() => assert.deepEqual(allFaults.splice(0), []));

/**
 * Runs in the page.
 * @param {{inView: string[], width: number, height: number}} wanted
 */
function findLayoutFaults({ inView, width, height }) {
  const faults = inView.flatMap((selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    const fits =
      box?.width && box.x >= 0 && box.y >= 0 && box.right <= width + 1 && box.bottom <= height + 1;
    return fits ? [] : [`${selector} is not in view`];
  });
  const controls = inView.map((selector) => `button:is(${selector}), :is(${selector}) button`);
  for (const button of document.querySelectorAll(controls.join())) {
    const box = button.getBoundingClientRect();
    if (box.width === 0 || button.closest(".board")) continue;
    // A button that is settling would let the points through.
    /** @type {HTMLElement} */ (button).style.pointerEvents = "auto";
    const tops = [box.top + 3, box.bottom - 3].map((y) =>
      document.elementFromPoint(box.x + box.width / 2, y),
    );
    button.removeAttribute("style");
    if (!tops.every((top) => button.contains(top))) faults.push(`${button.textContent} is covered`);
  }
  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  for (const name of document.querySelectorAll(".name, .fitted, #scores th")) {
    if (name.scrollWidth > name.clientWidth && name.clientWidth > 0)
      faults.push(`${name.textContent} is cut`);
    if (name.matches("#table *, #side *") && name.scrollHeight > name.clientHeight + 1)
      faults.push(`${name.textContent} spills out of its row`);
  }
  return faults;
}

/**
 * @param {TestContext} t
 * @param {Server} server
 * @param {number} count
 */
export async function fillRoom(t, server, count) {
  const guests = [];
  for (let n = 0; n < count; n++)
    guests.push(await Guest.arrive(t, server, NAMES[n] ?? `Pupil ${n}`));
  return guests;
}
