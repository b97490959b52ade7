/** @file The oldest browsers that the pages support, and what MDN's data says that each has. */

import { createRequire } from "node:module";

/** @import {BrowserName, CompatData, Identifier} from "@mdn/browser-compat-data" */

/**
 * A use of something that not every browser may have.
 * @typedef {object} Use
 * @property {string} name
 * @property {number} line
 * @property {Identifier | undefined} feature Its entry in the data, if it has one.
 */

/** @type {CompatData} */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * assets/too-old.js tells any older one so.
 * @type {{browser: BrowserName, version: string}[]}
 */
const OLDEST = [
  { browser: "safari", version: "15.6" },
  { browser: "safari_ios", version: "15.6" },
  { browser: "chrome", version: "108" },
  { browser: "firefox", version: "121" },
];

/** A browser that lacks one of these ignores it, and the page works as well. */
const HARMLESS = /^(cursor\b|-webkit-tap-highlight-color|\(forced-colors\)|user-select: all)/;

/**
 * One line for each use that some supported browser lacks.
 * @param {Use[]} uses
 */
export function complaints(uses) {
  return uses.flatMap(({ name, line, feature }) => {
    if (HARMLESS.test(name)) return [];
    const lacking = OLDEST.filter(({ browser, version }) => !has(feature, browser, version));
    const names = lacking.map(({ browser, version }) => `${browser} ${version}`);
    return names.length > 0 ? [`${line}: ${name} is not in ${names.join(", ")}`] : [];
  });
}

/**
 * @param {Identifier | undefined} feature
 * @param {BrowserName} browser
 * @param {string} version
 */
function has(feature, browser, version) {
  const support = feature?.__compat?.support[browser];
  if (!support) return true;
  /** @param {string | false | undefined} release */
  const hasCome = (release) =>
    Boolean(release) &&
    String(release).replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return [support]
    .flat()
    .filter(({ prefix, flags, alternative_name: otherName }) => !prefix && !flags && !otherName)
    .some((period) => hasCome(period.version_added) && !hasCome(period.version_removed));
}
