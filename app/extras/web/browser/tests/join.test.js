/** @file Chromium playing the terminal client. */

import { test } from "node:test";
import { Server } from "./server.js";
import { Terminal } from "./terminal.js";
import { Visitor } from "./visitor.js";

test("a browser and a terminal challenge each other, play and leave", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann");
  const bo = await Terminal.open(t, ["join", server.url, "--name", "Bo"]);
  await ann.challenge("Bo");
  await bo.sees("Ann wants to play");
  await bo.press("y");

  // Each side plays off the diagonal, so a client that swapped rows and columns would show it.
  await bo.sees("Your move");
  await bo.press("2");
  await ann.cell("1 2", "X").waitFor();
  await ann.play("2 1");
  await bo.sees("played row 2, column 1");
  await bo.press("1");
  await ann.play("2 3");
  await bo.sees("played row 2, column 3");
  await bo.press("3");
  await ann.popup("Bo won and Ann lost");
  await bo.sees("You win");

  await bo.press("r");
  await ann.popup("Bo wants a rematch");
  await ann.press("Accept");
  await ann.play("3 1");
  await bo.sees("played row 3, column 1");
  await ann.leave();
  await bo.sees("Ann left the game");
  await ann.press("Scoreboard");
  await ann.seesScore("1 Bo 1 1 1 0 0 0");
  await ann.seesScore("2 Ann 0 2 0 0 1 1");
});
