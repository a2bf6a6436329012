// Loading Pyxel and Python, with a progress bar, and a message if they do not come.
const EXPECTED_BYTES = 17e6;
const STALLED_MS = 20_000;

async function launch(app) {
  const loading = document.getElementById("loading");
  const message = document.getElementById("message");
  const showFailure = (failed) => {
    message.hidden = !failed;
    loading.hidden = failed;
  };

  // If one of its files fails to load, Pyxel may wait for ever and report nothing.
  let stalled = setTimeout(showFailure, STALLED_MS, true);
  const stopCounting = countFetchedBytes((bytes) => {
    Object.assign(loading.querySelector("progress"), { max: Math.max(EXPECTED_BYTES, bytes * 1.05), value: bytes });
    loading.querySelector("span").textContent = `(${(bytes / 1e6).toFixed(1)} MB)`;
    clearTimeout(stalled);
    stalled = setTimeout(showFailure, STALLED_MS, true);
    showFailure(false);
  });

  // Pyxel asks for a click when it has all that it needs.
  new MutationObserver((_, observer) => {
    if (!document.getElementById("pyxel-prompt")) return;
    observer.disconnect();
    stopCounting();
    clearTimeout(stalled);
    loading.hidden = message.hidden = true;
    keepForOffline().catch(ignore);
  }).observe(document.body, { childList: true, subtree: true });

  // Pyxel adds an icon of its own.
  for (const link of document.querySelectorAll('link[rel="icon"]:not(#icon)')) link.remove();
  try {
    await launchPyxel(app);
  } catch {
    stopCounting();
    showFailure(true);
  }
}

// Returns a function that stops the counting.
function countFetchedBytes(onProgress) {
  const plainFetch = window.fetch;
  const seen = new Set(); // Pyxel fetches its own file twice
  let bytes = 0;
  let counting = true;

  async function count(response) {
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (counting) onProgress((bytes += part.value.length));
    }
  }

  window.fetch = async (...request) => {
    const response = await plainFetch(...request);
    if (!seen.has(response.url)) count(response.clone()).catch(ignore);
    seen.add(response.url);
    return response;
  };
  return () => {
    window.fetch = plainFetch;
    counting = false;
  };
}
