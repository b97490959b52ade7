/**
 * @file Every screen fits its window, and passes axe-core, light and dark. With SCREENSHOTS set to a
 * folder, a picture of each is kept there.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

/** @import {TestContext} from "node:test" */

/** @typedef {[width: number, height: number, colorScheme: "light" | "dark"][]} Windows */

/** @type {Windows} */
const WINDOWS = [
  [320, 568, "light"],
  [844, 390, "dark"],
  [568, 320, "light"],
  [1280, 720, "light"],
  [360, 700, "dark"],
];

/** @type {Windows} */
const PROJECTORS = [
  [1280, 720, "light"],
  [1920, 1080, "dark"],
];

/** The pages' own colours are all seen in the first two windows. */
const AXE_WINDOWS = 2;

const NAMES = [
  "Christopher Anderson",
  "Christopher Andrews",
  "Zoë",
  "Maximiliane Wolkenstein-Rodenegg",
];

/**
 * @param {Visitor} visitor
 * @param {string} name
 * @param {string[]} inView What must be wholly in view, as selectors.
 */
async function check({ page }, name, inView, windows = WINDOWS) {
  await page.evaluate(axe.source);
  for (const [index, [width, height, colorScheme]] of windows.entries()) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => scrollTo(0, 0));
    const where = `${name}-${width}x${height}`;
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${where}.png` });
    const faults = await page.evaluate(findLayoutFaults, { inView, width, height });
    if (index < AXE_WINDOWS) {
      /** @type {axe.AxeResults} */
      const { violations } = await page.evaluate("axe.run()");
      faults.push(...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
    }
    allFaults.push(...faults.map((fault) => `${where}: ${fault}`));
  }
}

/** @type {string[]} */
const allFaults = [];

test.afterEach(() => assert.deepEqual(allFaults.splice(0), []));

/**
 * Runs in the page.
 * @param {{inView: string[], width: number, height: number}} wanted
 */
function findLayoutFaults({ inView, width, height }) {
  const faults = inView.flatMap((selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    const fits =
      box?.width && box.x >= 0 && box.y >= 0 && box.right <= width + 1 && box.bottom <= height + 1;
    return fits ? [] : [`${selector} is not in view`];
  });
  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  for (const name of document.querySelectorAll(".name, #scores th")) {
    if (name.scrollWidth > name.clientWidth && name.clientWidth > 0)
      faults.push(`${name.textContent} is cut`);
  }
  return faults;
}

/**
 * @param {TestContext} t
 * @param {Server} server
 * @param {number} count
 */
async function fillRoom(t, server, count) {
  const guests = [];
  for (let n = 0; n < count; n++)
    guests.push(await Guest.arrive(t, server, NAMES[n] ?? `Pupil ${n}`));
  return guests;
}

test("the lobby", async (t) => {
  const server = await Server.start(t);
  const [chris] = await fillRoom(t, server, 14);
  const ann = await Visitor.arrive(t, server, "Ann", PHONE);
  await ann.page.getByRole("radio", { name: NAMES[1] }).check();
  await check(ann, "lobby", ["#connect"]);
  await ann.press("Scoreboard");
  await ann.sees("Your rank");
  await check(ann, "scoreboard", ["#my-rank"]);
  await ann.press("My code");
  await ann.press("Get a code");
  await ann.popup("Write it down");
  await check(ann, "code", [".personal-code", "dialog button"]);
  await ann.press("Done");

  await chris.challenge("Ann", { rows: 15, move_seconds: 600 });
  await ann.popup("wants to play");
  await check(ann, "request", [".choices"]);
  await ann.press("Accept");
  const { game } = await chris.next("game");
  for (const column of [4, 5, 6, 7]) {
    await ann.play(`8 ${column}`);
    await chris.play(game, 2 * column - 7, `9 ${column}`);
  }
  await ann.cell("8 8").tap();
  await check(ann, "game", ["#game .board", "#clock", "#confirm", "#leave"]);
  await ann.press("Play row 8, column 8");
  await ann.popup("You won");
  await check(ann, "result", ["dialog .board", ".choices"]);
  await ann.press("Review");
  await ann.sees("The result changed");
  await ann.press("Turning point");
  await check(ann, "turning-point", ["#review .board", ".steps", "#review-move"]);
  await ann.press("Previous move");
  await ann.page.locator("#review .place").first().waitFor();
  await check(ann, "review", ["#review .board", ".steps", "#review-move"]);
  await ann.press("Close");
  await ann.press("My games");
  await ann.sees("Ann won");
  await check(ann, "games", ["#game-list"]);
  await ann.press("Close");

  await ann.playTheBest();
  await ann.play("1 1");
  await ann.press("Hint");
  await ann.sees(/holds the draw/);
  await check(ann, "practice", ["#game .board", "#turn", "#help", "#advice"]);
  await ann.play("1 2");
  await ann.play("3 3");
  await ann.popup("You lost");
  await check(ann, "practice-result", ["dialog .board", ".choices"]);
  await ann.press("Review");
  await ann.press("First move");
  await ann.cell("2 2", "draw").waitFor();
  await check(ann, "verdicts", ["#review .board", ".steps"]);
  await ann.press("Close");
  await ann.press("Sign out");
  await ann.sees("Continue as");
  await check(ann, "sign-in", ["#name-form"]);
});

test("the host's page, the projector and a pupil, in a tournament of 35", async (t) => {
  const server = await Server.start(t);
  const guests = await fillRoom(t, server, 34);
  const ann = await Visitor.arrive(t, server, "Ann", PHONE);
  const host = await Visitor.open(await openProfile(t), { url: server.hostUrl() });
  const projector = await Visitor.open(await openProfile(t), { url: `${server.url}screen` });
  const whole = ["#join img", "#address", "#standings li:nth-child(35)"];
  await host.page.getByLabel("Time for a move").selectOption("600");
  await check(host, "host", ["#presets"]);
  await host.press("Start a tournament");
  await ann.sees("Join, and you are paired");
  await check(ann, "invitation", ["#tournament-toggle"]);
  for (const guest of guests) guest.send("join_tournament");
  const games = await Promise.all(guests.map(async (guest) => (await guest.next("game")).game));
  await ann.press("Join");
  await projector.sees("35 players");
  await check(projector, "projector", [...whole, "#time", "#games li:nth-child(6)"], PROJECTORS);
  await check(host, "host-running", ["#tournament-time"]);

  await host.press("End it now");
  await host.press("End it");
  await projector.sees("Last games");
  guests.forEach((guest, index) => guest.send("leave", { game: games[index].id }));
  await projector.sees("Podium");
  await check(projector, "podium", [...whole, "#tie-break"], PROJECTORS);
  await ann.sees("Final standings");
  await check(ann, "standings", ["#tournament-you"]);
});

test("the classic game", async (t) => {
  const server = await Server.start(t);
  const ann = await Visitor.open(await openProfile(t, PHONE), { url: `${server.url}classic` });
  const submit = () => Promise.all([ann.page.waitForEvent("load"), ann.press("Submit")]);
  await check(ann, "classic-welcome", ["[type=submit]"]);
  await ann.page.fill("#first", "no");
  await submit();
  await ann.press("Submit");
  await ann.sees("must be a number");
  await check(ann, "classic-turn", ["h1", "#board", "#problem", "[type=submit]"]);
  while ((await ann.page.textContent("h1")) === "Your turn") {
    await ann.page.locator("td.empty").first().tap();
    await submit();
  }
  await check(ann, "classic-end", ["h1", "#board", "[value=yes]"]);
});
