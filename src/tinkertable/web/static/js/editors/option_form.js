/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** @param {HTMLFormElement} form */
export function controlsOf(form) {
  return /** @type {Control[]} */ ([...form.querySelectorAll("[data-kind]")]);
}

/**
 * Numbers are sent as typed, so that all validation and its messages come from the server.
 * @param {HTMLFormElement} form
 * @returns {Record<string, unknown>}
 */
export function readOptions(form) {
  return Object.fromEntries(controlsOf(form).map((control) => [control.name, valueIn(control)]));
}

/**
 * By table: its rows that are not ticked.
 * @param {HTMLFormElement} form
 * @returns {Record<string, unknown>}
 */
export function readUnused(form) {
  const tables = controlsOf(form).filter(({ dataset }) => (dataset.unused ?? "[]") !== "[]");
  return Object.fromEntries(tables.map(({ name, dataset }) => [name, JSON.parse(dataset.unused ?? "")]));
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown>} values
 * @param {Record<string, unknown>} unused
 */
export function writeOptions(form, values, unused) {
  for (const control of controlsOf(form)) {
    const value = values[control.name];
    if (value === undefined) continue;
    if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = Boolean(value);
    else control.value = holdsJson(control) ? JSON.stringify(value) : String(value ?? "");
    if (control.dataset.kind === "table") control.dataset.unused = JSON.stringify(unused[control.name] ?? []);
    control.dispatchEvent(new Event("rewrite"));
  }
}

/** @param {Control} control */
function valueIn(control) {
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
