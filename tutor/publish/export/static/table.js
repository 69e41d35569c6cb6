// Walks the positions that the engine worked out. It knows no rule of any game.
const PACE = 750;

class Table {
  constructor(root, id, data) {
    this.root = root;
    this.id = id;
    this.data = data;
    this.steps = [...data.steps];
    this.fragments = [...data.fragments];
    this.parts = 0;
    // The moves played, each with its step; those past `at` can be redone.
    this.line = [{ step: this.steps[0], label: "Start" }];
    this.at = 0;
    // Counts changes of position, so that a wait can tell that it has been overtaken.
    this.version = 0;
    this.arrive();
  }

  get position() {
    const { step } = this.line[this.at];
    return step.position ?? this.steps[step.same].position;
  }

  html(number) {
    const fragment = this.fragments[number];
    return typeof fragment === "string" ? fragment : fragment.map((each) => this.html(each)).join("");
  }

  part(name) {
    return this.root.querySelector(`[data-part="${name}"]`);
  }

  // Leaves alone what has not changed, so that an opened rule stays open.
  show(name, number) {
    const part = this.part(name);
    if (part.shown !== number) part.innerHTML = this.html(number);
    part.shown = number;
  }

  async extend(move, label) {
    const { onward } = this.position;
    if (!Object.hasOwn(onward, move)) return false;
    const version = this.version;
    while (onward[move] >= this.steps.length) {
      const next = this.parts;
      const part = await load(this.data.more[next]);
      if (next !== this.parts) continue;
      this.parts += 1;
      this.steps.push(...part.steps);
      this.fragments.push(...part.fragments);
    }
    if (version !== this.version) return false;
    this.line.splice(++this.at, Infinity, { move, label, step: this.steps[onward[move]] });
    return true;
  }

  labelOf(move) {
    const button = [...this.root.querySelectorAll(".tutor-action")].find((each) => each.dataset.move === move);
    return button?.firstElementChild.textContent ?? move;
  }

  async restore(moves) {
    for (const move of moves) {
      if (!(await this.extend(move, this.labelOf(move)))) break;
      this.arrive();
    }
  }

