"""Clicks in the middle of whole games, and the memory that the kernel holds afterwards."""

import random
from itertools import count

import tutor
from tests.benchmarks import stage
from tests.benchmarks.figure import Figure, percentile
from tests.support.server import serve
from tutor.games import GAME_KEYS, get_game
from tutor.session.share import link_of

CLICKS = 50
FIRST_TURN = 7
# The most that each percentile may be, as a multiple of the bare page's.
TARGETS = {"board and actions": {50: 1.25, 95: 3}, "diagram": {50: 1.5, 95: 5}}
# A button that opens a second step goes by the first of its moves.
MOVES = """all => all.map(({ dataset, firstElementChild: words }) =>
  words.dataset.moves ? JSON.parse(words.dataset.moves)[0] : dataset.move)"""
# For each part, when its last change had been laid out; null for a part that stayed the same.
TIMED_CLICK = """async ([target, at, parts]) => {
  const times = parts.map(() => null);
  let last;
  const watchers = parts.map((part, index) => {
    const watcher = new MutationObserver(() => {
      last = performance.now();
      const channel = new MessageChannel();
      channel.port1.onmessage = () => {
        document.body.offsetHeight;
        times[index] = performance.now() - start;
      };
      channel.port2.postMessage(0);
    });
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    for (const element of document.querySelectorAll(part)) watcher.observe(element, all);
    return watcher;
  });
  const start = performance.now();
  document.querySelectorAll(target)[at].click();
  const quiet = parts.length > 1 ? 250 : 40;
  while (times[0] === null || performance.now() - last < quiet) {
    if (performance.now() - start > 20_000) throw new Error("The click was not answered.");
    await new Promise((resume) => setTimeout(resume, 20));
  }
  watchers.forEach((watcher) => watcher.disconnect());
  return times;
}"""
_COUNT_MOTION = """() => {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    window.motions = (window.motions ?? 0) + 1;
    return animate.apply(this, given);
  };
}"""
_TABLE_PARTS = [".tutor-table-board, .tutor-choices", ".tutor-table-attack, .tutor-table-phases"]


def eager(moves, rng):
    """A player who builds a board and attacks with it, as a uniformly random one does not."""
    idle = ("move", "end", "sacrifice", "discard")
    ending = [move for move in moves if str(move) in ("next", "end")]
    busy = [move for move in moves if str(move).split()[0] not in idle and move not in ending]
    return rng.choice(busy or ending or moves)


def mid_game(key, seed):
    session, rng = tutor.new_game(key, seed), random.Random(seed)
    while session.outcome is None and session.state.turn < FIRST_TURN:
        session.play(eager(session.legal_actions(), rng))
    return session


def table_clicks(page, url, key):
    """Yields each click's two times. When one game is over, the same kernel opens another."""
    for seed in count():
        address, rng = f"#{link_of(mid_game(key, seed))}", random.Random(seed)
        page.goto(url + address)
        page.wait_for_selector("button.tutor-action")
        page.wait_for_selector(".tutor-diagram svg >> visible=true")
        while moves := page.eval_on_selector_all("button.tutor-action", MOVES):
            at = moves.index(eager(moves, rng))
            yield page.evaluate(TIMED_CLICK, ["button.tutor-action", at, _TABLE_PARTS])


def bare_click(page):
    return page.evaluate(TIMED_CLICK, [stage.BARE_BUTTON, 0, [".widget-html-content"]])[0]


def megabytes(server, page):
    return server.kernel_of(page).memory_info().rss / 2**20


def measure():
    with stage.chromium() as browser, serve() as app, stage.bare_on_stock_voila() as stock:
        bare_page = stage.new_page(browser)
        bare_page.goto(stock.url)
        bare_page.wait_for_selector(stage.BARE_BUTTON)
        for key in GAME_KEYS:
            title, page = get_game(key).title.split()[0], stage.new_page(browser)
            clicks = table_clicks(page, app.url, key)
            next(clicks), bare_click(bare_page)
            stage.wait_for_spare(app)
            page.evaluate(_COUNT_MOTION)
            timed = [(*next(clicks), bare_click(bare_page)) for _ in range(CLICKS)]
            assert page.evaluate("window.motions"), "No card moved: motion must be on."
            boards, diagrams, bare = (list(filter(None, part)) for part in zip(*timed, strict=True))
            for part, times in (("board and actions", boards), ("diagram", diagrams)):
                for rank, most in TARGETS[part].items():
                    name, value = f"Click to {part}, {title}, p{rank}", percentile(times, rank)
                    yield Figure(name, value, "bare page", percentile(bare, rank), "ms", most)
            name, baseline = f"Memory of a visitor's kernel, {title}", megabytes(stock, bare_page)
            yield Figure(name, megabytes(app, page), "bare page's kernel", baseline, "MB", 1.6)
            stage.leave(page)
