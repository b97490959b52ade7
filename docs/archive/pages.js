/** @file Writes a teacher's pages of the manual into a folder, as files that a browser opens and prints. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";

/** Each page of the manual, and its file in the package. */
const PAGES = new Map([
  ["starting.md", "Start here.html"],
  ["first-lesson.md", "A first lesson.html"],
]);

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** A link to a page that is not in the package is plain text. */
const markdown = new Marked({
  renderer: {
    link({ href, tokens }) {
      const [text, file] = [this.parser.parseInline(tokens), PAGES.get(href)];
      return file ? `<a href="${encodeURI(file)}">${text}</a>` : text;
    },
  },
});

const [folder = "."] = process.argv.slice(2);
for (const [page, file] of PAGES) {
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Tic-tac-toe: ${file.replace(".html", "")}</title>
<style>${read("report.css")}</style>
${markdown.parse(read(`../${page}`), { async: false })}`;
  writeFileSync(join(folder, file), html);
}
