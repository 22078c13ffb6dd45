// The page's texts, which the server takes from the `page-` keys of the locales.

import { fetchJson } from "./loading.js";

/** @type {Record<string, string>} */
let texts = {};

/**
 * A text by its key without `page-`, with its arguments filled in.
 * @param {string} key
 * @param {Record<string, string | number>} [details]
 */
export function say(key, details = {}) {
  return (texts[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(details[name]));
}

/**
 * Loads the texts of the nearest language to a tag such as `zh-TW`.
 * @param {string} tag
 */
export async function loadTexts(tag) {
  const loaded = await fetchJson(`texts.json?${new URLSearchParams({ language: tag })}`);
  texts = loaded.texts;
  document.documentElement.lang = loaded.language;
}

/**
 * A gain or a loss with its sign.
 * @param {number} number
 */
export function signed(number) {
  return number > 0 ? `+${number}` : String(number).replace("-", "−");
}
