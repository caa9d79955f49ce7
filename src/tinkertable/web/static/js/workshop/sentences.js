// The rules as sentences, in which each word opens a menu.
/** @import { Reading, Sentence } from "../shared/types" */
/** @import { Draft } from "./draft.js" */
import { make, makeButton } from "../shared/dom.js";
import { openMenu } from "./rule_menu.js";

/**
 * @param {HTMLElement} list
 * @param {Draft} draft
 * @param {Reading} reading
 * @param {(rule: Sentence) => boolean} isWanted
 */
export function showSentences(list, draft, { sentences, problems }, isWanted) {
  /** @type {HTMLElement[]} */
  const items = [];
  /** The places of the blocks that are open. @type {number[]} */
  const open = [];
  /** @param {number} depth */
  function closeBlocks(depth) {
    for (const line of open.splice(depth).reverse()) {
      // Within a rule, a step's own menu adds one beside it. Only an empty block has no such step.
      if (sentences[line].depth && sentences[line + 1]?.depth > sentences[line].depth) continue;
      const words = sentences[line].words.map(({ text }) => text).join(" ");
      const add = makeButton("+ step", () => openMenu(draft, { op: "add", line, where: "inside" }), `Add a step under “${words}”`, "more");
      add.id = `${list.id}-${line}-more`;
      items.push(indented(make("li", "", add), sentences[line].depth + 1));
    }
  }
  let isShown = false;
  for (const [line, sentence] of sentences.entries()) {
    closeBlocks(sentence.depth);
    if (!sentence.depth) isShown = isWanted(sentence);
    if (!isShown) continue;
    const isFirstOfItsRow = sentences[line - 1]?.number !== sentence.number;
    const wrong = problems.filter(({ number }) => number === sentence.number && sentences[line + 1]?.number !== number);
    const item = make("li", wrong.length ? "wrong" : "", ...wordButtons(draft, list, line, sentence), sentence.is_a_block ? ":" : "");
    item.append(...[sentence.comment, ...wrong.map(({ words }) => words)].filter(Boolean).map((words) => make("small", "", words)));
    item.classList.toggle("heading", !sentence.depth && (sentence.is_a_block || sentences[line - 1]?.depth > 0));
    if (isFirstOfItsRow) item.dataset.number = String(sentence.number);
    items.push(indented(item, sentence.depth));
    if (sentence.is_a_block) open[sentence.depth] = line;
  }
  closeBlocks(0);
  list.replaceChildren(...items);
}

/**
 * @param {HTMLElement} item
 * @param {number} depth
 */
function indented(item, depth) {
  item.style.setProperty("--depth", String(depth));
  return item;
}

/**
 * Tab goes from line to line, and the arrow keys from word to word.
 * @param {Draft} draft
 * @param {HTMLElement} list
 * @param {number} line
 * @param {Sentence} sentence
 */
function wordButtons(draft, list, line, { words }) {
  const buttons = words.map(({ text, path, is_a_leaf }, place) => {
    const kind = is_a_leaf ? "leaf" : path.length ? "" : "own";
    const button = makeButton(text, () => openMenu(draft, { op: "word", line, path }), undefined, kind);
    Object.assign(button, { id: `${list.id}-${line}-${place}`, tabIndex: place ? -1 : 0 });
    button.addEventListener("keydown", ({ key }) => buttons[place + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)]?.focus());
    return button;
  });
  return buttons.flatMap((button, place) => (place && !/^[,')]/.test(words[place].text) ? [" ", button] : [button]));
}
