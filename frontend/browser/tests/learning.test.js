/** @file Hints, undo, levels and reviews in the lobby page. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "./server.js";
import { Visitor, takeTurns } from "./visitor.js";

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
  await ann.sees("level 6");
  await ann.sees("Your turn");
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
  await ann.cell("2 2", "the computer’s choice").waitFor();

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
  await ann.sees("My games");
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
  for (const place of ["3 1", "2 3"]) await ann.play(place);
  await ann.page.locator("#game").getByText("Your turn").waitFor();
  await ann.page.locator("#game-board").getByLabel(/empty/).first().click();
  await ann.popup("It is a draw");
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
