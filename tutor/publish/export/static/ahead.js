// Answers the screen's messages until the engine can, from pages that the app drew ahead.

import { queryText, readAddress } from "./addresses.js";
import { findScenario, games, htmlOf, loadData, site } from "./contents.js";
import { LessonAhead } from "./lesson.js";
import { complain, hushPassing, tell } from "./notices.js";
import { keepsProgress, mergeProgress, paintProgress, parseProgress, progressText } from "./progress.js";
import { keywordSearch } from "./search.js";
import { decodeFile, parseJson, saveFile, store } from "./storage.js";

const NOT_LOADED = "Part of the site could not be loaded. Check your connection and try again.";

export class Ahead {
  constructor(root, screen, engine) {
    Object.assign(this, { root, screen, engine });
    const kept = parseJson(store.entries().game ?? "")?.data;
    this.game = games.has(kept) ? kept : site.games[0][0];
    // What the reader has done on this page, and what they now wait for the engine to do.
    this.journal = [];
    this.pending = [];
    this.buffers = [];
    // Counts the reader's messages, so that an engine can tell whether it has caught up.
    this.heard = 0;
    this.queue = Promise.resolve();
  }

  receive(message, buffers = []) {
    this.heard += 1;
    const heardOn = this.lesson?.arrivals;
    const act = () => {
      // A second press, made while the first was loading, was meant for the position before.
      if (message.kind !== "press" || heardOn === this.lesson?.arrivals) return this.act(message, buffers);
    };
    this.queue = this.queue.then(act).catch((error) => complain(error.message));
  }

  async settled() {
    for (let heard; heard !== this.heard; ) {
      heard = this.heard;
      await this.queue;
      await this.pacing;
    }
  }

  act(message, buffers) {
    if (message.kind === "stored") return this.lesson || this.open(this.url.href, [], true);
    if (message.kind === "unstored") return;
    hushPassing();
    this.pending = [];
    this.buffers = buffers;
    if (message.kind === "hello") return this.open(message.address);
    if (message.kind === "address") return this.open(message.address, [["focus", "h1"]]);
    if (message.kind === "change" && message.field === "game") return this.pickGame(message);
    if (this.lesson) return this.lesson.receive(message);
    if (message.name === "print") return print();
    if (message.name === "save-progress") return saveFile("tutor-progress.json", progressText());
    if (message.kind === "upload" && message.field === "progress") return this.takeProgress(buffers[0]);
    if (message.fields && this.search) return this.find(new Map(message.fields).get("q") ?? "");
    return this.need(message);
  }

  async takeProgress(buffer) {
    mergeProgress(parseProgress(decodeFile(buffer ?? new ArrayBuffer(0))));
    await this.open(this.url.href, [], true);
    tell("Your progress is loaded. Each lesson keeps its best stars.");
  }

  pickGame({ fields }) {
    const [page, view] = this.lesson ? ["learn"] : ["page", "view"].map((key) => this.url.searchParams.get(key));
    const pairs = [["page", page], ["game", new Map(fields).get("game")], ["view", view]];
    const address = queryText(pairs.filter(([, value]) => value));
    return this.open(address, [["push", address]]);
  }

  find(words) {
    this.url.searchParams.set("q", words);
    this.search(words);
    return this.screen.update({ panes: {}, commands: [["replace", queryText(this.url.searchParams)]] });
  }

  // The reader wants something that was not drawn ahead.
  need(...deeds) {
    if (this.engine.obstacle) {
      const past = "That move is legal, but it leads past the edge of this site: choose another, or undo.";
      complain(`${deeds[0].kind === "played" ? past : "That needs the rules engine."} ${this.engine.obstacle}`);
      // A choice that was not taken must not stay ticked.
      if (deeds[0].kind === "change") return this.draw({ [deeds[0].pane]: this.shown[deeds[0].pane] }, [], true);
    } else {
      this.pending = deeds;
      tell("One moment: the rules engine is loading, and will carry on from here.");
      this.engine.start();
    }
  }

