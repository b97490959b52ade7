/** @file The classic game in Chromium. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openProfile } from "./chromium.js";
import { Server } from "./server.js";

/** @import {TestContext} from "node:test" */
/** @import {BrowserContextOptions, Page} from "playwright-core" */

/**
 * The first page, and every form that it and the pages after it send.
 * @param {TestContext} t
 * @param {BrowserContextOptions} [options]
 */
async function visit(t, options) {
  const server = await Server.start(t);
  const page = await (await openProfile(t, options)).newPage();
  await page.goto(`${server.url}classic`);
  /** @type {string[]} */
  const sent = [];
  page.on("request", (request) => {
    const form = request.postData()?.replace(/seed=\d+&/, "");
    if (request.isNavigationRequest()) sent.push(`${request.method()} ${form}`);
  });
  return { page, sent };
}

/**
 * @param {Page} page
 * @param {Record<string, string>} fields
 */
async function fill(page, fields) {
  for (const [name, value] of Object.entries(fields)) await page.fill(`[name=${name}]`, value);
}

/**
 * Presses a button and waits for the next page, scripts and all.
 * @param {Page} page
 */
async function submit(page, name = "Submit") {
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name }).click()]);
}

/**
 * Submits an entry that the script must stop, and returns what it says.
 * @param {Page} page
 * @param {Record<string, string>} fields
 */
async function complaint(page, fields) {
  await fill(page, fields);
  await page.getByRole("button", { name: "Submit" }).click();
  return page.getByRole("alert").filter({ hasText: /./ }).textContent();
}

test("only y, yes, n or no is sent, in any letter case", async (t) => {
  const { page, sent } = await visit(t);
  for (const first of ["", " ", "ye", "yep", "1", "<b>"]) {
    assert.equal(await complaint(page, { first }), "Please answer y, yes, n or no.");
  }
  for (const first of ["y", "YES", "N", "nO"]) {
    await fill(page, { first });
    await submit(page);
    await page.goBack();
  }
  const posts = sent.filter((request) => request.startsWith("POST"));
  assert.deepEqual(posts, ["POST first=y", "POST first=YES", "POST first=N", "POST first=nO"]);
});

test("a move off the board or on a taken cell is explained, and not sent", async (t) => {
  const { page, sent } = await visit(t);
  await fill(page, { first: "y" });
  await submit(page);
  await fill(page, { x: "3", y: "1" });
  await submit(page);
  for (const bad of ["", "0", "4", "-1", "1.5", "1e0", "abc"]) {
    assert.match(`${await complaint(page, { x: bad, y: "1" })}`, /^x \(the column\).* 1 to 3/);
    assert.match(`${await complaint(page, { x: "1", y: bad })}`, /^y \(the row\).* 1 to 3/);
  }
  assert.match(`${await complaint(page, { x: "3", y: "1" })}`, /taken by X/);
  assert.match(`${await complaint(page, { x: "2", y: "2" })}`, /taken by O/);

  // Requests are seen in order, so once this one has been, no stray one can still be on its way.
  await fill(page, { x: "1", y: "3" });
  await submit(page);
  assert.deepEqual(sent, [
    "POST first=y",
    "POST user=X&moves=&x=3&y=1",
    "POST user=X&moves=1%2C3+2%2C2&x=1&y=3",
  ]);
});

test("a whole game is played on a phone by tapping cells", async (t) => {
  const { page } = await visit(t, PHONE);
  await fill(page, { first: "no" });
  await submit(page);
  await page.locator("tbody tr").nth(2).locator("td").nth(1).tap();
  assert.deepEqual([await page.inputValue("#x"), await page.inputValue("#y")], ["2", "3"]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  while ((await page.textContent("h1")) === "Your turn") {
    await page.locator("td.empty").first().tap();
    await submit(page);
  }
  assert.match(`${await page.textContent("h1")}`, /^(You lose|Tie game)$/);
  await submit(page, "Yes, play again");
  assert.match(`${await page.textContent("h1")}`, /Would you like to go first\?/);
});

test("Back takes a move back", async (t) => {
  const { page } = await visit(t);
  await fill(page, { first: "y" });
  await submit(page);
  await fill(page, { x: "2", y: "2" });
  await submit(page);
  await page.goBack();
  assert.equal(await page.locator("td.empty").count(), 9);
  await fill(page, { x: "1", y: "1" });
  await submit(page);
  assert.equal(await page.inputValue("[name=moves]"), "1,1 2,2");
});

test("with JavaScript off, the server gives the reason", async (t) => {
  const { page } = await visit(t, { javaScriptEnabled: false });
  await fill(page, { first: "eh" });
  await submit(page);
  assert.equal(await page.textContent("#problem"), "Please answer y, yes, n or no.");
  await fill(page, { first: "Y" });
  await submit(page);
  await fill(page, { x: "<b>", y: "1" });
  await submit(page);
  assert.match(`${await page.textContent("#problem")}`, /^x \(the column\)/);
  assert.equal(await page.inputValue("#x"), "<b>");
});

test("Back to the welcome page and the same answer give the same game", async (t) => {
  const { page } = await visit(t);
  const start = async () => {
    await fill(page, { first: "no" });
    await submit(page);
    return [await page.inputValue("[name=seed]"), await page.inputValue("[name=moves]")];
  };
  const first = await start();
  await page.goBack();
  assert.deepEqual(await start(), first);
});
