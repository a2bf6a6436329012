// Installing, and starting with no network. Both need the files that lie beside the page; it plays without them.
const RUNTIME = document.getElementById("runtime").src;
const ICON = "stormsweeper-192.png";
const MANIFEST = "stormsweeper.webmanifest";

// Call this once the runtime has loaded, when the browser can say which files that took.
async function keepForOffline() {
  if (!location.protocol.startsWith("http")) return;
  await navigator.serviceWorker.register("stormsweeper-worker.js");
  for (const [rel, href] of [["manifest", MANIFEST], ["apple-touch-icon", ICON]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  const prompts = ["click", "touch"].map((way) => new URL(`images/${way}_to_start_114x14.png`, RUNTIME).href);
  const files = [...loaded.filter((url) => url.startsWith(new URL(RUNTIME).origin) && !url.endsWith(".ico")), ...prompts];
  const { active } = await navigator.serviceWorker.ready;
  active.postMessage({ page: location.href, runtime: RUNTIME, files: [...new Set([RUNTIME, ...files])] });
}
