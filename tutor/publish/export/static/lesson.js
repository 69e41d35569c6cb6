// Walks the positions that the app drew ahead (see scenario.py). It knows no rule of any game.

import { placesOn } from "../../../app/table/js/places.js";
import { keepOwnLine, queryText } from "./addresses.js";
import { htmlOf, loadData } from "./contents.js";
import { HandAhead } from "./hand.js";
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

  read(fragment) {
    return JSON.parse(htmlOf(this.fragments, fragment));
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
    this.line.splice(++this.at, Infinity, { move, label: step.label, step, lent });
    this.notePlayed();
    return true;
  }

  // Plays the moves of an address, and returns those that were not drawn ahead.
  async restore(played) {
    let done = 0;
    while (done < played.length && (await this.extend(played[done].move, played[done].lent))) done += 1;
    await this.arrive([], false);
    return played.slice(done);
  }

  // A card that was played `onto` its target need not ask for it.
  async play(moves, onto) {
    const from = this.at;
    for (const move of moves) if (!(await this.extend(move))) break;
    if (this.at === from) return this.ahead.need({ kind: "played", move: moves[0], replies: [] });
    const pick = onto && !this.line[this.at].step.frames.length && this.read(this.position.hand).picks?.[onto];
    if (pick) await this.extend(pick);
    this.ahead.moved();
    this.run({ frames: this.line[this.at].step.frames, at: 0 });
  }

  replay() {
    const { named, data } = this;
    const before = Object.assign({}, ...this.line.slice(0, this.at).map(({ step }) => step.panes));
    const over = { [named.moves]: data.replaying[0], [named.notes]: 0 };
    const frames = [before, ...this.line[this.at].step.frames].map((frame) => ({ ...frame, ...over }));
    this.run({ frames, at: 0, isReplay: true });
  }

  // Shows the frames that lead to this position. Not awaited: the reader may undo meanwhile.
  run(film, paused = false) {
    this.film = film;
    this.ahead.pacing = this.pace(film, paused, ++this.arrivals);
  }

  async pace(film, paused, arrival) {
    const { data, named } = this;
    for (; film.at < film.frames.length; film.at += 1) {
      const held = paused && { [named.moves]: film.isReplay ? data.replaying[1] : data.paused };
      await this.ahead.draw(this.html({ ...film.frames[film.at], ...held }));
      if (paused) return;
      await new Promise((resume) => setTimeout(resume, data.pace * 1000));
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
    Object.assign(this, { arrivals: this.arrivals + 1, film: null, hints: 0 });
    this.hand = new HandAhead(this.position.hand, (n) => this.read(n), (...click) => this.note(...click));
    if (kind !== "ruling") mergeProgress({ last: { [game]: id }, stars: stars ? { [id]: stars } : {} });
    const played = this.line.slice(1, this.at + 1).map(({ move }) => move);
    if (played.length && !this.isLent) keepOwnLine(id, played);
    const moves = played.map((move) => ["move", move]);
    const address = queryText([["scenario", id], ...(this.reading ? [["reading", this.reading]] : []), ...moves]);
    return this.draw([...commands, ["rewind", ".tutor-choices"], ...(keepAddress ? [["replace", address]] : [])]);
  }

  async draw(commands = []) {
    const { named, position, hand } = this;
    const played = this.line.slice(0, this.at + 1).map(({ step }) => step.panes);
    const plain = Object.assign({}, ...played, this.isLent && this.line[this.at].step.lent);
    const hint = position.hints[this.hints - 1];
    const panes = { ...plain, ...hint?.panes };
    if (!hand.isEmpty) panes[named.moves] = hand.moves;
    panes[named.rebuff] = hand.rebuff?.html ?? 0;
    if (this.term) panes[named.top] = this.data.terms[this.term];
    await this.ahead.draw({ ...this.html(panes), [named.record]: this.record() }, commands);
    const { root } = this.ahead;
    this.mark(root, hint);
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

  // What the app would have drawn for the card in hand and the latest hint.
  mark(root, hint) {
    const { lit, key, rebuff } = this.hand;
    const mat = root.querySelector(".mat");
    mat.classList.toggle("holding", Boolean(key));
    for (const [name, place] of placesOn(mat)) {
      if (lit.length || hint) place.classList.toggle("lit", (lit.length ? lit : hint.lit).includes(name));
      if (name === key) place.setAttribute("aria-pressed", "true");
    }
    if (rebuff) root.querySelector(".tutor-rebuff").dataset.beside = rebuff.onto;
    if (!hint?.pointed) return;
    const { dataset } = root.querySelector("[data-scene]");
    const scene = JSON.parse(dataset.scene);
    const arrows = [...scene.arrows.filter(([, , kind]) => kind !== "hint"), ...hint.arrows];
    dataset.scene = JSON.stringify({ ...scene, arrows });
    const button = [...root.querySelectorAll(".tutor-action")].find((each) => each.dataset.move === hint.pointed);
    if (button && !button.querySelector(".tutor-pointer")) {
      button.appendChild(document.createElement("i")).className = "tutor-pointer";
    }
  }

  async handled({ move, aimed }, onto) {
    if (move) return this.play([move], aimed && onto);
    await this.draw([["rewind", ".tutor-choices"], ["focus", ".tutor-beside .tutor-action"]]);
    const refusal = [...this.ahead.root.querySelectorAll(".tutor-rebuff .tutor-said > span")];
    const said = ["Not allowed.", ...refusal.map((each) => each.textContent)].join(" ");
    if (refusal.length) await this.ahead.draw({}, [["announce", said]]);
  }

  press(button) {
    return this.hand.open(button) ? this.draw([["focus", ".tutor-moves .tutor-action"]]) : this.play([button]);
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
    if (message.kind === "press") return this.film || this.press(message.move);
    if (message.kind === "change" && message.pane === this.named.top) return this.flip(message);
    const { name, value } = message;
    const { film } = this;
    const back = (steps) => this.goTo(Math.max(0, this.at - steps), "Taken back.");
    const anyTime = {
      undo: () => back(1),
      redo: () => this.goTo(this.at + 1),
      restart: () => this.goTo(0),
      node: () => this.goTo(Number(value)),
      record: () => value === "tree" || this.ahead.need(message),
      replay: () => (this.at ? this.replay() : this.ahead.need(message)),
      pause: () => film && this.run(film, true),
      resume: () => film && this.run({ ...film, at: film.at + 1 }),
      "one-step": () => film && this.run({ ...film, at: film.at + 1 }, true),
      skip: () => film && this.run({ frames: [], at: 0 }),
    };
    const atRest = {
      retry: () => back(this.line[this.at].step.back || 1),
      step: () => (this.position.step.length ? this.play(this.position.step) : this.ahead.need(message)),
      hint: () => this.hint(message),
      spot: () => this.handled(this.hand.touch(value), value),
      row: () => this.handled(this.hand.touch(value), value),
      drop: () => {
        const [, card, onto] = JSON.parse(value);
        return this.handled(this.hand.put(card, onto), onto);
      },
      term: () => {
        this.note(name, value);
        this.term = value === this.term ? "" : value;
        return this.draw();
      },
    };
    if (message.kind === "click" && Object.hasOwn(anyTime, name)) return anyTime[name]();
    if (message.kind === "click" && Object.hasOwn(atRest, name)) return this.film || atRest[name]();
    return this.ahead.need(message);
  }
}
