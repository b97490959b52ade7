/** @file After a tournament, the host explains the class's mistake from a phone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL_PHONE, openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { PROJECTORS, UPRIGHT, checkLayout } from "./layout.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

/** @import {TestContext} from "node:test" */

/**
 * A tournament with no help, in whose first game O fails to block the top row. It is still running.
 * @param {TestContext} t
 */
async function lesson(t) {
  const server = await Server.start(t);
  const start = { type: "start_tournament", move_seconds: 600, minutes: 60, help: false };
  await server.askAsHost(start);
  const pupils = [await Guest.arrive(t, server, "Annabel"), await Guest.arrive(t, server, "Bodhi")];
  for (const pupil of pupils) pupil.send("join_tournament");
  const [{ game }] = await Promise.all(pupils.map((pupil) => pupil.next("game")));
  if (game.x.name !== "Annabel") pupils.reverse();
  for (const pupil of pupils) pupil.send("pause_tournament");
  for (const [number, place] of ["1 1", "2 2", "1 2", "3 3", "1 3"].entries())
    await pupils[number % 2].play(game, number, place);
  await pupils[0].next("game_over");
  const host = await Visitor.open(await openProfile(t, SMALL_PHONE), { url: server.hostUrl() });
  const projector = await Visitor.open(await openProfile(t), { url: `${server.url}screen` });
  return { server, game, host, projector };
}

/**
 * Fails unless the game on the projector, and all that is said of it, is in view under the top bar.
 * @param {Visitor} host
 */
async function hasWholePanelInView(host) {
  await host.settles();
  const [bar, panel] = ["#bar", "#shown"].map((selector) => host.page.locator(selector));
  await host.hasInView(panel);
  assert(Number((await panel.boundingBox())?.y) >= Number((await bar.boundingBox())?.height));
}

test("the commoner mistake is put to the class with no names, and then answered", async (t) => {
  const { server, game, host, projector } = await lesson(t);
  await host.sees("The class’s commoner mistake was not blocking a line: 1 time out of 1.");
  const rows = await host.page.locator("#play tbody tr").allInnerTexts();
  assert.deepEqual(
    rows.map((row) => row.replace(/\s+/g, " ")).sort(),
    [
      `${game.x.name} (not listed) 1 of 1 – 1, 0, 0`,
      `${game.o.name} (not listed) – 0 of 1 0, 0, 1`,
    ].sort(),
  );
  const sheet = await server.askAsHost({ type: "export", sheet: "play", format: "json" });
  assert.equal(sheet.headings.join(), "name,games,won,drawn,lost,chances,taken,threats,blocked");

  await host.press("Ask the class about one");
  await projector.sees("What would you play as O?");
  await hasWholePanelInView(host);
  assert.equal(await projector.page.locator("#shown .better").count(), 0);
  await checkLayout(
    projector,
    "projector-question",
    ["#shown .board", "#shown-remark"],
    PROJECTORS,
  );
  await host.press("Next move");
  await projector.sees("O had to block at row 1, column 3");
  await projector.cell("1 3", "the better move").waitFor();
  await checkLayout(host, "host-understood", ["#pause"], UPRIGHT);
  await host.page.setViewportSize({ width: 320, height: 568 });
  const table = await host.page.locator("#play").boundingBox();
  assert(table && table.x + table.width <= 300, `the table is ${table?.width} px wide`);
  await host.press("Next move");
  await projector.sees("X won");
  assert.doesNotMatch(await projector.page.innerText("body"), /Annabel|Bodhi|Game 1/);
});

test("one press goes to the deciding move, whose review waits for help to return", async (t) => {
  const { server, host, projector } = await lesson(t);
  await host.press("Show on the projector: game 1");
  // Playwright scrolls the page for a button that takes no press yet.
  await host.page.locator("#decided:enabled").waitFor();
  await hasWholePanelInView(host);
  await host.press("The move that decided it");
  await host.cell("1 3", "the better move").waitFor();
  await host.sees("Only you see the review");
  await hasWholePanelInView(host);
  await projector.sees("Move 4 of 5");
  const state = await (await fetch(`${server.url}screen/state`)).json();
  assert.equal(state.shown_review, null);

  await server.askAsHost({ type: "end_tournament" });
  await projector.cell("1 3", "the better move").waitFor();
  await projector.sees(/row 1, column 3/);
  assert.doesNotMatch(await projector.page.innerText("body"), /Final standings/);
  await checkLayout(projector, "projector-review", ["#shown .board", "#shown-remark"], PROJECTORS);
});
