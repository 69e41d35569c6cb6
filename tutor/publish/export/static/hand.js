// What the reader has picked up in one position. Each outcome was worked out ahead, in handling.py.

export class HandAhead {
  // `read` gives the data in a fragment, and `note` tells the journal of a click.
  constructor(number, read, note) {
    Object.assign(this, { data: read(number), read, note });
    this.hold(this.data.plain);
  }

  hold([moves, lit, key], picks = {}) {
    Object.assign(this, { moves, lit, key, picks, rebuff: null });
  }

  get isEmpty() {
    return this.moves === this.data.plain[0];
  }

  take(key) {
    const spot = this.read(this.data.spots)[key];
    this.note("spot", "");
    if (spot === undefined) return this.hold(this.data.plain);
    this.note("spot", key);
    this.hold(Array.isArray(spot) ? [...spot, key] : [spot, [], key]);
  }

  // False unless the button stands for several moves.
  open(button) {
    const intent = this.data.intents?.[button];
    if (!intent) return false;
    this.note("intent", intent.title);
    this.hold(intent.held, intent.picks);
    return true;
  }

  landing(card, onto) {
    if (this.data.cards?.[card] === undefined) return [{}, false];
    const { outcomes, which, taps } = this.read(this.data.cards[card]);
    const at = this.read(this.data.keys).indexOf(onto);
    return [outcomes[which[at]] ?? {}, taps[at] === "1"];
  }

  // These two return the outcome, which has a `move` if one was chosen.
  touch(key) {
    const move = this.data.picks?.[key] ?? this.picks[key];
    if (move) return { move };
    if (this.landing(this.key, key)[1]) return this.put(this.key, key);
    this.take(key === this.key ? "" : key);
    return {};
  }

  put(card, onto) {
    const [outcome] = this.landing(card, onto);
    this.take(outcome.held || outcome.asks ? card : "");
    if (outcome.held) {
      this.note("spot", onto);
      this.hold(outcome.held);
    }
    if (outcome.rebuff) this.rebuff = { onto, html: outcome.rebuff };
    return outcome;
  }
}
