/** @file Hints, undo, levels and reviews in the lobby page. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL_PHONE, openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { Server } from "./server.js";
import { Visitor, takeTurns } from "./visitor.js";

/** @import {TestContext} from "node:test" */
/** @import {Cell, Review} from "../assets/lobby/protocol.js" */

/**
 * Ann wins on 3×3 and opens the review, whose messages are given these fields on their way. That
 * stands in for a queue or a large board, which take as long as the machine makes them.
 * @param {TestContext} t
 * @param {Partial<Review>} fields
 */
async function reviewWith(t, fields) {
  const server = await Server.start(t);
  const profile = await openProfile(t, SMALL_PHONE);
  await profile.routeWebSocket(/ws/, (socket) =>
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      socket.send(message.type === "review" ? JSON.stringify({ ...message, ...fields }) : text);
    }),
  );
  const ann = await Visitor.open(profile, server);
  await ann.signIn("Ann");
  await ann.seesLobby();
  await ann.beat(await Guest.arrive(t, server, "Bo"));
  await ann.press("Review");
  return ann;
}

test("practice has hints and undo, and then offers the next level", async (t) => {
  const ann = await Visitor.arrive(t, await Server.start(t), "Ann");
  await ann.playTheBest();
  await ann.play("1 1");
  await ann.play("1 2");
  await ann.cell("1 3", "O").waitFor();
  await ann.press("Hint");
  await ann.sees(/row 3, column 1 blocks/i);
  await ann.press("Undo");
  await ann.cell("1 3").waitFor();
  assert.equal(await ann.page.locator("#clock").isVisible(), false);
  await ann.play("1 2");
  await ann.play("3 3");
  await ann.press("Easier: level 6");
  await ann.sees("Your turn");
  assert.equal(await ann.page.innerText("#detail-X"), "Level 6");
  await ann.press("Leave game");
  assert.equal(await ann.page.getByLabel("Level").inputValue(), "6");
});

test("a scored game gets no help, and its review finds the turning point by keyboard", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  const bo = await Visitor.arrive(t, server, "Bo");
  await ann.startGame(bo, "Bo");
  assert.equal(await ann.button("Hint").or(ann.button("Undo")).count(), 0);
  await takeTurns(bo, ann, "1 1, 2 1, 1 2, 2 2, 1 3");
  await ann.press("Back to lobby");
  await ann.press("My games");
  await ann.sees(/Bo won · 3×3, 3 in a row · 5 moves · \d+ \w+ 20\d\d/);
  await ann.press("Review game 1");
  await ann.sees(/After move 2, Bo could force a win.*row 2, column 2/);
  await ann.sees("Move 2 of 5");
  await ann.cell("2 2", "the review’s choice").waitFor();
  await ann.page.locator("#review-slip[aria-disabled=true]").waitFor();

  await ann.settles();
  await ann.button("Last move").press("Enter");
  await ann.sees("Move 5 of 5");
  await ann.button("Turning point").press("Enter");
  await ann.sees("Move 2 of 5");
  await ann.page.keyboard.press("ArrowLeft");
  await ann.cell("2 2", "draw").waitFor();
  await ann.cell("2 1", "loss in 3").waitFor();
  await ann.button("Best line").press("Enter");
  await ann.page.keyboard.press("End");
  await ann.sees("Best line, 8 of 8");
  await ann.page.keyboard.press("Escape");
  await ann.press("Review game 1");
  await ann.sees("Move 2 of 5");
  await ann.press("Try again");
  await ann.sees("Your turn");
  assert.equal(await ann.page.innerText("#detail-X"), "Level 10");
  // She did not choose that level, so her practice stays beatable.
  await ann.press("Leave game");
  assert.equal(await ann.page.getByLabel("Level").inputValue(), "2");
  await ann.press("My games");
  await ann.sees(/^Retry · /);
});

test("a review survives a reload, and its advice holds when the move is tried again", async (t) => {
  const ann = await Visitor.arrive(t, await Server.start(t), "Ann");
  await ann.playTheBest();
  for (const place of ["1 1", "1 2", "3 3"]) await ann.play(place);
  await ann.press("Review");
  const advice =
    /After move 5, .* could force a win. Ann could have held a draw with row 3, column 1/;
  await ann.sees(advice);
  await ann.page.waitForURL(/move=5/);
  await ann.page.reload();
  await ann.sees(advice);
  await ann.press("Try again");
  await ann.sees("Your turn");
  assert.equal(await ann.page.locator("#game-board").getByLabel(/empty/).count(), 5);
  await ann.cell("3 1", "empty, the hint").click();
  await ann.play("2 3");
  await ann.page.locator("#game").getByText("Your turn").waitFor();
  await ann.page.locator("#game-board").getByLabel(/empty/).first().click();
  await ann.popup("It is a draw");
});

