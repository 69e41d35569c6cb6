// Walks the positions that the app drew ahead (see scenario.py). It knows no rule of any game.

import { keepOwnLine, queryText } from "./addresses.js";
import { htmlOf, loadData } from "./contents.js";
import { mergeProgress } from "./progress.js";

export class LessonAhead {
  // `ahead` draws, and keeps the journal from which the engine will catch up.
  constructor(ahead, scenario, reading, data) {
    Object.assign(this, { ahead, scenario, reading, data, named: data.named });
    this.steps = [...data.steps];
    this.fragments = [...data.fragments];
    this.parts = 0;
    // The moves played, each with its step; those past `at` can be redone.
    this.line = [{ step: this.steps[0], label: "Start" }];
    this.at = 0;
    this.term = "";
    // Counts changes of position, so that a wait can tell that it has been overtaken.
    this.arrivals = 0;
  }

  get position() {
    const { step } = this.line[this.at];
    return step.position ?? this.steps[step.same].position;
  }

  get said() {
    const { said, lent } = this.line[this.at].step;
    return lent && this.isLent ? "Goal met, with moves that came in a link." : said;
  }

  html(panes) {
    return Object.fromEntries(Object.entries(panes).map(([id, n]) => [id, htmlOf(this.fragments, n)]));
  }

  note(name, value = "") {
    this.ahead.journal.push({ kind: "click", pane: this.named.table, name, value });
  }

  notePlayed() {
    const { move, step, lent } = this.line[this.at];
    this.ahead.journal.push({ kind: "played", move, replies: step.replies, lent });
  }

  // Whether some of the moves so far came in someone else's address.
  get isLent() {
    return this.line.slice(0, this.at + 1).some(({ lent }) => lent);
  }

  // False if the move was not drawn ahead, or its part of the data cannot be had.
  async extend(move, lent = false) {
    const { onward } = this.position;
    if (!Object.hasOwn(onward, move)) return false;
    while (onward[move] >= this.steps.length) {
      const part = await loadData(this.data.more[this.parts]);
      if (!part) return false;
      this.parts += 1;
      this.steps.push(...part.steps);
      this.fragments.push(...part.fragments);
    }
    const step = this.steps[onward[move]];
    this.line.splice(++this.at, Infinity, { move, label: this.labelOf(move, this.at - 1), step, lent });
    this.notePlayed();
    return true;
  }

  labelOf(move, at) {
    const { step } = this.line[at];
    const { pages } = step.position ?? this.steps[step.same].position;
    const all = document.createElement("template");
    all.innerHTML = pages.map((page) => htmlOf(this.fragments, page)).join("");
    const slot = [...all.content.querySelectorAll("[data-button]")].find((each) => each.dataset.move === move);
    return slot?.firstElementChild.textContent ?? move;
  }

  // Plays the moves of an address, and returns those that were not drawn ahead.
  async restore(played) {
    let done = 0;
    while (done < played.length && (await this.extend(played[done].move, played[done].lent))) done += 1;
    await this.arrive([], false);
    return played.slice(done);
  }

  async play(moves) {
    const from = this.at;
    for (const move of moves) if (!(await this.extend(move))) break;
    if (this.at === from) return this.ahead.need({ kind: "played", move: moves[0], replies: [] });
    this.ahead.moved();
    // Not awaited: the reader may undo while the opponent moves.
    this.ahead.pacing = this.pace(++this.arrivals);
  }

  async pace(arrival) {
    const { frames } = this.line[this.at].step;
    this.paced = true;
    for (const frame of matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : frames) {
      await this.ahead.draw(this.html(frame));
      await new Promise((resume) => setTimeout(resume, this.data.pace * 1000));
      if (arrival !== this.arrivals || this.ahead.lesson !== this) return;
    }
    await this.arrive([["announce", this.said]]);
  }

  goTo(at, said = "") {
    if (at < 0 || at >= this.line.length) return;
    for (; this.at > at; this.at -= 1) this.note("undo");
    while (this.at < at) {
      this.at += 1;
      this.notePlayed();
    }
    return this.arrive([["announce", said || this.said]]);
  }

  arrive(commands, keepAddress = true) {
    const { id, game, kind } = this.scenario;
    const stars = !this.isLent && this.line[this.at].step.stars;
    Object.assign(this, { arrivals: this.arrivals + 1, paced: false, hints: 0, chosen: "", page: 0 });
    if (kind !== "ruling") mergeProgress({ last: { [game]: id }, stars: stars ? { [id]: stars } : {} });
    const played = this.line.slice(1, this.at + 1).map(({ move }) => move);
    if (played.length && !this.isLent) keepOwnLine(id, played);
    const moves = played.map((move) => ["move", move]);
    const address = queryText([["scenario", id], ...(this.reading ? [["reading", this.reading]] : []), ...moves]);
    return this.draw([...commands, ["rewind", ".tutor-choices"], ...(keepAddress ? [["replace", address]] : [])]);
  }

