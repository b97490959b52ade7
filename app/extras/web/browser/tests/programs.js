/** @file Finding the browsers that the tests drive. */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string} program */
export function findOnPath(program) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const path = folders.map((folder) => join(folder, program)).find(existsSync);
  assert(path, `${program} is not on the PATH; .ci/web installs it`);
  return path;
}
