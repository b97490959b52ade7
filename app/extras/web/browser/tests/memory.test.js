/**
 * @file What a browser remembers signs nobody in. Playwright turns the back/forward cache off and
 * restores no session, so these tests drive Chromium with Puppeteer.
 */

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findOnPath } from "./programs.js";
import { Server, TIMEOUT_MS } from "./server.js";

/** @import {TestContext} from "node:test" */
/** @import {Browser, Page} from "puppeteer-core" */

/**
 * Gives a function that starts Chromium, each time with the same profile.
 * @param {TestContext} t
 */
async function install(t) {
  const userDataDir = await mkdtemp(join(tmpdir(), "tictactoe-"));
  /** @type {Browser | undefined} */
  let browser;
  t.after(async () => {
    await browser?.close();
    await rm(userDataDir, { recursive: true, maxRetries: 5 });
  });
  const executablePath = process.env.CHROMIUM ?? findOnPath("chromium");
  const args = ["--no-sandbox", "--disable-gpu", "--disable-quic", "--restore-last-session"];
  return async () => (browser = await puppeteer.launch({ executablePath, userDataDir, args }));
}

/**
 * @param {Page} page
 * @param {string} selector
 */
function sees(page, selector) {
  return page.waitForSelector(selector, { visible: true, timeout: TIMEOUT_MS });
}

/**
 * @param {Browser} browser
 * @param {Server} server
 * @param {string} code
 */
async function signIn(browser, server, code) {
  const page = await browser.newPage();
  await page.goto(server.url);
  await (await sees(page, "#code"))?.type(`${code}\n`);
  await sees(page, "#lobby");
  return page;
}

test("after Sign out, Back brings no pupil out of the back/forward cache", async (t) => {
  const browser = await (await install(t))();
  const server = await Server.start(t);
  const [code] = await server.list("Ann");
  const page = await signIn(browser, server, code);
  await page.evaluate("globalThis.isFirstPage = true");
  await page.goto(`${server.url}healthz`);
  await page.goto(server.url);
  await sees(page, "#lobby");
  await (await sees(page, "#sign-out:not([data-settling])"))?.click();
  await sees(page, "#code");
  await page.goBack();
  await page.goBack();
  assert(await page.evaluate("globalThis.isFirstPage"), "the page did not come from the cache");
  await sees(page, "#code");
  assert.doesNotMatch(await page.content(), /\bAnn\b/);
  assert.equal((await server.askAsHost({ type: "state" })).online, 0);
});

test("tabs that the browser restores later hold neither a pupil nor the host", async (t) => {
  const launch = await install(t);
  const server = await Server.start(t);
  const [code] = await server.list("Ann");
  const earlier = await launch();
  const host = await earlier.newPage();
  await host.goto(server.hostUrl());
  await sees(host, "#desk");
  const pupil = await signIn(earlier, server, code);
  // These pages are closed ten minutes before the next ones open.
  for (const page of [host, pupil]) await page.evaluate(`Date.now = () => ${Date.now() - 600_000}`);
  await earlier.close();

  const later = await launch();
  for (const [path, shown] of [
    ["", "::-p-text(This page was closed)"],
    ["host", "#shut-out"],
  ]) {
    const tab = await later.waitForTarget((target) => target.url() === server.url + path);
    const page = await tab.asPage();
    await page.bringToFront();
    await sees(page, shown);
  }
});