  async play(move) {
    if (!Object.hasOwn(this.position.onward, move)) {
      this.part("edge").hidden = false;
      return this.part("edge").focus();
    }
    if (!(await this.extend(move, this.labelOf(move)))) return;
    const version = ++this.version;
    const paced = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const [board, happened] of paced ? this.line[this.at].step.frames : []) {
      for (const name of ["remark", "moves", "line"]) this.show(name, 0);
      for (const name of ["edge", "chosen", "hints", "why-not"]) this.part(name).hidden = true;
      this.part("waiting").hidden = false;
      this.show("board", board);
      this.tellHappened(happened);
      await new Promise((resume) => setTimeout(resume, PACE));
      if (version !== this.version || !this.root.isConnected) return;
    }
    this.goTo(this.at);
  }

  goTo(at) {
    if (at < 0 || at >= this.line.length) return;
    this.at = at;
    this.arrive();
    address.delete("move");
    for (const { move } of this.line.slice(1, at + 1)) address.append("move", move);
    remember("replaceState");
    const said = ["happened", "remark"].flatMap((name) => [...this.part(name).querySelectorAll(".tutor-said > span, h2, .site-said")]);
    announce(said.map((each) => each.textContent).join(" "));
    if (!this.root.contains(document.activeElement)) {
      this.root.querySelector(".tutor-choices :is(.primary, h2[tabindex])")?.focus({ preventScroll: true });
    }
    this.root.querySelector(".tutor-choices").scrollTop = 0;
  }

  tellHappened(number) {
    this.show("happened", number);
    this.part("happened").closest("section").hidden = !number;
  }

  arrive() {
    const { position } = this;
    const played = this.line.slice(0, this.at + 1).map(({ step }) => step);
    const step = played.at(-1);
    this.version += 1;
    this.hints = 0;
    this.chosen = "";
    for (const name of ["board", "moves", "line", "phases"]) this.show(name, position[name]);
    this.show("remark", step.remark);
    this.show("attack", played.findLast((each) => each.attack)?.attack ?? 0);
    this.show("refusals", position.refused[1]);
    this.tellHappened(step.happened);
    this.part("refused").textContent = `${position.refused[0]} not allowed`;
    this.part("why-not").hidden = !position.refused[0];
    this.part("edge").hidden = this.part("waiting").hidden = true;
    for (const [tool, open] of [["undo", this.at > 0], ["redo", this.at + 1 < this.line.length], ["hint", position.hints.length > 0]]) {
      this.root.querySelector(`.tutor-tools [data-do=${tool}]`)?.setAttribute("aria-disabled", !open);
    }
    if (position.verdict === "met") this.reward(played.reduce((sum, each) => sum + each.cost, 0));
    this.drawChoice();
    this.drawRecord();
  }

  reward(moves) {
    const stars = this.data.stars[moves] ?? 1;
    paintStars(this.part("stars"), stars);
    this.part("par").textContent = this.data.par ? `${moves} ${moves === 1 ? "move" : "moves"}; par, the fewest that work, is ${this.data.par}.` : "";
    this.part("next").replaceChildren(this.part("following").content.cloneNode(true));
    progress.record(this.id, stars);
    paintProgress();
  }

  drawRecord() {
    const items = this.line.map(({ label }, at) => {
      const item = document.createElement("li");
      const button = item.appendChild(document.createElement("button"));
      item.classList.toggle("ahead", at > this.at);
      button.textContent = label;
      button.dataset.node = at;
      if (at === this.at) button.setAttribute("aria-current", "step");
      return item;
    });
    this.part("record").replaceChildren(...items);
  }

  // The card that was clicked, the moves that involve it, and the hints given so far.
  drawChoice() {
    const { chosen, position } = this;
    const hints = position.hints.slice(0, this.hints);
    this.part("hints").innerHTML = hints.map(([text], at) => `<li><b>Hint ${at + 1}.</b> ${this.html(text)}</li>`).join("");
    this.part("hints").hidden = !hints.length;
    for (const spot of this.root.querySelectorAll(".tutor-board [data-spot]")) {
      spot.classList.toggle("lit", hints.at(-1)?.[1].includes(spot.dataset.spot) ?? false);
      spot.ariaPressed = spot.dataset.spot === chosen ? "true" : null;
    }
    this.part("chosen").hidden = !chosen;
    if (chosen) {
      const all = document.createElement("div");
      all.innerHTML = this.html(position.details);
      this.part("detail").replaceChildren([...all.children].find((each) => each.dataset.for === chosen).content);
    }
    const moves = [...this.root.querySelectorAll("[data-spots]")];
    const involved = moves.filter((move) => JSON.parse(move.dataset.spots).includes(chosen));
    for (const move of moves) move.hidden = involved.length > 0 && !involved.includes(move);
    for (const button of this.root.querySelectorAll(".tutor-action")) {
      button.classList.toggle("site-advised", this.hints > 2 && button.dataset.move === position.advised);
    }
    const fold = this.root.querySelector(".site-more");
    if (fold) fold.open = involved.length > 0 || fold.querySelector(".site-advised") !== null;
  }

  choose(key) {
    const before = this.chosen;
    this.chosen = key === before ? "" : key;
    this.drawChoice();
    if (!key) [...this.root.querySelectorAll("[data-spot]")].find((each) => each.dataset.spot === before)?.focus();
  }

  hint() {
    this.hints = Math.min(this.hints + 1, this.position.hints.length);
    this.chosen = "";
    this.drawChoice();
    announce(this.part("hints").lastElementChild?.querySelector("span").textContent ?? "");
  }

  define(button) {
    const opening = button.ariaExpanded !== "true";
    for (const term of this.root.querySelectorAll("[data-term]")) term.ariaExpanded = String(opening && term === button);
    for (const each of this.root.querySelectorAll("[data-defines]")) each.hidden = !opening || each.dataset.defines !== button.dataset.term;
  }

  click(button) {
    const { move, spot, node, term } = button.dataset;
    if (move !== undefined) return this.play(move);
    if (spot !== undefined) return this.choose(spot);
    if (node !== undefined) return this.goTo(Number(node));
    if (term !== undefined) return this.define(button);
    return {
      undo: () => this.goTo(this.at - 1),
      redo: () => this.goTo(this.at + 1),
      restart: () => this.goTo(0),
      retry: () => this.goTo(Math.max(0, this.at - (this.line[this.at].step.back || 1))),
      step: () => this.play(this.position.advised),
      hint: () => this.hint(),
      close: () => this.choose(""),
    }[button.dataset.do]?.();
  }
}
