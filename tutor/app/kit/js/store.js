// The browser's half of storage.py: the entries of `localStorage` whose keys have a prefix.

export function browserStore(prefix) {
  return {
    // Null where the browser stores nothing.
    read() {
      try {
        const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
        return Object.fromEntries(keys.map((k) => [k.slice(prefix.length), localStorage.getItem(k)]));
      } catch {
        return null;
      }
    },
    write(name, text) {
      if (text === null) localStorage.removeItem(prefix + name);
      else localStorage.setItem(prefix + name, text);
    },
    // Calls back with each change that another tab makes.
    watch(changed, signal) {
      addEventListener("storage", ({ key, newValue }) => {
        if (key?.startsWith(prefix)) changed(key.slice(prefix.length), newValue);
      }, { signal });
    },
  };
}
