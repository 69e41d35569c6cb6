// The page's side of worker.js: when to load the engine, and how far that has got.

import { edition, home, site } from "./contents.js";
import { complain } from "./notices.js";

function findObstacle() {
  if (!site.engine) return "This site was published with its lessons only.";
  if (location.protocol === "file:") {
    return "The engine cannot run in a page opened as a file. Put the folder on a web host, or run “python -m http.server” in it.";
  }
  if (self.origin === "null") return "The engine cannot run in this frame. Open the site in a tab of its own.";
  if (!(self.WebAssembly && self.Worker && self.DecompressionStream)) {
    return "The engine needs WebAssembly, and at least Safari 16.4, Chrome 112 or Firefox 121.";
  }
  return "";
}

// Whether a download that nobody asked for might cost the reader money, or crowd a thin line.
function mayBeMetered() {
  const { connection } = navigator;
  // Safari and Firefox do not say, and a phone is often on mobile data.
  if (!connection) return matchMedia("(pointer: coarse)").matches;
  return connection.saveData || connection.type === "cellular" || /[23]g$/.test(connection.effectiveType);
}

export const engineSize = () =>
  `${Math.ceil(Object.values(site.engine.parts).reduce((sum, part) => sum + part.size, 0) / 1e6)} MB`;

// Gives the worker a job, and resolves with its result. `hear` gets its other messages.
function run(worker, job, hear = () => {}) {
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(Object.assign(new Error(event.message ?? "the worker did not load"), { name: event.message ? "Error" : "NotFetched" }));
    };
    worker.onmessage = ({ data }) => {
      if (data.kind === "done") resolve(data.result);
      else if (data.kind === "failed") reject(data);
      if (data.kind !== "done") hear(data);
    };
    worker.postMessage({ ...job, home, edition, engine: site.engine });
  });
}

const newWorker = () => new Worker(site.engine.worker, { type: "module" });

// Its state is also `<html data-engine>`: none, idle, loading, ready or failed.
export class Engine extends EventTarget {
  obstacle = findObstacle();

  constructor() {
    super();
    this.enter(this.obstacle ? "none" : "idle", this.obstacle);
  }

  enter(state, note = "") {
    Object.assign(this, { state, note, fraction: 0 });
    document.documentElement.dataset.engine = state;
    this.describe();
    this.dispatchEvent(new Event("change"));
  }

  describe() {
    for (const note of document.querySelectorAll("[data-engine-note]")) {
      if (note.textContent !== this.note) note.textContent = this.note;
    }
    for (const bar of document.querySelectorAll("#site-loading, .site-tool progress")) {
      bar.hidden = this.state !== "loading";
      // Once all has arrived, there is no telling how long Python will take to start.
      if (this.fraction < 1) bar.value = this.fraction;
      else bar.removeAttribute("value");
    }
  }

  startIfCheap() {
    if (this.state === "idle" && !mayBeMetered()) this.start();
  }

  async start(afresh = false) {
    if (!["idle", "failed"].includes(this.state) && !afresh) return;
    this.enter("loading", `Starting the rules engine. The first time, that is a download of ${engineSize()}.`);
    let fromSnapshot = false;
    try {
      await run((this.worker = newWorker()), { kind: "start", afresh }, (message) => {
        fromSnapshot ||= message.fromSnapshot;
        if (message.kind === "progress" && this.state === "loading") this.fraction = message.loaded / message.total;
        this.describe();
      });
      this.dispatchEvent(new Event("started"));
    } catch (error) {
      this.worker?.terminate();
      if (fromSnapshot && error.name !== "NotFetched") return this.start(true);
      this.fail(error);
    }
  }

  fail({ name, message }) {
    this.worker?.terminate();
    this.enter("failed", name === "NotFetched"
      ? `The rules engine could not be downloaded (${message}). Check your connection and try again.`
      : `The rules engine could not start in this browser (${message.slice(-200)}). Try again, or use a newer browser.`);
  }

  // Opens a visit, and gives all its updates. Later ones go to `update`.
  async open(hello, journal, buffers, update) {
    const job = { kind: "open", text: JSON.stringify({ hello, journal }), buffers };
    const texts = await run(this.worker, job, ({ kind, text, message }) => {
      if (kind === "update") update(JSON.parse(text));
      else if (kind === "failed") complain(`The rules engine stopped (${message.slice(-200)}). Reload the page to carry on.`);
    });
    return texts.map((text) => JSON.parse(text));
  }

  send(message, buffers = []) {
    this.worker.postMessage({ kind: "message", text: JSON.stringify(message), buffers }, buffers);
  }

  // In a worker of its own, so that the reader's clicks do not wait. Failing costs only speed.
  async prepareNextStart() {
    const make = async () => {
      const worker = newWorker();
      await run(worker, { kind: "snapshot" }).catch(console.warn).finally(() => worker.terminate());
    };
    await (navigator.locks?.request(`tutor snapshot ${home}`, make) ?? make());
  }
}
