// Recovers from a file that did not come, as when the bot restarts while a page is loading.

const RETRY_MS = 1000;
const FAILURE = "loadfailure";

/**
 * Fetches JSON, and tries again for as long as that fails.
 * @param {string} url
 */
export async function fetchJson(url) {
  for (;;) {
    try {
      const response = await fetch(url);
      if (response.ok) return await response.json();
    } catch {
      // The network or the bot is down.
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * Waits for code or styles that a page cannot do without. If they fail, it never resolves.
 * @template T
 * @param {Promise<T>} files
 * @returns {Promise<T>}
 */
export function required(files) {
  return files.catch(() => new Promise(() => dispatchEvent(new Event(FAILURE))));
}

/**
 * Calls back when required files fail. A browser remembers a failed import, so only a reload helps.
 * @param {() => unknown} listener
 */
export function onLoadFailure(listener) {
  addEventListener(FAILURE, listener, { once: true });
}

/** Reloads once the bot answers, unless this page came by a reload, which could go on for ever. */
export async function reloadOnce() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (navigation?.type === "reload") return;
  await fetchJson("texts.json");
  location.reload();
}