test("a review that must wait says for how many, and how far it is", async (t) => {
  const queue = { ahead: 2, done: 0, total: 4, summary: null };
  const ann = await reviewWith(t, queue);
  await ann.hasInView(ann.page.getByText("Waiting for 2 other reviews: 0% done."));
  assert(await ann.button("Try again").isDisabled());
  Object.assign(queue, { ahead: 0, done: 3 });
  await ann.press("Previous move");
  await ann.sees("Going through the game: 75% done.");
});

test("a loss with no move to blame is tried again from before it, on the losing side", async (t) => {
  const cells = ["win in 2", "good?", "loss in 1", "loss in 1"].map((label, at) => ({
    cell: /** @type {Cell} */ ([2 - Math.floor(at / 3), at % 3]),
    value: at === 0 ? "win" : "unknown",
    label,
  }));
  const analysis = { cells, complete: false, line: [], message: "" };
  const ann = await reviewWith(t, { slips: [], slip: null, analysis });
  await ann.sees("Move 2 of 5");
  await ann.sees(
    /For X, choice 1 wins in 2 moves, choice 2 looks good,? and choices 3–4 lose at once/,
  );
  await ann.press("First move");
  await ann.press("Turning point");
  await ann.press("Try again");
  await ann.sees("Your turn");
  assert.equal(await ann.page.innerText("#name-O"), "Ann");
  assert.equal(await ann.page.locator("#game-board").getByLabel(/empty/).count(), 8);
});

test("after two slips in a row, Try again starts where the best line does", async (t) => {
  const ann = await reviewWith(t, { slips: [1, 2] });
  await ann.sees("Move 2 of 5");
  await ann.press("Best line");
  await ann.sees("Best line, 1 of 8");
  await ann.press("Try again");
  await ann.sees("Your turn");
  assert.equal(await ann.page.innerText("#name-O"), "Ann");
  assert.equal(await ann.page.locator("#game-board").getByLabel(/empty/).count(), 8);
});

test("the player's own mistakes come first, and a retry has the review's move and side", async (t) => {
  // No search would choose this cell, so only the review can have named it.
  const slip = { better: /** @type {Cell} */ ([2, 1]), message: "A slip." };
  const ann = await reviewWith(t, { slips: [2, 3], slip });
  await ann.sees("Look at your move 3, then at move 2.");
  await ann.press("First move");
  for (const number of [3, 2]) {
    await ann.press("Turning point");
    await ann.sees(`Move ${number} of 5`);
  }
  await ann.press("Try again");
  await ann.sees("You have changed sides: you play O");
  await ann.cell("3 2", "empty, the hint").waitFor();
  await ann.page.setViewportSize({ width: 568, height: 320 });
  await ann.page.reload();
  await ann.page.locator("#advice:not(.has-more)").getByText("changed sides").waitFor();
  await ann.press("Hint");
  await ann.sees("Hint: the review chose row 3, column 2.");

  // Practice with a move in it is not lost to one press, and Back then passes the review by.
  await ann.play("3 3");
  await ann.cell("3 3", "O").waitFor();
  await ann.leave();
  await ann.page.waitForURL((url) => url.hash === "");
  await ann.page.goBack();
  assert.equal(new URL(ann.page.url()).hash, "");
  await ann.seesLobby();
});

test("Turning point always moves on, and a first move is tried again with its star", async (t) => {
  const slip = { better: /** @type {Cell} */ ([2, 1]), message: "A slip." };
  const ann = await reviewWith(t, { slips: [1, 2], slip, summary: { at: 1, message: "Here." } });
  await ann.sees("Move 1 of 5");
  for (const number of [2, 1]) {
    await ann.press("Turning point");
    await ann.sees(`Move ${number} of 5`);
  }
  await ann.press("Try again");
  await ann.cell("3 2", "empty, the hint").waitFor();
  assert.equal(await ann.page.locator("#game-board").getByLabel(/empty/).count(), 9);
});

test("a commentary that does not fit says that it scrolls, until its end is in view", async (t) => {
  const ann = await reviewWith(t, { summary: { at: 2, message: "A long story. ".repeat(40) } });
  await ann.page.setViewportSize({ width: 320, height: 568 });
  await ann.page.locator(".commentary.has-more").evaluate((box) => box.scrollTo(0, 9999));
  await ann.page.locator(".commentary:not(.has-more)").waitFor();
});

test("practice starts beatable, offers only levels that differ, and remembers the last", async (t) => {
  const ann = await Visitor.arrive(t, await Server.start(t), "Ann");
  const level = ann.page.getByLabel("Level");
  assert.equal(await level.inputValue(), "2");
  assert.equal(await level.locator("option").count(), 7);
  await ann.press("6×6");
  assert.equal(await ann.page.getByLabel("In a row").inputValue(), "4");
  await level.selectOption("8");
  await ann.press("Play the computer");
  await ann.press("Leave game");
  await ann.page.reload();
  await ann.seesLobby();
  assert.equal(await level.inputValue(), "10");
  await ann.press("15×15");
  assert.equal(await level.inputValue(), "8");
  await ann.press("Sign out");
  await ann.signIn("Bo");
  await ann.seesLobby();
  assert.equal(await level.inputValue(), "2");
});