  async draw(commands = []) {
    const { named, position, chosen } = this;
    const played = this.line.slice(0, this.at + 1).map(({ step }) => step.panes);
    const plain = Object.assign({}, ...played, this.isLent && this.line[this.at].step.lent);
    const panes = { ...plain, ...position.hints[this.hints - 1]?.panes };
    const [pages, lit] = chosen ? position.spots[chosen] : [position.pages, []];
    panes[named.moves] = pages[this.page % pages.length];
    if (lit.length) panes[named.board] = plain[named.board];
    if (this.term) panes[named.top] = this.data.terms[this.term];
    await this.ahead.draw({ ...this.html(panes), [named.record]: this.record() }, commands);
    const { root } = this.ahead;
    for (const spot of root.querySelectorAll(".tutor-board [data-spot]")) {
      if (lit.includes(spot.dataset.spot)) spot.classList.add("lit");
      if (spot.dataset.spot === chosen) spot.setAttribute("aria-pressed", "true");
    }
    root.querySelector("[data-undo]").setAttribute("aria-disabled", this.at === 0);
    root.querySelector("[data-redo]").setAttribute("aria-disabled", this.at + 1 === this.line.length);
  }

  // The app's tree also has the lines that were taken back. They appear with the engine.
  record() {
    const shell = document.createElement("div");
    shell.innerHTML = htmlOf(this.fragments, this.data.record);
    const list = shell.querySelector(".tutor-record").appendChild(document.createElement("ol"));
    list.className = "tutor-tree";
    for (const [at, { label }] of this.line.entries()) {
      const item = list.appendChild(document.createElement("li"));
      const button = item.appendChild(Object.assign(document.createElement("button"), { textContent: label }));
      item.classList.toggle("ahead", at > this.at);
      button.dataset.node = at;
      if (at === this.at) button.setAttribute("aria-current", "step");
    }
    return shell.innerHTML;
  }

  choose(key) {
    // The app would take a second click for the first one's target.
    this.note("spot", "");
    this.chosen = key === this.chosen || !Object.hasOwn(this.position.spots, key) ? "" : key;
    this.page = 0;
    if (this.chosen) this.note("spot", key);
    return this.draw(this.chosen ? [["reveal", ".tutor-choices h2"]] : []);
  }

  hint(message) {
    const { hints } = this.position;
    if (!hints.length) return this.ahead.need(message);
    this.note("hint");
    this.hints = Math.min(this.hints + 1, hints.length);
    return this.draw(hints[this.hints - 1].commands);
  }

  flip(message) {
    const wanted = { ...this.data.readings[this.reading], ...Object.fromEntries(message.fields) };
    const same = (switches) => Object.entries(wanted).every(([name, option]) => switches[name] === option);
    const reading = this.data.readings.findIndex(same);
    if (reading < 0) return this.ahead.need(message);
    const address = queryText([["scenario", this.scenario.id], ...(reading ? [["reading", reading]] : [])]);
    return this.ahead.open(address, [["replace", address]], true);
  }

  receive(message) {
    if (message.kind === "press") return this.paced || this.play([message.move]);
    if (message.kind === "change" && message.pane === this.named.top) return this.flip(message);
    const { name, value } = message;
    const back = (steps) => this.goTo(Math.max(0, this.at - steps), "Taken back.");
    const anyTime = {
      undo: () => back(1),
      redo: () => this.goTo(this.at + 1),
      restart: () => this.goTo(0),
      node: () => this.goTo(Number(value)),
      record: () => value === "tree" || this.ahead.need(message),
    };
    const atRest = {
      retry: () => back(this.line[this.at].step.back || 1),
      step: () => (this.position.step.length ? this.play(this.position.step) : this.ahead.need(message)),
      hint: () => this.hint(message),
      spot: () => this.choose(value),
      more: () => {
        this.note(name, value);
        this.page = Number(value);
        return this.draw([["focus", ".tutor-action"]]);
      },
      term: () => {
        this.note(name, value);
        this.term = value === this.term ? "" : value;
        return this.draw();
      },
    };
    if (message.kind === "click" && Object.hasOwn(anyTime, name)) return anyTime[name]();
    if (message.kind === "click" && Object.hasOwn(atRest, name)) return this.paced || atRest[name]();
    return this.ahead.need(message);
  }
}
