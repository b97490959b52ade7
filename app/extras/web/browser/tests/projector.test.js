/** @file The projector: all of it can be read, at three sizes and with 2, 9 and 35 pupils. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { NAMES, PROJECTORS, checkLayout, fillRoom } from "./layout.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

/** @import {TestContext} from "node:test" */

const ADDRESS = "https://games.st-bartholomews-school.example.org:18443/year-seven";

/**
 * @param {TestContext} t
 * @param {Server} server
 */
async function openProjector(t, server) {
  return Visitor.open(await openProfile(t), { url: `${server.url}screen` });
}

for (const { pupils, board, podium } of [
  { pupils: 2, board: 3, podium: /^1\s+\D+1?\s+1$/ },
  { pupils: 9, board: 15, podium: /^1\s+4 players tied\s+1$/ },
  { pupils: 35, board: 6, podium: /^1\s+17 players tied\s+1$/ },
]) {
  test(`a tournament of ${pupils}`, async (t) => {
    const server = await Server.start(t, "--origin", ADDRESS);
    const guests = await fillRoom(t, server, pupils);
    const projector = await openProjector(t, server);
    const whole = ["#join img", "#address", "#time", `#standings li:nth-child(${pupils})`];
    const terms = { rows: board, move_seconds: 600, minutes: 60 };
    await server.askAsHost({ type: "start_tournament", ...terms });
    const paired = guests.slice(0, pupils - (pupils % 2));
    for (const guest of paired) guest.send("join_tournament");
    const games = await Promise.all(paired.map(async (guest) => (await guest.next("game")).game));
    guests.at(-1)?.send("join_tournament");
    await projector.sees(`${pupils} players`);
    await projector.sees(ADDRESS);
    const lastGame = "#games li:last-child .board";
    await checkLayout(projector, `projector-${pupils}`, [...whole, lastGame], PROJECTORS);
    const box = await projector.page.locator(lastGame).boundingBox();
    assert(box && box.height > (pupils === 2 ? 500 : 150), `a board is ${box?.height} high`);

    await server.askAsHost({ type: "end_tournament" });
    paired.forEach((guest, index) => guest.send("leave", { game: games[index].id }));
    await projector.sees("Final standings");
    await checkLayout(projector, `podium-${pupils}`, [...whole, "#remark"], PROJECTORS);
    assert.match(await projector.page.innerText("#podium"), podium);
    const medals = projector.page.locator("#standings :is(.gold, .silver, .bronze)");
    assert.equal(await medals.count(), paired.length / 2);
  });
}

test("at 1280×720 the back row reads the games of 35 pupils, and each has its turn", async (t) => {
  const server = await Server.start(t, "--origin", ADDRESS);
  const guests = await fillRoom(t, server, 35);
  await server.askAsHost({ type: "start_tournament", rows: 15, move_seconds: 600, minutes: 60 });
  for (const guest of guests) guest.send("join_tournament");
  const profile = await openProfile(t, { viewport: { width: 1280, height: 720 } });
  await profile.clock.install();
  const { page } = await Visitor.open(profile, { url: `${server.url}screen` });
  await page.getByText("Playing now: 17").waitFor();
  const seen = new Set();
  for (let turn = 0; seen.size < 34; turn++) {
    assert(turn < 60, `only ${seen.size} players were shown`);
    const sizes = await page.evaluate(() =>
      // They are found and measured in one go, since the page keeps drawing them anew.
      [...document.querySelectorAll(".name:not(#shown *)")].map((name) =>
        parseFloat(getComputedStyle(name).fontSize),
      ),
    );
    assert(Math.min(...sizes) >= 14, `a name has ${Math.min(...sizes)} px`);
    const cell = await page.locator("#games .board button").first().boundingBox();
    assert(cell && cell.width >= 17, `a cell has ${cell?.width} px`);
    const names = await page.locator("#games .name").allInnerTexts();
    for (const name of names) seen.add(name);
    await profile.clock.fastForward(8000);
    await page
      .locator("#games")
      .getByText(names[0], { exact: true })
      .waitFor({ state: "detached" });
  }
});

test("a class's names are only for a projector that the host has let in", async (t) => {
  const server = await Server.startLesson(t, "7B", "--origin", ADDRESS);
  await server.list("Ann Lee");
  const host = await Visitor.open(await openProfile(t), { url: server.hostUrl() });
  const opened = host.page.context().waitForEvent("page");
  await host.press("Open the projector");
  const here = new Visitor(await opened);
  await here.sees("Ann Lee");
  await here.page.reload();
  await here.sees("7B");
  assert.equal(here.page.url(), `${server.url}screen`);
  await here.page.goto(`${server.url}host`);
  await here.sees("Open this page with a fresh link");

  const other = await openProjector(t, server);
  await other.page.getByLabel("type its code").fill("7KQ2-M9XD-4TCA");
  await other.press("Show the class");
  await other.sees("mistyped");
  assert.doesNotMatch(await other.page.content(), /Ann|7B/);
  await checkLayout(other, "projector-locked", ["#locked", "#join img"], PROJECTORS);
  await host.press("Projector on another computer");
  await host.popup(`${ADDRESS}/screen`);
  await checkLayout(host, "host-projector-code", [".personal-code", ".choices"]);
  const code = await host.page.innerText(".personal-code");
  await other.page.getByLabel("type its code").fill(code.toLowerCase());
  await other.press("Show the class");
  await other.sees("Ann Lee");
  await checkLayout(other, "projector-class", ["#class", "#address"], PROJECTORS);
});

