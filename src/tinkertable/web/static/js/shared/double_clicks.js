// A double click, or a key that is held, presses a button once. The second press would often land on the next
// player's button, which has appeared in the same place.

/** Buttons that are meant to be pressed again and again. The board handles double clicks on its spots itself. */
const REPEATING = "[data-repeats], [data-repeats] *, .spot";
let followsAPress = false;

/** @param {Event} event */
function isOnAButton({ target }) {
  const button = target instanceof Element && target.closest("button");
  return Boolean(button && !button.matches(REPEATING));
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener(
  "click",
  (event) => {
    if (event.detail < 2) followsAPress = isOnAButton(event);
    else if (followsAPress && event.target instanceof Element && event.target.closest("button")) swallow(event);
  },
  true,
);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && isOnAButton(event) && swallow(event), true);
