/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** @param {HTMLFormElement} form */
export function controlsOf(form) {
  return /** @type {Control[]} */ ([...form.querySelectorAll("[data-kind]")]);
}

/**
 * Numbers go as typed, so that the server's one check words every refusal.
 * @param {HTMLFormElement} form
 * @returns {Record<string, unknown>}
 */
export function readOptions(form) {
  return Object.fromEntries(controlsOf(form).map((control) => [control.name, valueOf(control)]));
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown>} values
 */
export function writeOptions(form, values) {
  for (const control of controlsOf(form)) {
    const value = values[control.name];
    if (value === undefined) continue;
    if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = Boolean(value);
    else control.value = holdsJson(control) ? JSON.stringify(value) : String(value ?? "");
    control.dispatchEvent(new Event("rewrite"));
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown>} values
 */
export function holds(form, values) {
  const written = (/** @type {unknown} */ value) => (typeof value === "string" ? value : value === null ? "" : JSON.stringify(value));
  const current = readOptions(form);
  return Object.entries(values).every(([key, value]) => written(value) === written(current[key]));
}

/** @param {Control} control */
function valueOf(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox") return control.checked;
  if (!holdsJson(control)) return control.value;
  try {
    return JSON.parse(control.value);
  } catch {
    return control.value;
  }
}

/** @param {Control} control */
function holdsJson(control) {
  return control instanceof HTMLTextAreaElement;
}
