// The sandbox's JSON API.

/** @import { Answers, State } from "./types.js" */

const RETRY_MS = 1000;

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function request(path, options) {
  const response = await fetch(`/api/${path}`, options);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/**
 * @template {keyof Answers} Action
 * @param {Action} action
 * @param {object} body
 * @returns {Promise<Answers[Action]>}
 */
export function post(action, body) {
  const headers = { "Content-Type": "application/json" };
  return request(action, { method: "POST", headers, body: JSON.stringify(body) });
}

/** @param {{file_id: string}} file */
export function fileUrl(file) {
  return `/api/files/${file.file_id}`;
}

/**
 * Long-polls the sandbox's state for ever. After an error or a restart, it loads all of it again.
 * @param {{onConnect: () => Promise<void>, onState: (state: State) => void, onOffline: () => void}} listeners
 */
export async function watch({ onConnect, onState, onOffline }) {
  /** @type {{run: string, since: string} | null} */
  let seen = null;
  for (;;) {
    try {
      if (!seen) await onConnect();
      /** @type {State} */
      const state = await request(`state?${new URLSearchParams(seen ?? {})}`);
      /** @type {boolean} */
      const restarted = seen !== null && seen.run !== state.run;
      seen = restarted ? null : { run: state.run, since: String(state.revision) };
      if (!restarted) onState(state);
    } catch (error) {
      console.warn(error);
      seen = null;
      onOffline();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
