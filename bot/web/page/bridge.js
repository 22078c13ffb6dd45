// Talks to the Telegram client that has opened the page. In a plain browser it uses what that has.

/**
 * @typedef {"select" | "light" | "heavy" | "success" | "error"} Haptic
 * @typedef {Partial<Record<(typeof SIDES)[number], number>>} Insets
 * @typedef {(name: string, data?: any) => void} Receiver
 * @typedef {object} Hooks What a client puts on `window`, and what it looks for there.
 * @property {{postEvent(name: string, json: string): void}} [TelegramWebviewProxy]
 * @property {{WebView: {receiveEvent: Receiver}}} [Telegram]
 * @property {{receiveEvent: Receiver}} [TelegramGameProxy]
 */

const STORAGE_KEY = "telegram-launch";
const SIDES = /** @type {const} */ (["top", "right", "bottom", "left"]);

/** The version from which a client knows a request. Every version knows those not listed. */
const SINCE = new Map([
  ["open_tg_link", "6.1"],
  ["setup_back_button", "6.1"],
  ["trigger_haptic_feedback", "6.1"],
  ["setup_swipe_behavior", "7.7"],
  ["request_safe_area", "8.0"],
  ["request_content_safe_area", "8.0"],
]);

/** Each kind of feedback as Telegram names it, and as milliseconds for a browser. */
const HAPTICS = {
  select: { request: { type: "selection_change" }, pattern: [5] },
  light: { request: { type: "impact", impact_style: "light" }, pattern: [10] },
  heavy: { request: { type: "impact", impact_style: "heavy" }, pattern: [30] },
  success: { request: { type: "notification", notification_type: "success" }, pattern: [15, 60, 25] },
  error: { request: { type: "notification", notification_type: "error" }, pattern: [30, 50, 30] },
};

const hooks = /** @type {Hooks} */ (window);
const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const launch = readLaunch();

/** @type {Set<(visible: boolean) => void>} */
const watchers = new Set();
/** @type {{device: Insets, content: Insets}} */
const safeAreas = { device: {}, content: {} };
/** @type {Record<string, string>} */
let theme = {};
/** @type {(() => void) | null} */
let onBack = null;
let minimised = false;
let wasVisible = isVisible();

/** The signed text that says who opened the page, or "" outside Telegram. */
export function launchData() {
  return launch.get("tgWebAppData") ?? "";
}

/** Whether a Telegram client opened the page. */
export function inTelegram() {
  return launch.has("tgWebAppVersion") || launchData() !== "";
}

/** Takes the theme and the safe areas, keeps them up to date, and has the client show the page. */
export function start() {
  setTheme(parsed(launch.get("tgWebAppThemeParams")));
  showSafeAreas();
  prefersDark.onchange = () => setTheme(theme);
  document.addEventListener("visibilitychange", tellVisibility);
  if (!inTelegram()) return;
  hooks.Telegram = { WebView: { receiveEvent: receive } };
  hooks.TelegramGameProxy = { receiveEvent: receive };
  if (parent !== window) {
    addEventListener("message", receiveFromParent);
    post("iframe_ready", { reload_supported: true });
  }
  request("expand");
  // Otherwise a drag across the hand closes the app.
  request("setup_swipe_behavior", { allow_vertical_swipe: false });
  // A client keeps its back button through a reload.
  setBack(onBack);
  for (const name of ["request_theme", "request_safe_area", "request_content_safe_area", "ready"]) request(name);
}

/** Whether the page is on the screen: its tab is in front, and Telegram has not minimised it. */
export function isVisible() {
  return !minimised && !document.hidden;
}

/**
 * Calls `watcher` whenever `isVisible()` changes.
 * @param {(visible: boolean) => void} watcher
 * @returns {() => void} A function that stops the calls.
 */
export function onVisibility(watcher) {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/**
 * Gives feedback that can be felt, on a device that has it.
 * @param {Haptic} kind
 */
export function haptic(kind) {
  if (request("trigger_haptic_feedback", HAPTICS[kind].request)) return;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(HAPTICS[kind].pattern);
}

/**
 * Shows the client's back button, which calls `handler`, or hides it.
 * @param {(() => void) | null} handler
 * @returns {boolean} Whether there is such a button. If not, the page needs one of its own.
 */
export function setBack(handler) {
  onBack = handler;
  return request("setup_back_button", { is_visible: handler !== null });
}

/**
 * Offers to send a link: to a Telegram chat, or else by the device's share sheet or the clipboard.
 * @param {string} url
 * @param {string} text
 * @returns {Promise<"shared" | "copied" | "cancelled" | "failed">}
 */
export async function share(url, text) {
  const path = `/share/url?url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`;
  if (request("open_tg_link", { path_full: path })) return "shared";
  try {
    await navigator.share({ url, text });
    return "shared";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
  }
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    return "copied";
  } catch {
    return "failed";
  }
}

