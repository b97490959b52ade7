/** @file The page of slips. The server keeps no code, so this is the only time that they are seen. */

import { find, make, setText } from "../dom.js";
import { closePopups } from "../lobby/popup.js";
import * as words from "../lobby/words.js";
import { onPress } from "../presses.js";
import { askFirst, onState, tell } from "./api.js";
import { drawQrCodes, sharedAddresses } from "./qr-code.js";

/** @import {CodeSlip} from "../lobby/protocol.js" */

const TYPING_MS = 250;
const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

const [page, list] = [find("slips", HTMLElement), find("slip-list", HTMLElement)];
const field = find("slips-address", HTMLInputElement);
const printButton = find("print", HTMLButtonElement);

/** @type {CodeSlip[]} */
let slips = [];
let className = "";
let isPrinted = false;
let isCorrected = false;
let latestDraw = 0;
let timer = 0;

field.addEventListener("input", () => {
  isCorrected = true;
  latestDraw++;
  printButton.disabled = true;
  clearTimeout(timer);
  timer = setTimeout(draw, TYPING_MS);
});

// Slips that are open stay their own class's, even if another class takes the address.
onState((state) => {
  if (slips.length === 0) className = state?.class ?? "";
});

onPress(printButton, () => print());
addEventListener("beforeprint", () => (isPrinted = true));

onPress(find("slips-done", HTMLButtonElement), () => {
  if (isPrinted) return closeSlips();
  const effect = "These codes cannot be shown again. You would have to make new slips.";
  askFirst("Close without printing?", effect, "Close", closeSlips);
});

addEventListener("beforeunload", (event) => {
  if (slips.length > 0 && !isPrinted) event.preventDefault();
});

/** @param {CodeSlip[]} players Those who keep their old code get no slip. */
export async function showSlips(players) {
  slips = players.filter(({ code }) => code !== null);
  if (slips.length === 0) return tell("No slips", "Nobody has been given a new code.");
  isPrinted = false;
  await offerAddresses();
  await draw();
  closePopups();
  page.hidden = false;
  setText("slips-title", `${words.count(slips.length, "slip")} to print and cut`);
  scrollTo(0, 0);
  find("slips-title", HTMLElement).focus();
}

function closeSlips() {
  latestDraw++;
  slips = [];
  list.replaceChildren();
  page.hidden = true;
  scrollTo(0, 0);
}

async function offerAddresses() {
  const shared = await sharedAddresses();
  find("addresses", HTMLElement).replaceChildren(...shared.map((url) => new Option(typed(url))));
  if (!isCorrected) field.value = typed(shared[0] ?? new URL(".", location.href).href);
}

/**
 * An address as a pupil would type it.
 * @param {string} url
 */
function typed(url) {
  return url.replace(/^http:\/\/|\/+$/g, "");
}

/** The field's address, ending in a slash. Null if it is no address. */
function readAddress() {
  const text = field.value.trim();
  try {
    const url = new URL(text.includes("://") ? text : `http://${text}`);
    if (/\s/.test(text) || !/^https?:$/.test(url.protocol)) return null;
    return new URL(url.origin + url.pathname.replace(/\/*$/, "/"));
  } catch {
    return null;
  }
}

async function draw() {
  const [number, address] = [++latestDraw, readAddress()];
  const pictures = address
    ? await drawQrCodes(slips.map(({ code }) => `${address}#code=${code}`))
    : [];
  if (number !== latestDraw) return;
  const shown = address ? typed(address.href) : "";
  list.replaceChildren(...slips.map((slip, at) => makeSlip(slip, shown, pictures[at])));
  printButton.disabled = !address;
  setText("slips-problem", problemWith(address, pictures));
}

/**
 * @param {URL | null} address
 * @param {(SVGElement | null)[]} pictures
 */
function problemWith(address, pictures) {
  if (!address) return "That is no address. One looks like 192.168.1.7:8080.";
  if (LOOPBACK.test(address.hostname)) return "That address works only on this computer.";
  const hasAll = slips.every((_, at) => pictures[at]);
  return hasAll ? "" : "The server did not draw the QR codes. The slips work without them.";
}

/**
 * @param {CodeSlip} slip
 * @param {string} address
 * @param {SVGElement | null | undefined} picture
 */
function makeSlip({ name, code }, address, picture) {
  // A long address breaks before its port or its path, and not inside them.
  const parts = address.split(/(?=[:/]\b)/).flatMap((part) => [part, make("wbr")]);
  const text = make(
    "div",
    {},
    make("bdi", { class: "name" }, name),
    className && make("p", { class: "slip-class" }, className),
    make("p", {}, "Scan on your own device, or open"),
    make("p", { class: "slip-address" }, ...parts),
    make("p", {}, "and use your personal code"),
    make("p", { class: "slip-code", translate: "no" }, String(code)),
    make("p", {}, "Keep this slip to yourself."),
  );
  return make("li", {}, text, picture ?? "");
}
