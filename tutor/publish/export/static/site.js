// The browser host. The app's screen is answered by pages drawn ahead, and then by the engine.

import { attachScreen } from "../../../app/kit/js/screen.js";
import { attachBoard } from "../../../app/table/js/board.js";
import { isSitesOwn, readAddress } from "./addresses.js";
import { Ahead } from "./ahead.js";
import { restoreBackup, saveBackup } from "./backup.js";
import { site } from "./contents.js";
import { Engine } from "./engine.js";
import { complain, hushPassing, tell } from "./notices.js";
import { isKept, keepOffline, offerInstall } from "./offline.js";
import { store } from "./storage.js";

// How long a reader may look at a page before the engine loads unasked.
const LINGER = 6000;
// When the engine catches up, these have been done already.
const MOMENTARY = ["announce", "focus", "reveal", "rewind"];

const root = document.getElementById("site-screen");
const engine = new Engine();

function send(message, buffers) {
  if (engine.state !== "ready") return ahead.receive(message, buffers);
  if (["click", "press", "address"].includes(message.kind)) hushPassing();
  if (message.kind === "address" && isSitesOwn(message.address)) reopen(message.address);
  else engine.send(message, buffers);
}

function plainButton(slot) {
  if (!slot.button) {
    const className = slot.dataset.class;
    slot.button = Object.assign(document.createElement("button"), { type: "button", className });
    slot.button.addEventListener("click", () => {
      const { button, stamp, move } = slot.dataset;
      send({ kind: "press", button, stamp: Number(stamp), move });
    });
  }
  return slot.button;
}

const siteScreen = attachScreen(root, {
  send,
  button: plainButton,
  store,
  ownsAddress: true,
  largestUpload: site.largestUpload,
  signal: new AbortController().signal,
});
attachBoard(root, new AbortController().signal);
const ahead = new Ahead(root, siteScreen, engine);

function openVisit(url, journal, buffers = []) {
  const hello = { ...siteScreen.hello(), address: url.href };
  // What the browser would not store is still the reader's, until the page closes.
  const unkept = store.passing().map(([name]) => name);
  if (unkept.length) Object.assign(hello, { storage: store.entries(), unkept });
  return engine.open(hello, journal, buffers, siteScreen.update);
}

async function reopen(address) {
  const { url, journal } = readAddress(address);
  const commands = [["replace", url.search + url.hash]];
  for (const update of [{ panes: {}, commands }, ...(await openVisit(url, journal))]) siteScreen.update(update);
}

// The engine does again what the reader did. If they did more meanwhile, it starts over.
async function takeOver() {
  let updates;
  for (let heard; heard !== ahead.heard; ) {
    await ahead.settled();
    heard = ahead.heard;
    updates = await openVisit(ahead.url, [...ahead.journal, ...ahead.pending], ahead.buffers);
  }
  const awaited = ahead.pending.length > 0 || ahead.isTool;
  if (ahead.pending.length) hushPassing();
  // The search has hidden and added elements that the next drawing would not know of.
  root.querySelector(".site-found")?.remove();
  siteScreen.update({ panes: {}, commands: [["replace", ahead.url.search + ahead.url.hash || "?"]] });
  for (const update of updates) {
    for (const pane of Object.values(update.panes)) if (pane) pane.reset = false;
    if (!awaited) update.commands = update.commands.filter(([name]) => !MOMENTARY.includes(name));
    siteScreen.update(update);
  }
  engine.enter("ready");
}

async function restore({ target }) {
  try {
    const said = await restoreBackup(target.files[0]);
    if (engine.state === "ready") await reopen(location.href);
    else ahead.receive({ kind: "stored" });
    tell(said);
  } catch (error) {
    complain(error.message);
  }
  target.value = "";
}

engine.addEventListener("started", () => takeOver().catch((error) => engine.fail(error)));
engine.addEventListener("change", () => {
  if (engine.state === "failed" && ahead.pending.length) complain(engine.note);
});
root.addEventListener("click", ({ target }) => target.matches("[data-fetch-engine]") && engine.start());
addEventListener("online", () => engine.state === "failed" && engine.start());
document.getElementById("site-backup").addEventListener("click", saveBackup);
document.getElementById("site-restore").addEventListener("change", restore);

// A copy that is kept costs nothing to start, and one that was installed is meant to be kept.
if (isKept() || navigator.standalone || matchMedia("(display-mode: standalone)").matches) engine.start();
else if (self === top) setTimeout(() => engine.startIfCheap(), LINGER);
siteScreen.greet();
ahead.settled().then(() => {
  document.querySelector(".site-bar").hidden = false;
  keepOffline(engine);
});
offerInstall();
