/** @file Chromium pages playing each other, and the computer. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openProfile } from "./chromium.js";
import { Server } from "./server.js";
import { Visitor, takeTurns } from "./visitor.js";

/** @import {TestContext} from "node:test" */

/**
 * A game that has just begun, with Bo as X.
 * @param {TestContext} t
 */
async function annAndBo(t) {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  const bo = await Visitor.arrive(t, server, "Bo");
  await ann.startGame(bo, "Bo");
  return { server, ann, bo };
}

test("a win is a point, a rematch swaps the marks, and a draw is none", async (t) => {
  const { ann, bo } = await annAndBo(t);
  await takeTurns(bo, ann, "1 1, 2 1, 1 2, 2 2, 1 3");
  await bo.popup("You won");
  const result = await ann.popup(/You lost.*Bo won and Ann lost/);
  assert.equal(await result.locator(".board button:disabled").count(), 9);
  assert.equal(await result.getByRole("button", { name: "row 1, column 3, X" }).count(), 1);
  assert.equal(await ann.button("Leave game").count(), 0);
  assert.match(await ann.page.getByRole("log").innerText(), /Bo played X at row 1, column 3/);

  await bo.press("Rematch");
  await ann.popup(/Bo wants a rematch.*You would be X/);
  await ann.press("Accept");
  await bo.button("Leave game").waitFor();
  await takeTurns(ann, bo, "2 2, 1 1, 3 3, 1 2, 1 3, 2 3, 2 1, 3 1, 3 2");
  await bo.popup("It is a draw");
  await ann.press("Back to lobby");
  await ann.press("Scoreboard");
  await ann.seesScore("1 Bo 1 2 1 1 0 0");
  await ann.seesScore("2 Ann 0 2 0 1 1 0");
});

test("the red X closes both boards and a watcher's, and gives no point", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  const cy = await Visitor.arrive(t, server, "Cy");
  await bo.play("2 2");
  await cy.press("Watch Ann");
  await cy.press("Stop watching");
  await cy.press("Watch Bo");
  await ann.play("1 3");
  await cy.cell("1 3", "O").waitFor();
  assert(await cy.cell("1 1").isDisabled());

  await ann.leave();
  await cy.popup("Ann left the game");
  await bo.popup("Ann left the game");
  await bo.press("Back to lobby");
  await ann.press("Scoreboard");
  await ann.seesScore("1 Ann 0 1 0 0 0 1");
  await ann.seesScore("1 Bo 0 0 0 0 0 0");
});

test("a reload, a spell away and a killed server all lead back to the position", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  await takeTurns(bo, ann, "1 1, 2 1, 1 2");
  await ann.cell("1 2", "X").waitFor();
  await ann.page.reload();
  await ann.play("2 2");
  await bo.cell("2 2", "O").waitFor();

  await ann.page.goto(`${server.url}classic`);
  await bo.sees(/Ann\s+is away/);
  await ann.page.goBack();
  await bo.page.locator(".away").waitFor({ state: "detached" });

  await server.kill();
  await bo.sees("Reconnecting");
  await bo.play("1 3");
  await server.run();
  await ann.popup("Bo won and Ann lost");
  await bo.press("Back to lobby");
  await bo.press("Scoreboard");
  await bo.seesScore("1 Bo 1 1 1 0 0 0");
});

test("a link that dies without a word is noticed, and the move sent again", async (t) => {
  const server = await Server.start(t);
  const profile = await openProfile(t);
  await profile.clock.install();
  const ann = await Visitor.open(profile, server);
  await ann.signIn("Ann");
  await ann.playTheBest();
  await ann.sees("Your turn");
  await ann.settles();
  server.relay.silence();
  await ann.play("1 1");
  await ann.sees("Sending your move");
  await profile.clock.runFor(14_000);
  await ann.cell("2 2", "O").waitFor();
  assert.equal(await ann.cell("1 1", "X").count(), 1);
});

test("a result that came while the page was away stays until it is closed", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  await takeTurns(bo, ann, "1 1, 2 1, 1 2, 2 2");
  await bo.cell("2 2", "O").waitFor();
  await ann.page.goto(`${server.url}classic`);
  await bo.play("1 3");
  await bo.popup("You won");
  await ann.page.goto(server.url);
  await ann.popup("You lost");
  await ann.page.reload();
  await ann.press("Back to lobby");
  await ann.page.reload();
  await ann.seesLobby();
  assert.equal(await ann.page.getByRole("dialog").count(), 0);
  await ann.press("Last result");
  await ann.popup("You lost");
});

test("on a large board a touch previews, and a mouse plays at once", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  const bo = await Visitor.arrive(t, server, "Bo", PHONE);
  await ann.page.getByLabel("Rows").selectOption("12");
  await ann.page.getByLabel("Columns").selectOption("25");
  await ann.page.getByLabel("In a row").selectOption("6");
  await ann.challenge("Bo");
  await bo.popup("12×25, 6 in a row");
  await bo.press("Accept");

  await bo.cell("3 20").tap();
  await bo.cell("4 21").tap();
  await bo.button("Play row 4, column 21").tap();
  await ann.play("12 25");
  await bo.cell("12 25", "O").waitFor();
  await bo.cell("1 1").tap();
  await bo.cell("1 1").tap();
  await ann.cell("1 1", "X").waitFor();
  assert.equal(await ann.page.getByRole("button", { name: /, X$/ }).count(), 2);
  assert.equal(await bo.page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("the keyboard alone plays the computer, for no points", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  const type = async (/** @type {string} */ keys) => {
    await ann.settles();
    for (const key of keys.split(" ")) await ann.page.keyboard.press(key);
  };
  await ann.page.getByLabel("Level").press("End");
  await ann.settles();
  await ann.button("Play the computer").press("Enter");
  await ann.sees("Your turn");
  // The only reply that holds against a corner is the centre, and each later one is forced.
  await type("ArrowUp ArrowUp Home Enter");
  await ann.cell("2 2", "O").waitFor();
  await type("ArrowRight Space");
  await ann.cell("1 3", "O").waitFor();
  await type("PageDown End Enter");
  await ann.popup(/Computer \(level\s10\) won and Ann lost.*no points/);
  await type("Escape");
  await ann.settles();
  await ann.button("Scoreboard").press("Enter");
  await ann.seesScore("1 Ann 0 0 0 0 0 0");
});
