export const UNREACHABLE = "Tinkertable cannot be reached. Check your connection, and that it is still running.";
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
  if (response.headers.get("Content-Type") === "application/pdf") return response.blob();
  const answer = await response.json().catch(() => null);
  // A status above 500 with no reason comes from a proxy, when the site is down.
  if (!response.ok)
    throw new Error(answer?.detail ?? (response.status > 500 ? UNREACHABLE : `Something went wrong (error ${response.status}).`));
  return answer;
}

let isOpening = false;
addEventListener("pageshow", () => (isOpening = false));

/**
 * Asks for a new table and goes to it. A second press meanwhile does nothing.
 * @param {string} path
 * @param {object} body
 */
export async function openTable(path, body) {
  if (isOpening) return;
  isOpening = true;
  const { url, notice } = await call(path, body).catch((problem) => {
    isOpening = false;
    throw problem;
  });
  if (notice) sessionStorage.setItem(url, notice);
  location.assign(url);
}
