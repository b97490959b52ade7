/** @file One real Chromium for a file of tests, and a fresh profile in it for each visitor. */

import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { findOnPath } from "./programs.js";
import { TIMEOUT_MS } from "./server.js";

/** @import {TestContext} from "node:test" */
/** @import {BrowserContextOptions} from "playwright-core" */

/** @type {BrowserContextOptions} */
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** @type {BrowserContextOptions} What Safari leaves of an iPhone 8's screen. */
export const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? findOnPath("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
});

/** @type {string[]} */
const faults = [];

after(async () => {
  await browser.close();
  assert.deepEqual(faults, []);
});

/**
 * A browser profile with empty storage. The run fails if a script in it throws, if a page breaks
 * the Content-Security-Policy, or if a file is missing.
 * @param {TestContext} test
 * @param {BrowserContextOptions} options
 */
export async function openProfile(test, options = {}) {
  const profile = await browser.newContext({ reducedMotion: "reduce", ...options });
  profile.setDefaultTimeout(TIMEOUT_MS);
  const report = (/** @type {unknown} */ fault) => faults.push(`${test.name}: ${fault}`);
  profile.on("weberror", (fault) => report(fault.error().stack));
  profile.on(
    "console",
    (line) => /Content.Security.Policy/.test(line.text()) && report(line.text()),
  );
  profile.on("response", (reply) => reply.status() === 404 && report(`no ${reply.url()}`));
  test.after(() => profile.close());
  return profile;
}
