/** @file A press does only what its maker saw. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./chromium.js";
import { Guest } from "./guest.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

/** @import {TestContext} from "node:test" */
/** @import {BrowserContextOptions} from "playwright-core" */

/**
 * @param {TestContext} t
 * @param {BrowserContextOptions} [options]
 */
async function annAndBo(t, options) {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann", options);
  return { server, ann, bo: await Guest.arrive(t, server, "Bo") };
}

/**
 * A double click whose second half comes only once the page has changed.
 * @param {Visitor} visitor
 * @param {string} name
 * @param {() => Promise<unknown>} changed
 */
async function doubleClick(visitor, name, changed) {
  await visitor.press(name);
  await changed();
  await visitor.page.mouse.down({ clickCount: 2 });
  await visitor.page.mouse.up({ clickCount: 2 });
  await visitor.settles();
}

test("a double click on Accept plays no move, and on Reject rejects one request", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  await bo.challenge("Ann");
  await (await Guest.arrive(t, server, "Cy")).challenge("Ann", { rows: 15 });
  await doubleClick(ann, "Reject", () => ann.popup("Cy wants to play"));
  await doubleClick(ann, "Accept", () => ann.sees("Your turn"));
  await ann.play("1 1");
  await ann.sees("Cy’s turn");
  assert.equal(await ann.page.getByRole("button", { name: /, X$/ }).count(), 1);
  assert.equal(await ann.cell("1 1", "X").count(), 1);
});

test("a double click on Connect sends one request, which stays open", async (t) => {
  const { ann, bo } = await annAndBo(t);
  await ann.page.getByRole("radio", { name: "Bo" }).check();
  await doubleClick(ann, "Connect", () => ann.sees("Waiting for Bo"));
  assert.equal(await ann.page.getByRole("dialog").count(), 0);
  await bo.accept();
  await ann.sees("Bo’s turn");
});

test("keys that were meant for the board do not answer the result", async (t) => {
  const { ann, bo } = await annAndBo(t);
  await bo.challenge("Ann");
  await ann.press("Accept");
  await ann.sees("Your turn");
  bo.send("leave", { game: (await bo.next("game")).game.id });
  await ann.popup("Bo left the game");
  await ann.page.keyboard.press("Enter");
  await ann.page.keyboard.press("Space");
  await ann.settles();
  assert.equal(await ann.page.getByRole("dialog").count(), 1);
});

test("leaving a scored game asks first", async (t) => {
  const { ann, bo } = await annAndBo(t);
  await bo.challenge("Ann");
  await ann.press("Accept");
  await ann.press("Leave game");
  await ann.press("Keep playing");
  await ann.play("1 3");
  assert.deepEqual((await bo.next("moved")).cell, [0, 2]);
});

test("requests and notices leave the keyboard with someone who is typing", async (t) => {
  const { ann, bo } = await annAndBo(t);
  await ann.page.getByLabel("Search players").pressSequentially("Maria");
  const challenge = await bo.challenge("Ann");
  await ann.popup("Bo wants to play");
  await ann.page.keyboard.type(" F");
  bo.send("withdraw", { challenge });
  await ann.popup("Missed request");
  await ann.page.keyboard.type("er");
  assert.equal(await ann.page.getByLabel("Search players").inputValue(), "Maria Fer");
});

test("missed requests make one notice", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  for (const guest of [bo, bo, await Guest.arrive(t, server, "Cy")]) {
    guest.send("withdraw", { challenge: await guest.challenge("Ann") });
  }
  await ann.popup("Bo and Cy asked you to play");
  assert.equal(await ann.page.getByRole("dialog").count(), 1);
});

test("a player who has been searched out of view is not challenged", async (t) => {
  const { ann } = await annAndBo(t);
  await ann.page.getByRole("radio", { name: "Bo" }).check();
  await ann.page.getByLabel("Search players").fill("tom");
  await ann.sees("Nobody online matches");
  assert(await ann.button("Connect").isDisabled());
});

test("a stylus previews on a large board", async (t) => {
  const { ann, bo } = await annAndBo(t, PHONE);
  await bo.challenge("Ann", { rows: 15 });
  await ann.press("Accept");
  await ann.cell("3 4").click({ trial: true });
  const box = await ann.cell("3 4").boundingBox();
  assert(box);
  const devtools = await ann.page.context().newCDPSession(ann.page);
  const place = { x: box.x + box.width / 2, y: box.y + box.height / 2, clickCount: 1 };
  for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"])) {
    await devtools.send("Input.dispatchMouseEvent", {
      type,
      ...place,
      button: "left",
      pointerType: "pen",
    });
  }
  await ann.button("Play row 3, column 4").waitFor();
});
