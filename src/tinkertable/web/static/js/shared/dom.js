/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!found || (type && !(found instanceof type))) throw new Error(`The page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} words
 * @param {() => unknown} act
 * @param {string} [label] For a screen reader, where the words alone do not say enough.
 */
export function makeButton(words, act, label, className = "") {
  return Object.assign(make("button", className, words), { type: "button", ariaLabel: label ?? null, onclick: act });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Handles a button's clicks unless it is marked as disabled, and shows any error.
 * @param {string} id
 * @param {() => unknown} act
 */
export function onPress(id, act) {
  byId(id).addEventListener("click", () => byId(id).ariaDisabled !== "true" && Promise.resolve(act()).catch(notify));
}

/**
 * Writes a status line, highlighted if it is a refusal.
 * @param {Element} line
 * @param {string} words
 */
export function showStatus(line, words, refused = false) {
  line.textContent = words;
  line.classList.toggle("notice", refused);
}

/** Parses markup, which must come from the server, already escaped. @param {string | null} markup */
export function fromMarkup(markup) {
  return document.createRange().createContextualFragment(markup ?? "");
}

/** @param {unknown} problem */
export function messageOf(problem) {
  return problem instanceof Error ? problem.message : String(problem);
}

/** The notices about a file as sentences, one to a line. @param {string[]} notices */
export function inLines(notices) {
  return notices.map((notice) => notice[0].toUpperCase() + notice.slice(1)).join("\n");
}

/** Shows a refusal, or clears the last one. @param {unknown} [problem] */
export function notify(problem = "") {
  byId("notice").textContent = messageOf(problem);
}

/**
 * @param {HTMLInputElement} input
 * @param {(file: File) => Promise<void>} use
 */
export function onFile(input, use) {
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await use(file).catch(notify);
    // So that the same file, once corrected, can be chosen again.
    input.value = "";
  });
}

/**
 * @param {string} name
 * @param {string | Blob} content JSON, or any file.
 */
export function download(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type: "application/json" }));
  Object.assign(make("a", ""), { href, download: name }).click();
}

/**
 * Fills one of the layers over the board.
 * @param {string} id
 * @param {string | null | undefined} markup That the server made and escaped.
 */
export function drawLayer(id, markup) {
  const layer = document.getElementById(id);
  if (layer && (markup || layer.firstChild)) layer.innerHTML = markup ?? "";
}

/**
 * Returns whether it worked. Browsers offer the clipboard only over HTTPS or on localhost.
 * @param {string} text
 */
export async function toClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
