/** @file The lobby page on a small phone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL_PHONE } from "./chromium.js";
import { Guest } from "./guest.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

test("the board keeps still under a preview, a hint and an absence", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann", SMALL_PHONE);
  const bo = await Guest.arrive(t, server, "Bo");
  const box = () => ann.page.locator("#game .board").boundingBox();
  /** @param {() => Promise<unknown>} more */
  const staysStill = async (more) => {
    await ann.cell("15 15").click({ trial: true });
    const before = await box();
    await ann.cell("15 15").tap();
    await ann.button("Play row 15, column 15").waitFor();
    assert.deepEqual(await box(), before);
    await more();
    assert.deepEqual(await box(), before);
  };
  await ann.press("15×15");
  await ann.press("Play the computer");
  await staysStill(async () => {
    await ann.press("Hint");
    await ann.sees(/Hint.*row \d/);
  });
  await ann.press("Leave game");
  await bo.challenge("Ann", { rows: 15, move_seconds: 600 });
  await ann.press("Accept");
  await staysStill(() => {
    bo.close();
    return ann.sees("is away");
  });
});

test("the ways to play stay in view under notices, and Next shows the top of its page", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.arrive(t, server, "Ann", SMALL_PHONE);
  const guests = await Promise.all(
    [..."BCDEFGHIJKLMNOPQRSTU"].map((name) => Guest.arrive(t, server, name)),
  );
  const radio = (/** @type {string} */ name) => ann.page.getByRole("radio", { name, exact: true });
  await ann.sees("1–10 of 20");
  for (const control of [ann.button("Play the computer"), radio("B"), ann.button("Connect")]) {
    await ann.hasInView(control);
  }
  for (const name of "BCD") await ann.challenge(name);
  for (const [index, name] of [..."BCD"].entries()) {
    guests[index].send("reject", {
      challenge: (await guests[index].next("challenge")).challenge.id,
    });
    await ann.popup(`${name} rejected`);
  }
  await ann.page.evaluate(() => scrollTo(0, 0));
  await ann.hasInView(ann.button("Scoreboard"));
  await ann.press("OK (2 more)");
  await ann.press("OK (1 more)");
  await ann.acknowledge("B rejected");

  await ann.press("Next");
  await ann.hasInView(radio("L"));
});
