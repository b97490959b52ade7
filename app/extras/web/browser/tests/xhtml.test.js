/** @file Every kind of page outside the lobby, validated by xmllint against the XHTML 1.0 DTD. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Server } from "./server.js";

const NASTY = encodeURIComponent('"><b>&é\0\u001b\uffff]]>') + "%FF";

/** @type {[kind: string, path: string, form: string | null, says: string][]} */
const PAGES = [
  ["welcome", "classic", null, "Would you like to go first?"],
  ["refused answer", "classic", `first=${NASTY}`, "Please answer"],
  ["empty board", "classic", "first=y", "You are X"],
  ["server's opening", "classic", "first=n", "The server played"],
  ["refused move", "classic", `user=X&moves=&x=${NASTY}&y=${NASTY}`, "must be a number"],
  ["win", "classic", "user=X&moves=1,1+2,1+1,2+2,2&x=3&y=1", "You win"],
  ["loss", "classic", "user=X&moves=1,1+2,1+1,2+2,2&x=3&y=3", "You lose"],
  ["tie", "classic", "user=X&moves=2,2+1,1+3,3+1,2+1,3+2,3+2,1+3,1&x=2&y=3", "Tie game"],
  ["goodbye", "classic", "again=no", "Thanks for playing"],
  ["impossible state", "classic", `user=X&moves=${NASTY}&x=1&y=1`, "400 Bad Request"],
  ["missing page", "no/such/page", null, "404 Not Found"],
  ["wrong method", "healthz", "", "405 Method Not Allowed"],
  ["oversized form", "classic", "x".repeat(5000), "413 "],
];

/** @param {string} page */
function xmllint(page) {
  const run = spawnSync("xmllint", ["--noout", "--nonet", "--valid", "-"], { input: page });
  assert.ifError(run.error);
  return { status: run.status, complaints: String(run.stderr) };
}

test("every kind of page is valid XHTML 1.0 Transitional", async (t) => {
  const server = await Server.start(t);
  for (const [kind, path, body, says] of PAGES) {
    await t.test(kind, async () => {
      const headers = { "Content-Type": "application/x-www-form-urlencoded" };
      const options = body === null ? {} : { method: "POST", headers, body };
      const page = await (await fetch(server.url + path, options)).text();
      assert(page.includes(says), page);
      assert(page.includes("-//W3C//DTD XHTML 1.0 Transitional//EN"));
      assert.deepEqual(xmllint(page), { status: 0, complaints: "" });
      assert.match(xmllint(page.replace("<h1", '<h1 role="x"')).complaints, /attribute role/);
    });
  }
});
