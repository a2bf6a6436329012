// Named texts, for game/store/browser_storage.py.
//
// A write goes to localStorage, which takes it at once and shows it to every tab, but holds only 5 MB. So when that is
// crowded, its items are moved to the archive. They leave localStorage only once the archive has them, and what
// localStorage holds hides what the archive holds, so a move can be cut off anywhere.
const PREFIX = "stormsweeper/";
const HAS_ARCHIVE = "stormsweeper has an archive";
const REMOVED = "\0"; // stands for a removed text, which the archive may still hold
const CROWDED = 500_000; // characters, of which Safari has room for 2.6 million
const TIDY_EVERY_MS = 60_000;
const NEWS_MS = 1000; // long enough for other tabs to hear of a change to the archive

const archive = new Archive();
const overflow = new Map(); // found no room in localStorage, and are not yet in the archive
const unsent = new Set(); // of those, the names that are not yet on their way
let moving = false;

stormsweeper.storage = {
  // Joined, since each string that crosses to Python takes time.
  names() {
    checkArchive();
    const newer = new Map([...recentItems(), ...overflow]);
    const older = [...archive.items.keys()].filter((name) => !newer.has(name));
    return [...older, ...[...newer.keys()].filter((name) => newer.get(name) !== REMOVED)].join("\n");
  },

  read(name) {
    checkArchive();
    const text = overflow.get(name) ?? localItem(PREFIX + name) ?? archive.items.get(name);
    return text === REMOVED ? undefined : text;
  },

  write(name, text) {
    try {
      localStorage.setItem(PREFIX + name, text);
      overflow.delete(name);
      unsent.delete(name);
    } catch (error) {
      if (error.name !== "QuotaExceededError" || !archive.working) throw error;
      if (!unsent.size) queueMicrotask(tidyStorage); // as soon as the game has made all the writes of this frame
      overflow.set(name, text);
      unsent.add(name);
    }
  },

  remove(name) {
    if (this.read(name) === undefined) return;
    if (archive.opened) this.write(name, REMOVED);
    else localStorage.removeItem(PREFIX + name);
  },
};

function keepStorageTidy() {
  tidyStorage();
  setInterval(tidyStorage, TIDY_EVERY_MS);
  listen("beforeunload", (event) => overflow.size && event.preventDefault());
}

// What fails is still where it was, and is tried again next time.
function tidyStorage() {
  moveRecentItems().catch(ignore);
  sendOverflow().catch(ignore);
}

async function moveRecentItems() {
  const items = recentItems().filter(([name]) => !overflow.has(name));
  const size = items.reduce((sum, [name, text]) => sum + PREFIX.length + name.length + text.length, 0);
  if (moving || (size < CROWDED && !overflow.size)) return;
  moving = true;
  try {
    await archive.change(items.map(asChange));
    await sleep(NEWS_MS);
    for (const [name, text] of items) {
      const unchanged = localItem(PREFIX + name) === text && text === (archive.items.get(name) ?? REMOVED);
      if (unchanged) localStorage.removeItem(PREFIX + name);
    }
    localStorage.setItem(HAS_ARCHIVE, "yes");
  } finally {
    moving = false;
  }
}

async function sendOverflow() {
  const items = [...unsent].map((name) => [name, overflow.get(name)]);
  if (!items.length) return;
  unsent.clear();
  const waiting = () => items.filter(([name, text]) => overflow.get(name) === text);
  try {
    await archive.change(items.map(asChange));
  } catch {
    return waiting().forEach(([name]) => unsent.add(name));
  }
  for (const [name] of waiting()) {
    localStorage.removeItem(PREFIX + name); // an older text would hide this one
    overflow.delete(name);
  }
}

function asChange([name, text]) {
  return [name, text === REMOVED ? null : text];
}

// To go on without it would look like a loss, and a backup would leave most of the games out.
function checkArchive() {
  if (!archive.opened && localItem(HAS_ARCHIVE)) throw new Error("The archive could not be opened.");
}

// Even to look at localStorage can be forbidden. It then holds nothing, and the first write tells the player.
function localItem(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function recentItems() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]).filter(([, text]) => text !== null);
  } catch {
    return [];
  }
}
