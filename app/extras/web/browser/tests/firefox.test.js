/** @file One whole game of each page in Firefox, which is driven by WebDriver BiDi. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "puppeteer-core";
import { Guest } from "./guest.js";
import { findOnPath } from "./programs.js";
import { Server, TIMEOUT_MS } from "./server.js";

/** @import {Page} from "puppeteer-core" */

const browser = await launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? findOnPath("firefox-esr"),
  timeout: TIMEOUT_MS,
});

/** @type {unknown[]} */
const faults = [];

after(async () => {
  await browser.close();
  assert.deepEqual(faults, []);
});

/** @param {string} url */
async function open(url) {
  const page = await browser.newPage();
  page.setDefaultTimeout(TIMEOUT_MS);
  page.on("pageerror", (fault) => faults.push(fault));
  await page.goto(url);
  return page;
}

/**
 * Waits until the control takes presses, and clicks it.
 * @param {Page} page
 * @param {string} selector
 */
async function click(page, selector) {
  const ready = `${selector}:not([aria-disabled=true], [data-settling], [data-settling] *)`;
  await (await page.waitForSelector(ready, { visible: true }))?.click();
}

test("a game in the lobby, across a restart of the server", async (t) => {
  const server = await Server.start(t);
  const page = await open(server.url);
  await page.type("[name=nickname]", "Ann\n");
  await page.waitForSelector("#lobby", { visible: true });
  await server.kill();
  await page.waitForSelector("#outage ::-p-text(Reconnecting)");
  await server.run();
  const bo = await Guest.arrive(t, server, "Bo");
  await click(page, "#players label");
  await click(page, "#connect");
  const game = await bo.accept();
  for (const column of [1, 2]) {
    await bo.play(game, 2 * column - 2, `1 ${column}`);
    await click(page, `[aria-label="row 3, column ${column}, empty"]`);
  }
  await bo.play(game, 4, "2 2");
  await click(page, `[aria-label="row 3, column 3, empty"]`);
  await page.waitForSelector("dialog ::-p-text(Ann won and Bo lost)");
  assert.equal(server.relay.refusedSockets, 0);
});

test("a classic game", async (t) => {
  const page = await open(`${(await Server.start(t)).url}classic`);
  const submit = () => Promise.all([page.waitForNavigation(), click(page, "[type=submit]")]);
  const heading = () => page.$eval("h1", ({ textContent }) => textContent);
  await page.type("#first", "yes");
  await submit();
  while ((await heading()) === "Your turn") {
    await click(page, "td.empty");
    await submit();
  }
  assert.match(`${await heading()}`, /^(You lose|Tie game)$/);
});