test("the host pauses the room, and steps through a game from a phone", async (t) => {
  const server = await Server.start(t, "--origin", ADDRESS);
  const [o, x] = (await fillRoom(t, server, 6)).slice(4);
  await o.challenge(NAMES[5], { rows: 15 });
  const game = await x.accept();
  const moves = ["8 4", "9 4", "8 5", "9 5", "8 6", "9 6", "8 7", "9 7", "8 8"];
  const play = (/** @type {number} */ at) => (at % 2 ? o : x).play(game, at, moves[at]);
  for (let at = 0; at < 8; at++) await play(at);
  const projector = await openProjector(t, server);
  const laptop = await Visitor.open(await openProfile(t), { url: server.hostUrl() });
  const asked = laptop.page.waitForRequest((request) => /qr_codes/.test(`${request.postData()}`));
  await laptop.page.getByText("More: your phone").click();
  await laptop.press("Open this page on a phone");
  await laptop.press("Show it");
  await laptop.popup("Scan this");
  await checkLayout(laptop, "host-phone", [".qr-code", ".choices"], PROJECTORS);
  const url = (await asked).postDataJSON().texts[0].replace(`${ADDRESS}/`, server.url);
  const host = await Visitor.open(await openProfile(t, PHONE), { url });

  await host.press("Pause");
  await projector.sees("Paused");
  await checkLayout(
    projector,
    "projector-paused",
    ["#host-paused", "#address", "#games"],
    PROJECTORS,
  );
  await host.press("Show on the projector: game 1");
  await projector.sees("Move 8 of 8");
  await host.hasInView(host.button("Next move"));
  await host.hasInView(host.button("Resume"));
  const whole = ["#shown .board", ".row-numbers", ".column-numbers", "#shown-next"];
  await checkLayout(projector, "projector-shown", whole, PROJECTORS);

  await host.press("Resume");
  await projector.page.locator("#host-paused").waitFor({ state: "hidden" });
  await play(8);
  await projector.sees(`${NAMES[5]} won`);
  await host.sees("Move 9 of 9");
  await host.button("Previous move").click({ clickCount: 3 });
  await projector.sees("Move 6 of 9");
  await projector.sees("Zoë played row 9, column 6");
  assert.equal(await projector.page.locator("#shown .board :is(.mark, .winning)").count(), 6);
  await host.press("Empty board");
  await host.press("Next move");
  await projector.sees("Move 1 of 9");
  await checkLayout(host, "host-shown", ["#pause"]);
  await host.press("Take it off the projector");
  await projector.sees("Scoreboard");
  await host.press("Show on the projector: game 1");
  await projector.sees("Move 9 of 9");
});

test("on loopback nobody can join, practice is not shown, and no points win no medal", async (t) => {
  const server = await Server.start(t);
  const ann = await Guest.arrive(t, server, "Ann");
  await server.askAsHost({ type: "start_tournament", move_seconds: 600, minutes: 60 });
  ann.send("join_tournament");
  await ann.next("tournament");
  ann.send("play_computer");
  await ann.next("game");
  const projector = await openProjector(t, server);
  await projector.sees("Nobody else can join");
  assert.equal(await projector.page.locator("#qr-code").isVisible(), false);
  await checkLayout(projector, "projector-alone", ["#alone"], PROJECTORS);
  assert.equal(await projector.page.innerText("#side-title"), "Playing now: 0");
  assert.match(await projector.page.innerText("#standings"), /^\s*Ann\s+0$/);
  await projector.sees("10 minutes a move");
  await projector.sees("Press Join to play");
  await server.askAsHost({ type: "end_tournament" });
  await projector.sees("Nobody has a point");
  assert.equal(await projector.page.locator(".gold").count(), 0);
});

test("the host can pick another of the computer's addresses, and it stays picked", async (t) => {
  const server = await Server.start(t);
  const profile = await openProfile(t);
  const addresses = ["http://192.168.1.7:8080/", "http://10.8.0.6:8080/"];
  await profile.route("**/screen/addresses", (route) => route.fulfill({ json: { addresses } }));
  await profile.route("**/screen/qr/**", async (route) =>
    route.fulfill({ response: await route.fetch({ url: `${server.url}screen/qr.svg` }) }),
  );
  const { page } = await Visitor.open(profile, { url: `${server.url}screen` });
  await page.getByRole("heading", { name: "192.168.1.7:8080" }).waitFor();
  await page.getByLabel("Try another address").selectOption("10.8.0.6:8080");
  await page.reload();
  await page.getByRole("heading", { name: "10.8.0.6:8080" }).waitFor();
  assert.match(`${await page.getAttribute("#qr-code", "src")}`, /^screen\/qr\/1\?/);
});
