/** @file The game on the first page, which needs no name. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL_PHONE, openProfile } from "./chromium.js";
import { Server } from "./server.js";
import { Visitor, takeTurns } from "./visitor.js";

/** @import {TestContext} from "node:test" */
/** @import {BrowserContextOptions, Route} from "playwright-core" */

/**
 * @param {TestContext} t
 * @param {BrowserContextOptions} [options]
 */
async function visit(t, options) {
  const server = await Server.start(t);
  return { server, ann: await Visitor.open(await openProfile(t, options), server) };
}

/**
 * @param {Visitor} visitor
 * @param {string} mark
 */
function marks({ page }, mark) {
  return page.getByRole("button", { name: new RegExp(`, ${mark}$`) });
}

test("one tap is a move, a reload keeps the game, and the nickname is in view", async (t) => {
  const { ann } = await visit(t, SMALL_PHONE);
  const forTwo = ann.button("Two people on this device");
  for (const control of [ann.page.getByLabel("Nickname"), ann.cell("3 3"), forTwo]) {
    await ann.hasInView(control);
  }
  assert.equal(await ann.page.locator("input:focus").count(), 0);
  await ann.cell("2 2").tap();
  const reply = await marks(ann, "O").getAttribute("aria-label");
  assert.match(await ann.page.getByRole("log").innerText(), /The computer played O at row/);
  await ann.page.reload();
  await ann.cell("2 2", "X").waitFor();
  assert.equal(await marks(ann, "O").getAttribute("aria-label"), reply);

  await ann.press("15×15");
  await ann.press("Start a new game");
  await ann.settles();
  await ann.cell("15 15").tap();
  for (const control of [ann.cell("15 15"), ann.button("Play row 15, column 15")]) {
    await ann.hasInView(control);
  }

  await ann.signIn("Ann");
  await ann.press("Sign out");
  await ann.cell("2 2").waitFor();
  assert.equal(await marks(ann, "empty").count(), 9);
});

test("the first level can be beaten, and a win offers the next", async (t) => {
  const { ann } = await visit(t);
  const next = ann.page.locator("#guest-next");
  const status = ann.page.locator("#guest-status");
  // Even the first empty cell each time wins a game before long.
  while ((await status.innerText()) !== "You won!") {
    if (/won|draw/.test(await status.innerText())) await next.click();
    await marks(ann, "empty").first().click();
    await status.filter({ hasText: /Your turn|won|draw/ }).waitFor();
  }
  await ann.press("Try level 3");
  await ann.sees("Level 3");
  assert.equal(await marks(ann, "empty").count(), 9);
  for (let presses = 0; presses < 4; presses++) await ann.press("Harder");
  await ann.sees("Level 10");
  assert(await ann.button("Harder").isDisabled());
});

test("two people share a bigger board, by mouse and keyboard", async (t) => {
  const { ann } = await visit(t);
  await ann.press("6×6");
  await ann.press("Two people on this device");
  await takeTurns(ann, ann, "1 1, 6 1, 1 2, 6 2, 1 3, 6 3, 3 3");
  await ann.sees("O’s turn");
  await ann.settles();
  for (const key of ["PageDown", "ArrowRight", "Enter"]) await ann.page.keyboard.press(key);
  await ann.sees("O wins!");
  assert.equal(await ann.page.locator(".winning").count(), 4);
  await ann.press("Play again");
  await ann.sees("X’s turn");
});

test("a late answer is not taken into the next game", async (t) => {
  const { ann } = await visit(t);
  await ann.play("1 1");
  await marks(ann, "O").waitFor();
  const place = (await ann.cell("2 2").isVisible()) ? "2 2" : "3 3";
  /** @type {Route[]} */
  const waiting = [];
  await ann.page.route("**/guest/move", (route) => waiting.push(route));
  await ann.play(place);
  await ann.press("New game");
  await ann.press("Start a new game");
  await ann.play(place);
  while (waiting.length < 2) await ann.sees("Thinking…");
  for (const route of waiting) {
    await Promise.all([ann.page.waitForEvent("requestfinished"), route.continue()]);
  }
  await ann.sees("Your turn");
  assert.equal(await marks(ann, "X").count(), 1);
});

test("no one press loses a game, nor does a slow second tap", async (t) => {
  const { ann } = await visit(t, SMALL_PHONE);
  await ann.press("15×15");
  await ann.settles();
  await ann.cell("8 8").tap();
  const box = await ann.button("Play row 8, column 8").boundingBox();
  assert(box);
  await ann.button("Play row 8, column 8").tap();
  await marks(ann, "O").waitFor();
  await ann.settles();
  await ann.page.touchscreen.tap(box.x + box.width - 5, box.y + box.height / 2);
  assert.equal(await ann.page.getByRole("dialog").count(), 0);
  for (const name of ["15×15", "3×3", "Two people on this device", "New game"]) {
    await ann.press(name);
    await ann.press("Keep playing");
  }
  assert.equal(await ann.cell("8 8", "X").count(), 1);

  await ann.page.setViewportSize({ width: 768, height: 1024 });
  await ann.page.waitForFunction(() => Number(document.querySelector(".board")?.clientWidth) > 640);
});

test("two people need not wait for the server, and no move follows the winning one", async (t) => {
  const { ann } = await visit(t);
  await ann.press("Two people on this device");
  let answer = () => {};
  const delay = new Promise((resolve) => (answer = () => resolve(null)));
  await ann.page.route("**/guest/move", (route) => delay.then(() => route.continue()));
  await takeTurns(ann, ann, "1 1, 2 1, 1 2, 2 2, 1 3, 2 3");
  answer();
  await ann.sees("X wins!");
  assert.deepEqual([await marks(ann, "X").count(), await marks(ann, "O").count()], [3, 2]);
});

test("a refusal lasts as long as its cause, and the move can then be made", async (t) => {
  const { server, ann } = await visit(t);
  await ann.cell("1 1").click({ trial: true });
  server.relay.cut();
  await ann.play("1 1");
  await ann.sees("Try that move again");
  server.relay.mend();
  await ann.sees("Pick a square");

  await server.askAsHost({ type: "hold", held: true });
  await ann.play("1 1");
  await ann.sees("paused the room");
  await server.askAsHost({ type: "hold", held: false });
  await ann.page.reload();
  await ann.sees("Pick a square");
  await ann.play("1 1");
  await marks(ann, "O").waitFor();
});
