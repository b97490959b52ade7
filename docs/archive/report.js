/** @file Prints pages of the manual as one PDF, with their diagrams drawn. */

import { createRequire } from "node:module";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { Marked } from "marked";

/** @import {Page} from "playwright-core" */

/**
 * @typedef {object} Report
 * @property {string} title
 * @property {string} author
 * @property {string[]} pages Markdown files, from the project's root.
 * @property {(path: string) => string} read Gives a file's text.
 */

const FOOTER = `<div style="width:100%;text-align:center;font:8pt sans-serif;color:#666">
  <span class="title"></span> · <span class="pageNumber"></span></div>`;

/**
 * @param {Page} tab
 * @param {Report} report
 * @param {string} path Where the PDF goes.
 */
export async function printReport(tab, report, path) {
  await tab.setContent(html(report));
  await tab.addStyleTag({ path: fileURLToPath(new URL("report.css", import.meta.url)) });
  await tab.addScriptTag({ path: createRequire(import.meta.url).resolve("@mermaid-js/tiny") });
  // A diagram that cannot be drawn makes this throw.
  await tab.evaluate(`mermaid.initialize({ startOnLoad: false, theme: "neutral" });
    mermaid.run({ querySelector: ".language-mermaid" })`);
  await tab.pdf({
    path,
    format: "A4",
    margin: { top: "18mm", bottom: "20mm", left: "18mm", right: "18mm" },
    printBackground: true,
    displayHeaderFooter: true,
    headerTemplate: "<span></span>",
    footerTemplate: FOOTER,
    outline: true,
    tagged: true,
  });
}

/** @param {Report} report */
function html(report) {
  const heading = (/** @type {string} */ page) => report.read(page).match(/^# (.+)/)?.[1];
  const contents = report.pages.map((page) => `<li><a href="#${page}">${heading(page)}</a></li>`);
  const chapters = report.pages.map((page) => `<section id="${page}">${chapter(page, report)}</section>`);
  return `<!doctype html><html lang="en"><title>tictactoe: ${report.title}</title>
    <header><p>tictactoe</p><h1>Software ${report.title}</h1><p>${report.author}</p>
    <ol>${contents.join("")}</ol></header>${chapters.join("")}`;
}

/**
 * Pictures go inside the page. A link leads to its chapter, or is plain text if the report has none.
 * @param {string} page
 * @param {Report} report
 */
function chapter(page, { pages, read }) {
  const target = (/** @type {string} */ href) => posix.join(posix.dirname(page), href.replace(/#.*/, ""));
  const markdown = new Marked({
    renderer: {
      image({ href, text }) {
        return `<img alt="${text}" src="data:image/svg+xml,${encodeURIComponent(read(target(href)))}">`;
      },
      link({ href, tokens }) {
        if (href.includes("://")) return false;
        const text = this.parser.parseInline(tokens);
        return pages.includes(target(href)) ? `<a href="#${target(href)}">${text}</a>` : text;
      },
    },
  });
  return markdown.parse(read(page), { async: false });
}
