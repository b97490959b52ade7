/** @file A class list on the host's page: the preview, the slips, and who gets in with them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openProfile } from "./chromium.js";
import { Guest } from "./guest.js";
import { checkLayout } from "./layout.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

/** @import {TestContext} from "node:test" */

const REGISTER = "Surname\tFirst name\nLee\tAnn\n\t\nKhan\tBo\nWu\tCy\n<b>Day\tDi\nLeft\tEd\n";

/**
 * @param {TestContext} t
 * @param {Server} server
 */
async function openHost(t, server) {
  return Visitor.open(await openProfile(t), { url: server.hostUrl() });
}

/**
 * @param {Visitor} host
 * @param {string} text
 */
function paste(host, text) {
  return host.page.getByLabel("Paste the names").fill(text);
}

/**
 * Each slip's code by its name. It then closes the page of slips.
 * @param {Visitor} host
 */
async function takeSlips(host) {
  await host.sees("This page is shown once");
  const names = await host.page.locator("#slip-list .name").allInnerTexts();
  const codes = await host.page.locator(".slip-code").allInnerTexts();
  await host.press("Done");
  await host.press("Yes, close");
  assert.equal(await host.page.locator(".slip-code").count(), 0);
  return Object.fromEntries(names.map((name, at) => [name, codes[at]]));
}

test("a register is previewed, each held name is asked about, and only newcomers are added", async (t) => {
  const server = await Server.start(t);
  const [, other] = [
    await Guest.arrive(t, server, "ann lee"),
    await Guest.arrive(t, server, "Bo Khan"),
  ];
  const host = await openHost(t, server);
  await paste(host, `${REGISTER}Wu\tCy\n`);
  await host.sees("Cy Wu is in the list twice");
  await host.sees("ann lee and Bo Khan will be signed out");
  await host.page.getByLabel("Ed Left").uncheck();
  await host.sees("First answer the question about Ann Lee and Bo Khan");
  assert(await host.button("Add 4 pupils").isDisabled());
  await checkLayout(host, "host-preview", ["#pause"]);
  const question = (/** @type {string} */ name) => host.page.getByRole("group", { name });
  await question("Ann Lee").getByText("Yes, take them over").click();
  await question("Bo Khan").getByText("No, rename them").click();
  await host.page.getByLabel("New name").fill("Bob");
  await host.press("Rename");
  assert.equal((await other.next("renamed")).name, "Bob");
  await host.press("Add 4 pupils");
  assert.deepEqual(Object.keys(await takeSlips(host)), [
    "Ann Lee",
    "Bo Khan",
    "Cy Wu",
    "Di <b>Day",
  ]);
  assert.equal(await host.page.locator("#players li").count(), 5);

  // With no heading, the order of the columns is known from the pupils who are listed.
  await paste(host, "Lee\tAnn\nKhan\tBo\nNew\tFay");
  await host.sees("2 are listed already");
  await host.sees("No heading says which columns");
  await host.page.getByLabel("A name begins with").selectOption("0");
  await host.sees("Listed already as Ann Lee");
  assert(await host.page.getByText("No heading says").isHidden());
  await host.page.getByLabel("A name begins with").selectOption("1");
  await host.press("Add 1 pupil");
  assert.deepEqual(Object.keys(await takeSlips(host)), ["Fay New"]);
});

test("a CSV file gives its names and nothing else, and one that is not UTF-8 is refused", async (t) => {
  const server = await Server.start(t);
  const host = await openHost(t, server);
  const csv = "Last,First,E-mail,Born\r\nLee,Zoë,zoe@example.org,2014\r\nKhan,Bo,,2015\r\n";
  /** @param {BufferEncoding} encoding */
  const choose = async (encoding) => {
    const dialog = host.page.waitForEvent("filechooser");
    await host.press("Choose a CSV file");
    const file = { name: "7B.csv", mimeType: "text/csv", buffer: Buffer.from(csv, encoding) };
    await (await dialog).setFiles(file);
  };
  await choose("latin1");
  await host.popup(/not CSV in UTF-8.*paste/);
  await host.press("OK");
  await choose("utf8");
  await host.press("Add 2 pupils");
  assert.deepEqual(Object.keys(await takeSlips(host)), ["Zoë Lee", "Bo Khan"]);
});

test("a register that is pasted again ticks only the newcomer", async (t) => {
  const server = await Server.start(t);
  const names = ["Ann Lee", "Bo Khan", "Catherine Wu"];
  const { players } = await server.askAsHost({ type: "add_players", names });
  await server.askAsHost({ type: "remove", player: players[1].id });
  await server.askAsHost({ type: "rename", player: players[2].id, name: "Cat" });
  const host = await openHost(t, server);
  await host.press("Add pupils");
  await paste(host, "Lee, Ann\nBo Khan\nCatherine Wu\nNew, Di");
  await host.sees("Listed already as Cat");
  const removed = host.page.getByRole("checkbox", { name: "Bo Khan" });
  await removed.check();
  await host.sees("A removed player is called Bo Khan");
  await removed.uncheck();
  await host.press("Add 1 pupil");
  assert.deepEqual(Object.keys(await takeSlips(host)), ["New, Di"]);
});

