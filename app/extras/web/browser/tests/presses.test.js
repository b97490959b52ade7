/** @file A press does only what its maker saw. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SMALL_PHONE, openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { fillRoom } from "./layout.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

/** @import {TestContext} from "node:test" */
/** @import {BrowserContextOptions, Locator} from "playwright-core" */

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

/**
 * Ann's phone has a clock that a test can stop, so that no load decides how far apart presses are.
 * @param {TestContext} t
 */
async function annWithClock(t) {
  const server = await Server.start(t);
  const profile = await openProfile(t, SMALL_PHONE);
  await profile.clock.install();
  const ann = await Visitor.open(profile, server);
  await ann.signIn("Ann");
  await ann.seesLobby();
  return { server, ann, bo: await Guest.arrive(t, server, "Bo") };
}

/**
 * Presses `first`. Once `next` has come, and `ms` after that press, presses again: on the same spot,
 * or with `aims` on `next`.
 * @param {Visitor} visitor
 * @param {Locator} first
 * @param {Locator} next
 */
async function pressTwice({ page }, first, next, { ms = 700, aims = false } = {}) {
  const middle = async (/** @type {Locator} */ control) => {
    const box = await control.boundingBox();
    assert(box);
    return /** @type {const} */ ([box.x + box.width / 2, box.y + box.height / 2]);
  };
  await first.hover();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 30_000);
  const spot = await middle(first);
  await (aims ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
  await next.waitFor();
  await page.clock.runFor(ms);
  await page.mouse.click(...(aims ? await middle(next) : spot));
  await page.clock.resume();
}

test("a slow second tap does not press what has come under the finger", async (t) => {
  const { server, ann, bo } = await annWithClock(t);
  await ann.press("My code");
  await pressTwice(ann, ann.button("Get a code"), ann.button("Done"));
  await ann.press("Done");

  await ann.beat(bo);
  await ann.press("Review");
  await pressTwice(ann, ann.button("Close"), ann.button("Play the computer"));
  await server.askAsHost({ type: "start_tournament", move_seconds: 600, minutes: 60 });
  await pressTwice(ann, ann.button("Join"), ann.button("Pause"));
  await ann.press("Pause");

  await bo.challenge("Ann");
  await pressTwice(ann, ann.button("Accept"), ann.cell("1 3"));
  await ann.play("1 3");
  assert.deepEqual((await bo.next("moved")).cell, [0, 2]);
});

test("a move can be confirmed as fast as a finger goes", async (t) => {
  const { ann } = await annWithClock(t);
  const confirm = ann.button("Play row 3, column 4");
  await ann.press("15×15");
  await ann.press("Play the computer");
  await pressTwice(ann, ann.cell("3 4"), confirm, { ms: 200, aims: true });
  await ann.cell("3 4", "X").waitFor();

  await ann.press("Sign out");
  await ann.press("Leave and sign out");
  await ann.press("15×15");
  await pressTwice(ann, ann.cell("3 4"), confirm, { ms: 200, aims: true });
  await ann.cell("3 4", "X").waitFor();
});

test("a pause puts no button where the board was", async (t) => {
  const { server, ann } = await annAndBo(t, SMALL_PHONE);
  await ann.press("Play the computer");
  await ann.cell("1 1").hover();
  const board = await ann.page.locator("#game .board").boundingBox();
  await server.askAsHost({ type: "hold", held: true });
  const button = await (await ann.popup("Look up!")).getByRole("button").boundingBox();
  assert(board && button && button.y + button.height < board.y);
});

test("Escape loses no code, and the focus outlasts the button that had it", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  /** @param {string} name @param {string} title */
  const leavesFocusOn = async (name, title) => {
    await ann.button(name).hover();
    await ann.button(name).press("Enter");
    await ann.page.getByRole("heading", { name: title }).and(ann.page.locator(":focus")).waitFor();
  };
  await ann.press("My code");
  await ann.press("Get a code");
  const code = await ann.page.innerText(".personal-code");
  await ann.settles();
  await ann.page.keyboard.press("Escape");
  await ann.page.locator("#new-code").getByText(code).waitFor();
  await leavesFocusOn("Written down", "Players online");

  await ann.beat(bo);
  bo.send("rematch", { game: 1 });
  await leavesFocusOn("Reject", "You won");
  await ann.press("Back to lobby");
  await fillRoom(t, server, 10);
  await ann.sees("1–10 of 11");
  await leavesFocusOn("Next", "Players online");
});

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
