// A form's state is kept with its entry in the browser's history, so it survives a reload and going back.

/** Fields in these parts are kept by their own editors. */
const KEPT_ELSEWHERE = "#house-rules *, #parameters *, [type=file]";

/** @returns {any} */
export function remembered() {
  return history.state?.form;
}

/** It also drops the URL's fragment, so that a reload does not load a link's rules again. @param {object} form */
export function remember(form) {
  try {
    history.replaceState({ form }, "", location.pathname + location.search);
  } catch {
    // Safari limits the rate of replaceState. The next change stores the whole form anyway.
  }
}

/** @param {HTMLFormElement} form */
export function readFields(form) {
  return Object.fromEntries(fieldsOf(form).map((field) => [keyOf(field), isTicked(field) ? field.checked : field.value]));
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown>} values
 */
export function writeFields(form, values) {
  for (const field of fieldsOf(form).filter((one) => keyOf(one) in values)) {
    Object.assign(field, { [isTicked(field) ? "checked" : "value"]: values[keyOf(field)] });
  }
}

/** @param {HTMLFormElement} form */
function fieldsOf(form) {
  return /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, select")].filter((field) => !field.matches(KEPT_ELSEWHERE)));
}

/** @param {HTMLInputElement} field */
function keyOf({ id, name, value }) {
  return id || `${name}=${value}`;
}

/** @param {HTMLInputElement} field */
function isTicked({ type }) {
  return type === "checkbox" || type === "radio";
}
