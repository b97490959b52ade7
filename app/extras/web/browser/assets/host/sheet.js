/** @file A sheet as a table, with a row for each pupil. */

import { make } from "../dom.js";

/**
 * @param {HTMLElement} table
 * @param {string[]} headings
 * @param {[name: string, values: (string | number | null)[]][]} rows
 */
export function drawSheet(table, headings, rows) {
  const head = headings.map((heading) => make("th", { scope: "col" }, heading));
  const body = rows.map(([name, values]) => {
    const cells = values.map((value) => make("td", {}, String(value ?? "")));
    return make("tr", {}, make("th", { scope: "row" }, make("bdi", {}, name)), ...cells);
  });
  table.replaceChildren(make("thead", {}, make("tr", {}, ...head)), make("tbody", {}, ...body));
}
