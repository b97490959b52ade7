/** @file The page of slips. The server keeps no code, so this is the only time that they are seen. */

import { find, make, setText } from "../dom.js";
import { closePopups } from "../lobby/popup.js";
import * as words from "../lobby/words.js";
import { onPress } from "../presses.js";
import { askFirst, onState, tell } from "./api.js";
import { drawQrCode, sharedAddresses, typedAddress } from "./qr-code.js";

/** @import {CodeSlip} from "../lobby/protocol.js" */

const TYPING_MS = 250;
const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

const [page, list] = [find("slips", HTMLElement), find("slip-list", HTMLElement)];
const field = find("slips-address", HTMLInputElement);
const printButton = find("print", HTMLButtonElement);

/** @type {CodeSlip[]} */
let slips = [];
let className = "";
let whenDone = () => {};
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

// No page can tell whether its print dialog was cancelled, or the printer jammed.
onPress(find("slips-done", HTMLButtonElement), () => {
  const effect = "These codes cannot be shown again. For a missing slip you must make a new one.";
  askFirst("Do you have every slip on paper?", effect, "Yes, close", closeSlips);
});

addEventListener("beforeunload", (event) => slips.length > 0 && event.preventDefault());

/**
 * @param {CodeSlip[]} players Those who keep their old code get no slip.
 * @param {() => void} done Called once the host has closed the page.
 */
export async function showSlips(players, done) {
  [slips, whenDone] = [players.filter(({ code }) => code !== null), done];
  if (slips.length === 0) {
    done();
    return tell("No slips", "Nobody has been given a new code.");
  }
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
  whenDone();
  slips = [];
  list.replaceChildren();
  page.hidden = true;
  scrollTo(0, 0);
}

async function offerAddresses() {
  const shared = await sharedAddresses();
  find("addresses", HTMLElement).replaceChildren(
    ...shared.map((url) => new Option(typedAddress(url))),
  );
  if (!isCorrected) field.value = typedAddress(shared[0] ?? new URL(".", location.href).href);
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
  const picture = address && (await drawQrCode(address.href));
  if (number !== latestDraw) return;
  const shown = address ? typedAddress(address.href) : "";
  list.replaceChildren(...slips.map((slip) => makeSlip(slip, shown, picture)));
  printButton.disabled = !address;
  setText("slips-problem", problemWith(address, picture));
}

/**
 * @param {URL | null} address
 * @param {SVGElement | null} picture
 */
function problemWith(address, picture) {
  if (!address) return "That is no address. One looks like 192.168.1.7:8080.";
  if (LOOPBACK.test(address.hostname)) return "That address works only on this computer.";
  return picture ? "" : "The server did not draw the QR codes. The slips work without them.";
}

/**
 * @param {CodeSlip} slip
 * @param {string} address
 * @param {SVGElement | null} picture
 */
function makeSlip({ name, code }, address, picture) {
  // A long address breaks before its port or its path, and not inside them.
  const parts = address.split(/(?=[:/]\b)/).flatMap((part) => [part, make("wbr")]);
  const text = make(
    "div",
    {},
    make("bdi", { class: "name" }, name),
    className && make("p", { class: "slip-class" }, className),
    make("p", {}, "Scan the square, or open"),
    make("p", { class: "slip-address" }, ...parts),
    make("p", {}, "Then type your personal code"),
    make("p", { class: "slip-code", translate: "no" }, String(code)),
    make("p", {}, "Keep this slip to yourself."),
  );
  return make("li", {}, text, picture?.cloneNode(true) ?? "");
}
