/** @file Makes the archive: the last commit, and two reports printed from its manual. */

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { printReport } from "./report.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} names */
const docs = (names) => names.split(" ").map((name) => `docs/${name}.md`);

const REPORTS = [
  { title: "Design Report", pages: docs("requirements design testing") },
  {
    title: "Development Report",
    pages: ["README.md", ...docs("installing playing commands browser teaching hosting check design saves formats solver search performance")],
  },
];

/** @param {string[]} args */
const git = (...args) => execFileSync("git", args, { cwd: ROOT, encoding: "utf8" });

/** @param {string} path */
const committed = (path) => git("show", `HEAD:${path}`);

function findChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const path = process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!path) throw new Error("chromium is not on the PATH; install it, or set CHROMIUM to a browser");
  return path;
}

/**
 * @param {string} author
 * @param {string} scratch A folder for the reports.
 */
async function pack(author, scratch) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const additions = [];
  try {
    for (const { title, pages } of REPORTS) {
      const path = join(scratch, `${title.replace(" ", "-")}.pdf`);
      await printReport(await browser.newPage(), { title, author, pages, read: committed }, path);
      additions.push(`--add-file=${path}`);
    }
  } finally {
    await browser.close();
  }
  const archive = resolve(`FinalExam-${author}.zip`);
  git("archive", "--format=zip", `--output=${archive}`, ...additions, "HEAD");
  return archive;
}

const [author = "", ...extra] = process.argv.slice(2);
if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u.test(author) || extra.length > 0) {
  console.error("usage: docs/archive/make NameSurnameID   (letters and digits, with no spaces)");
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), "tictactoe-"));
try {
  if (git("status", "--porcelain")) console.error("warning: changes that are not committed are left out");
  console.log(await pack(author, scratch));
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
