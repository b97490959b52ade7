/** @file Each page, and a game, in today's WebKit. Only the lint speaks for older ones. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Guest } from "./guest.js";
import { Server } from "./server.js";
import { WebKit } from "./webkit.js";

/**
 * @param {number} row
 * @param {number} column
 */
const cell = (row, column) => `[aria-label="row ${row}, column ${column}, empty"]`;

test("every page works in WebKit", async (t) => {
  const server = await Server.start(t, "--origin", "https://example.org/games");
  const browser = await WebKit.start(t);

  await browser.open(server.url);
  await browser.click(cell(2, 2));
  await browser.sees("Your turn");
  const { width, height } = await browser.run(
    `return document.querySelector(".board").getBoundingClientRect().toJSON()`,
  );
  assert(width > 200 && width === height, `the board is ${width} by ${height}`);

  await browser.type("[name=nickname]", "Ann\uE007");
  const bo = await Guest.arrive(t, server, "Bo");
  await browser.click("#players label");
  await browser.click("#connect");
  const game = await bo.accept();
  for (const column of [1, 2]) {
    await bo.play(game, 2 * column - 2, `1 ${column}`);
    await browser.click(cell(3, column));
  }
  await bo.play(game, 4, "2 2");
  await browser.click(cell(3, 3));
  await browser.sees("Ann won and Bo lost");
  await browser.open(`${server.url}#review=${game.id}`);
  await browser.sees("could force a win");

  await browser.open(`${server.url}screen`);
  await browser.sees("example.org/games");
  await browser.sees("Ann");
  await browser.open(server.hostUrl());
  await browser.sees("Ann won");

  await browser.open(`${server.url}classic`);
  await browser.type("#first", "yes");
  await browser.click("[type=submit]");
  await browser.click(".clickable td.empty");
  await browser.click("[type=submit]");
  await browser.sees("x = 2, y = 2");
});
