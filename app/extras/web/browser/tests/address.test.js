/** @file Back, Forward and a reload. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Guest } from "./guest.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

test("a reload keeps a review's game and move, and Back goes to the list", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  await ann.beat(await Guest.arrive(t, server, "Bo"));
  await ann.press("Back to lobby");
  await ann.press("My games");
  await ann.press("Review game 1");
  await ann.sees("Move 2 of 5");
  await ann.press("Next move");
  await ann.page.waitForURL(/#review=1&move=3$/);
  await ann.page.reload();
  await ann.sees("Move 3 of 5: X at row 1, column 2");
  assert.equal(await ann.page.textContent("#review .row-numbers"), "123");
  await ann.page.goBack();
  await ann.sees("Against Bo");
  await ann.page.goForward();
  await ann.sees("Move 3 of 5");
  await ann.press("Close");
  await ann.sees("Against Bo");

  await ann.page.goto(`${server.url}#review=99&move=-1`);
  await ann.acknowledge("That did not work");
  await ann.seesLobby();
});

test("My games keeps its page, and offers no review of a game with no move", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  const bo = await Guest.arrive(t, server, "Bo");
  await ann.beat(bo);
  await ann.page.close();
  for (let games = 0; games < 10; games++) {
    bo.send("play_computer");
    bo.send("leave", { game: (await bo.next("game")).game.id });
  }
  await bo.next("game_over");
  bo.send("new_code", { token: bo.token });
  const tab = await Visitor.open(ann.page.context(), server);
  await tab.comeBack((await bo.next("code")).code);
  await tab.press("My games");
  await tab.sees("0 moves");
  assert.equal(await tab.page.getByRole("button", { name: "Review" }).count(), 0);

  await tab.page.goto(`${server.url}#games=500`);
  await tab.sees("you have finished 11 games");
  await tab.press("Newer");
  await tab.press("Review game 1");
  await tab.page.waitForURL(/move=2/);
  await tab.page.reload();
  await tab.press("Close");
  await tab.button("Review game 1").waitFor();
});

test("Back in a game stays in the site and asks, as often as it is pressed", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  const entries = () => ann.page.evaluate(() => history.length);
  const before = await entries();
  await ann.press("Play the computer");
  for (const answer of ["Keep playing", "Leave"]) {
    await ann.page.waitForURL(/#game$/);
    await ann.page.goBack();
    await ann.popup("Leave this game?");
    await ann.press(answer);
  }
  await ann.page.waitForURL(server.url);
  await ann.press("Play the computer");
  await ann.press("Leave game");
  await ann.seesLobby();
  assert.equal(await entries(), before + 1);
});