  moved() {
    this.engine.startIfCheap();
  }

  // The name of the page that was drawn ahead for the address, if one was.
  pageFor({ searchParams: query, hash }) {
    const page = (query.get("page") ?? "").toLowerCase();
    if (query.has("scenario")) return null;
    if (page === "rules") return query.get("view") === "summary" ? "summary" : "rules";
    if (page === "learn") return keepsProgress() ? "learn" : "learn-unkept";
    if (page === "judge" && query.get("view") === "ask" && ["none", "failed"].includes(this.engine.state)) return "answers";
    return (page === "" || page === "home") && !hash ? "home" : null;
  }

  // `inPlace` keeps what is open and where the keyboard is, for another state of the same page.
  async open(address, commands = [], inPlace = false) {
    const { url, journal } = readAddress(address);
    const query = url.searchParams;
    const scenario = findScenario(query.get("scenario") ?? "");
    if (scenario || games.has(query.get("game"))) {
      this.game = scenario?.game ?? query.get("game");
      store.keep("game", JSON.stringify({ format: 1, data: this.game }));
    }
    const reading = journal.find((deed) => deed.kind === "reading" && scenario?.starts[deed.number]);
    const pages = games.get(this.game);
    const name = this.pageFor(url);
    // A position in the fragment is the engine's to read.
    const path = scenario && !url.hash ? scenario.starts[reading?.number ?? 0] : pages[name];
    const data = path && (await loadData(path));
    const section = Object.hasOwn(site.sections, query.get("page")) && site.sections[query.get("page")];
    const page = data || (await loadData(pages[`${section || "learn"}-frame`]));
    Object.assign(this, { url, journal, lesson: null, search: null, isTool: !data });
    if (!data) this.engine.start();
    if (!page || (path && !data && this.engine.obstacle)) throw new Error(NOT_LOADED);

    await this.showPage(page, commands, inPlace);
    if (!data) {
      this.engine.describe();
      if (query.has("scenario") && !scenario && this.engine.obstacle) {
        complain(`This site has no scenario “${query.get("scenario").slice(0, 200)}”. Pick one under Learn.`);
      }
    } else if (scenario) {
      this.journal = reading ? [reading] : [];
      this.lesson = new LessonAhead(this, scenario, reading?.number ?? 0, data);
      const beyond = await this.lesson.restore(journal.filter((deed) => deed.kind === "played"));
      if (beyond.length) this.need(...beyond);
    } else if (name === "rules" || name === "answers") {
      this.search = keywordSearch(this.pane(page.body));
      this.search((this.root.querySelector("input[type=search]").value = query.get("q") ?? ""));
      document.getElementById(url.hash.slice(1))?.scrollIntoView();
    }
    this.paint();
  }

  pane(id) {
    return this.root.querySelector(`[data-pane="${id}"]`);
  }

  async showPage(page, commands, inPlace) {
    const html = Object.entries(page.panes).map(([id, [number]]) => [id, htmlOf(page.fragments, number)]);
    // Every page numbers its panes alike, so one would otherwise inherit from the last.
    if (!inPlace && this.page) this.pane(this.page.body)?.replaceChildren();
    this.page = page;
    this.shown = {};
    await this.draw(Object.fromEntries(html), [["title", page.title], ...commands], true);
  }

  async draw(html, commands = [], reset = false) {
    const touched = this.lesson ? [this.lesson.named.board] : [];
    const panes = {};
    for (const [id, text] of Object.entries(html)) {
      if (text === this.shown[id] && !reset && !touched.includes(Number(id))) continue;
      const [, clicks, forms] = this.page.panes[id];
      panes[id] = { html: (this.shown[id] = text), revision: 0, clicks, forms, reset };
    }
    await this.screen.update({ panes, commands });
    if (this.lesson) this.paint();
  }

  paint() {
    paintProgress(this.root, this.game, this.pane(this.page.status));
  }
}
