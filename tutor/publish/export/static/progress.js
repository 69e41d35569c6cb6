// Stars by scenario, in the browser's storage, in the same format as the live app's.
const progress = (() => {
  const KEY = "tutor:progress";
  const FORMAT = 1;
  const NEWER = "A newer release of the tutor saved this progress, so it is left alone.";
  const isTable = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
  // With no storage, as in some frames, this copy lasts as long as the page does.
  let memory = {};
  let stored = true;

  function parse(text) {
    let entry;
    try {
      entry = JSON.parse(text);
    } catch {
      entry = null;
    }
    if (isTable(entry) && entry.format > FORMAT) throw new Error(NEWER);
    const stars = isTable(entry) && entry.format === FORMAT && isTable(entry.data) && (entry.data.stars ?? {});
    if (!isTable(stars) || !Object.values(stars).every((count) => [1, 2, 3].includes(count))) {
      throw new Error("This is not a progress file, or it is damaged. Choose one that the tutor saved.");
    }
    return entry.data;
  }

  function load() {
    if (!stored) return memory;
    try {
      const text = localStorage.getItem(KEY);
      try {
        memory = text === null ? {} : parse(text);
      } catch (error) {
        if (error.message === NEWER) {
          stored = false;
          tell(NEWER, true);
        } else {
          const aside = `${KEY}.damaged-${Date.now().toString(16)}`;
          localStorage.setItem(aside, text);
          localStorage.removeItem(KEY);
          tell(`Your saved progress is damaged, so it starts afresh. The old copy is kept in this browser’s storage as “${aside}”.`, true);
        }
      }
    } catch {
      stored = false;
    }
    return memory;
  }

  const text = () => JSON.stringify({ format: FORMAT, data: memory });

  function merge({ stars = {}, ...rest }) {
    const data = load();
    const best = new Map(Object.entries(data.stars ?? {}));
    for (const [id, count] of Object.entries(stars ?? {})) best.set(id, Math.max(count, best.get(id) ?? 0));
    memory = { ...rest, ...data, stars: Object.fromEntries(best) };
    try {
      if (stored) localStorage.setItem(KEY, text());
    } catch {
      stored = false;
    }
  }

  return {
    isStored: () => stored,
    stars: () => new Map(Object.entries(load().stars ?? {})),
    record: (id, count) => merge({ stars: { [id]: count } }),
    download() {
      load();
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([text()], { type: "application/json" }));
      link.download = "tutor-progress.json";
      link.click();
    },
    async upload(file) {
      const bytes = new Uint8Array(await file.slice(0, 2e6).arrayBuffer());
      // An editor may have saved it again as UTF-16, with or without a byte order mark.
      const little = bytes[0] === 0xff || bytes[1] === 0;
      const big = bytes[0] === 0xfe || bytes[0] === 0;
      merge(parse(new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8").decode(bytes)));
    },
  };
})();
