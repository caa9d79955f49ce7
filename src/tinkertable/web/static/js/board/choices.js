/** @import { ActionGesture, Spot } from "../shared/types" */
import { byId, fromMarkup, make, makeButton } from "../shared/dom.js";

/**
 * Shows gestures' buttons: beside the board, or over it when nothing else can be done.
 * @param {ActionGesture[]} gestures
 * @param {boolean} overBoard
 * @param {boolean} others Whether these replace other buttons, which Cancel brings back.
 * @param {(gesture: ActionGesture | null) => void} press Called with null to cancel.
 * @param {(() => void) | null} turn Shows the next preview, if there are several.
 * @returns {boolean} Whether the focus was on a button that has now gone.
 */
export function showChoices(gestures, overBoard, others, press, turn) {
  const [chooser, beside] = [byId("chooser"), byId("buttons")];
  const hadFocus =
    chooser.contains(document.activeElement) ||
    beside.contains(document.activeElement) ||
    byId("standing").contains(document.activeElement);
  const distinct = [...new Map(gestures.map((gesture) => [gesture.button, gesture])).values()];
  const buttons = distinct.map((gesture) => buttonFor(gesture, press));
  const wasTurning = document.activeElement?.id === "turn";
  if (turn) {
    buttons.unshift(Object.assign(makeButton("↻ Turn it", turn, "Turn it"), { id: "turn" }));
    buttons[0].dataset.repeats = "";
  }
  const cancel = makeButton("Cancel", () => press(null));
  chooser.hidden = !overBoard;
  chooser.replaceChildren(...(overBoard ? [...buttons, cancel] : []));
  beside.replaceChildren(...(overBoard ? [] : buttons));
  byId("standing").replaceChildren(...(others && !overBoard ? [cancel] : []));
  beside.classList.toggle("compact", distinct.length > 2 && distinct.every(({ icon, note, hint }) => icon && !note && !hint));
  beside.classList.toggle("many", distinct.length > 4 && distinct.every(({ note, hint }) => (note || hint).length < 16));
  if (overBoard || (turn && wasTurning)) buttons[0].focus({ preventScroll: true });
  return hadFocus && !overBoard && !(turn && wasTurning);
}

/**
 * @param {ActionGesture} gesture
 * @param {(gesture: ActionGesture) => void} press
 */
function buttonFor(gesture, press) {
  const note = gesture.note || gesture.hint;
  const words = make("span", "", gesture.button, ...(note ? [make("small", "", note)] : []));
  const button = make("button", gesture.preview ? "primary" : "", fromMarkup(gesture.icon), words);
  Object.assign(button, { ariaLabel: gesture.button, ariaDescription: note, onclick: () => press(gesture) });
  return button;
}

/**
 * A touch screen cannot hover, so there a first tap only shows what it would do. This button, or a second tap, does it.
 * @param {string} words
 * @param {() => unknown} act
 * @param {() => unknown} cancel
 */
export function offerToConfirm(words, act, cancel) {
  const confirm = () => {
    byId("standing").replaceChildren();
    act();
  };
  byId("standing").replaceChildren(makeButton("Cancel", cancel), makeButton(words, confirm, undefined, "primary"));
}

/**
 * Fills the inspector.
 * @param {string} lead
 * @param {Spot | undefined} spot
 * @param {string} [advice]
 */
export function explain(lead, spot, advice = "") {
  const lines = [];
  if (lead) lines.push(make("p", "lead", lead));
  if (spot?.card) lines.push(make("div", "spot-card", fromMarkup(spot.card)));
  else if (spot) lines.push(make("p", lead ? "" : "lead", spot.title || spot.label));
  lines.push(...(spot?.details ?? (lead ? [] : [advice])).filter(Boolean).map((detail) => make("p", "", detail)));
  byId("inspector").replaceChildren(...lines);
}
