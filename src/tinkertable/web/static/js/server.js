export const UNREACHABLE = "Tinkertable is not answering. Your game is safe, and goes on when it is running again.";
export const LARGEST_FILE = 4 * 1024 * 1024;

/**
 * A GET, or with a body a POST. A refusal is thrown with the server's reason.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(path, body) {
  if (body instanceof Blob && body.size > LARGEST_FILE) throw new Error("The file is larger than the limit of 4 MiB.");
  const sent = body instanceof Blob ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(`/ui${path}`, body ? { method: "POST", ...sent } : {}).catch(() => {
    throw new Error(UNREACHABLE);
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new Error(answer?.detail ?? `Something went wrong (error ${response.status}).`);
  return answer;
}

/**
 * Asks for a new table and goes to it.
 * @param {string} path
 * @param {object} body
 */
export async function openTable(path, body) {
  const { url, notice } = await call(path, body);
  if (notice) sessionStorage.setItem(url, notice);
  location.assign(url);
}

/**
 * Calls back whenever the table may have changed, and keeps reconnecting.
 * @param {string} path
 * @param {() => void} onChange
 * @param {(connected: boolean) => void} onConnection
 */
export function listen(path, onChange, onConnection) {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ui${path}`);
  socket.addEventListener("open", () => onConnection(true));
  socket.addEventListener("message", onChange);
  socket.addEventListener("close", () => {
    setTimeout(() => {
      onConnection(false);
      listen(path, onChange, onConnection);
    }, 1000);
  });
}