/** Closes the app. A browser may refuse to close a tab that a person opened. */
export function close() {
  if (!request("close")) window.close();
}

/** The launch parameters: those in the fragment, or after a reload that lost it, those kept. */
function readLaunch() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const given = new URLSearchParams([...fragment].filter(([name]) => name.startsWith("tgWebApp")));
  try {
    if (String(given)) sessionStorage.setItem(STORAGE_KEY, String(given));
    return new URLSearchParams(sessionStorage.getItem(STORAGE_KEY) ?? "");
  } catch {
    return given; // A browser may deny storage to a frame from another site.
  }
}

/**
 * Sends a request if the client is new enough to know it, and says whether it was sent.
 * @param {string} name
 * @param {object} [data]
 */
function request(name, data = {}) {
  const version = launch.get("tgWebAppVersion") ?? "6.0";
  const known = version.localeCompare(SINCE.get(name) ?? "0", "en", { numeric: true }) >= 0;
  return inTelegram() && known && post(`web_app_${name}`, data);
}

/**
 * Sends an event to a phone's or desktop's client, or to the page that frames this one.
 * @param {string} eventType
 * @param {object} eventData
 */
function post(eventType, eventData) {
  if (hooks.TelegramWebviewProxy) hooks.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  // Any origin will do, as the server's `frame-ancestors` decides who may be the parent.
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  else return false;
  return true;
}

/** @param {MessageEvent} message */
function receiveFromParent({ source, data }) {
  if (source !== parent) return;
  const { eventType, eventData } = parsed(data);
  receive(eventType, eventData);
}

/** @type {Receiver} */
function receive(name, data) {
  switch (name) {
    case "theme_changed":
      setTheme(data?.theme_params ?? {});
      break;
    case "safe_area_changed":
    case "content_safe_area_changed":
      safeAreas[name === "safe_area_changed" ? "device" : "content"] = data ?? {};
      showSafeAreas();
      break;
    case "visibility_changed":
      minimised = data?.is_visible === false;
      tellVisibility();
      break;
    case "back_button_pressed":
      onBack?.();
      break;
    case "reload_iframe":
      post("iframe_will_reload", {});
      location.reload();
  }
}

/**
 * Sets a variable for each colour, such as `--tg-bg-color` for `bg_color`, and `data-theme`.
 * @param {Record<string, string>} colours
 */
function setTheme(colours) {
  const variable = (/** @type {string} */ name) => `--tg-${name.replaceAll("_", "-")}`;
  for (const name of Object.keys(theme)) root.style.removeProperty(variable(name));
  theme = Object.fromEntries(Object.entries(colours).filter(([, colour]) => /^#[0-9a-f]{6}$/i.test(colour)));
  for (const [name, colour] of Object.entries(theme)) root.style.setProperty(variable(name), colour);
  root.dataset.theme = (theme.bg_color ? isDark(theme.bg_color) : prefersDark.matches) ? "dark" : "light";
}

/** @param {string} colour As `#rrggbb`. */
function isDark(colour) {
  const channel = (/** @type {number} */ at) => Number.parseInt(colour.slice(at, at + 2), 16);
  return 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) < 128;
}

/** Sets `--safe-top` and the rest to the room that the device and Telegram's own controls take. */
function showSafeAreas() {
  for (const side of SIDES) {
    const device = `max(env(safe-area-inset-${side}, 0px), ${Number(safeAreas.device[side]) || 0}px)`;
    root.style.setProperty(`--safe-${side}`, `calc(${device} + ${Number(safeAreas.content[side]) || 0}px)`);
  }
}

function tellVisibility() {
  if (isVisible() === wasVisible) return;
  wasVisible = isVisible();
  for (const watcher of [...watchers]) watcher(wasVisible);
}

/**
 * The fields of a JSON object, or none if the text is not one.
 * @param {unknown} text
 * @returns {Record<string, any>}
 */
function parsed(text) {
  try {
    return { ...JSON.parse(String(text)) };
  } catch {
    return {};
  }
}
