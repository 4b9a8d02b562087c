// Calling the server, once or for as long as a screen is open.

/** Raises "loggedout", "offline" and "online". */
export const connection = new EventTarget();

class ApiError extends Error {
  /** @param {string} message @param {number} status 0 if the server cannot be reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {string} method @param {string} path @param {RequestInit} [options] @returns {Promise<any>} */
async function request(method, path, options) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`/api/${path}`, { method, headers, ...options }).catch(() => null);
  options?.signal?.throwIfAborted();
  const reached = response !== null && response.status !== 502 && response.status !== 503;
  connection.dispatchEvent(new Event(reached ? "online" : "offline"));
  if (!reached) throw new ApiError("The server cannot be reached.", 0);
  const isJson = response.headers.get("Content-Type") === "application/json";
  const answer = isJson ? await response.json() : { error: await response.text() };
  if (response.status === 401 && path !== "session") connection.dispatchEvent(new Event("loggedout"));
  if (!response.ok) throw new ApiError(answer.error, response.status);
  return answer;
}

/** @param {string} path @param {Record<string, unknown>} query */
export function withQuery(path, query) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}

/** @param {string} path @param {Record<string, unknown>} [query] @param {AbortSignal} [signal] */
export function get(path, query = {}, signal) {
  return request("GET", withQuery(path, query), { signal });
}

/** @param {string} path @param {object} [body] */
export function post(path, body = {}) {
  return request("POST", path, { body: JSON.stringify(body) });
}

/** @param {string} path */
export function remove(path) {
  return request("DELETE", path);
}

/** Runs `step` now, and again after each pause while the tab is visible, until `signal` aborts. Steps never overlap.
 * @param {AbortSignal} signal @param {number} pause In milliseconds. @param {() => Promise<void>} step
 * @returns {() => void} Asks for the next step without the pause. */
export function poll(signal, pause, step) {
  let hurried = false;
  let wake = () => {};
  function hurry() {
    hurried = true;
    wake();
  }
  async function run() {
    while (!signal.aborted) {
      hurried = false;
      // The frame tells of a lost connection, and the next step tries again.
      await step().catch((error) => error instanceof ApiError || signal.aborted || reportError(error));
      if (hurried) continue;
      await new Promise((resolve) => {
        const timer = setTimeout(() => document.hidden || wake(), pause);
        wake = () => resolve(clearTimeout(timer));
      });
    }
  }
  document.addEventListener("visibilitychange", () => document.hidden || hurry(), { signal });
  queueMicrotask(run);
  return hurry;
}

/** A pause for what is fetched only when asked for. */
export const ON_DEMAND = 2 ** 30;
