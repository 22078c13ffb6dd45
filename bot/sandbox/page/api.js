// The sandbox's JSON API.

const RETRY_MS = 1000;

async function request(path, options) {
  const response = await fetch(`/api/${path}`, options);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export function post(action, body) {
  const headers = { "Content-Type": "application/json" };
  return request(action, { method: "POST", headers, body: JSON.stringify(body) });
}

export function fileUrl(file) {
  return `/api/files/${file.file_id}`;
}

/** Long-polls the sandbox's state for ever. After an error or a restart, it loads all of it again. */
export async function watch({ onConnect, onState, onOffline }) {
  let seen = null;
  for (;;) {
    try {
      if (!seen) await onConnect();
      const state = await request(`state?${new URLSearchParams(seen ?? {})}`);
      const restarted = seen && seen.run !== state.run;
      seen = restarted ? null : { run: state.run, since: state.revision };
      if (!restarted) onState(state);
    } catch (error) {
      console.warn(error);
      seen = null;
      onOffline();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