test("slips carry the corrected address, and print ten to a page", async (t) => {
  const server = await Server.startLesson(t, "Year 7 Mathematics and Computing Set Two");
  const host = await openHost(t, server);
  await paste(host, Array.from({ length: 501 }, (_, n) => `Pupil ${n}`).join("\n"));
  await host.sees("At most 500 names");
  await paste(
    host,
    Array.from({ length: 30 }, (_, n) => `Wolkenstein-Rodenegg Maximili ${n}`).join("\n"),
  );
  await host.press("Add 30 pupils");
  await host.sees("works only on this computer");
  await host.page.getByLabel("The address").fill("no address");
  await host.sees("That is no address");
  assert(await host.button("Print").isDisabled());

  const asked = host.page.waitForRequest((request) => /qr_codes/.test(`${request.postData()}`));
  await host.page.getByLabel("The address").fill("games.example.org:8080/7b");
  await host.sees("games.example.org:8080/7b");
  assert.deepEqual((await asked).postDataJSON().texts, ["http://games.example.org:8080/7b/"]);
  assert.equal(await host.page.locator("#slip-list svg").count(), 30);
  await checkLayout(host, "host-slips", ["#pause", "#slips-title"]);
  for (const format of ["A4", "Letter"]) {
    const pdf = await host.page.pdf({ format, margin: { top: "10mm", bottom: "10mm" } });
    assert.equal(String(pdf).match(/\/Type \/Page\b/g)?.length, 3, format);
  }
  await host.press("Done");
  await host.popup("Do you have every slip on paper?");
  await host.press("Yes, close");
  await host.sees("30 pupils");
});

test("the page, the slips and the marks say which class they are for", async (t) => {
  const host = await openHost(t, await Server.startLesson(t, "7B"));
  await host.page.getByRole("heading", { name: "Host of 7B" }).waitFor();
  assert.match(await host.page.title(), /^Host of 7B/);
  await paste(host, "Ann");
  await host.press("Add 1 pupil");
  assert.match(await host.page.locator("#slip-list li").innerText(), /^Ann\s+7B\s/);
  await takeSlips(host);
  const download = host.page.waitForEvent("download");
  await host.press("Download for Excel (.xlsx)");
  assert.match((await download).suggestedFilename(), /^7B-marks-\d{4}-\d\d-\d\d\.xlsx$/);
});

test("a list keeps others out, and lost slips are replaced", async (t) => {
  const server = await Server.start(t);
  const stranger = await Guest.arrive(t, server, "Stranger");
  const host = await openHost(t, server);
  await paste(host, "Ann\nBo");
  await host.press("Add 2 pupils");
  const first = await takeSlips(host);
  assert.match((await stranger.next("error")).message, /Only the pupils on the class list/);

  await host.press("Manage Ann");
  await checkLayout(host, "host-manage", [".choices"]);
  await host.press("New personal code");
  await host.popup("Their old code stops working");
  await host.press("Cancel");
  await host.press("Manage Ann");
  await host.press("New slip");
  await host.popup("Their old code stops working");
  await host.press("Make it");
  const second = await takeSlips(host);
  const pupil = await Visitor.open(await openProfile(t), server);
  await pupil.useCode(first.Ann);
  await pupil.sees("Nobody has that code");
  await pupil.useCode(second.Ann);
  await pupil.seesLobby();

  await host.press("Replace all slips");
  await host.press("Replace them");
  const third = await takeSlips(host);
  assert.deepEqual(Object.keys(third), ["Ann", "Bo"]);
  assert.notEqual(third.Bo, first.Bo);
  await pupil.sees("signed out on this device");
});

test("slips whose answer is lost, or whose page is reloaded, are offered anew", async (t) => {
  const server = await Server.start(t);
  const host = await openHost(t, server);
  await host.page.route("**/host/api", async (route) => {
    if (route.request().postDataJSON().type !== "add_players") return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await paste(host, "Ann\nBo");
  await host.press("Add 2 pupils");
  await host.popup(/New slips are needed.*answer was lost/);
  await host.page.unrouteAll({ behavior: "wait" });
  await host.press("Make new slips");
  await host.sees("2 slips to print");
  await host.page.reload();
  await host.press("Make new slips");
  const pupil = await Visitor.open(await openProfile(t), server);
  await pupil.useCode((await takeSlips(host)).Bo);
  await pupil.seesLobby();
});
