// The button that makes a game's PDF.
import { byId, download } from "../shared/dom.js";
import { ask } from "../shared/questions.js";
import { call } from "../shared/server.js";

/**
 * @param {HTMLButtonElement} button
 * @param {string} game
 * @param {{options: Record<string, unknown>, refuse(problem: unknown): void}} rules
 */
export function offerPrinting(button, game, rules) {
  const paper = byId("paper", HTMLSelectElement);
  paper.value = /-(US|CA|MX|PH|CL|CO)$/.test(navigator.language) ? "letter" : "a4";

  async function print() {
    const [path, draft] = [`/games/${game}/print/${paper.value}`, { options: rules.options }];
    let answer = await call(path, draft);
    if (answer.warning) {
      if (!(await ask(answer.warning, "Make the PDF anyway"))) return;
      answer = await call(`${path}?anyway=true`, draft);
    }
    download(`${game}.pdf`, answer);
  }

  button.addEventListener("click", async () => {
    const words = button.textContent;
    Object.assign(button, { disabled: true, textContent: "Making the PDF…" });
    await print().catch((problem) => rules.refuse(problem));
    Object.assign(button, { disabled: false, textContent: words });
  });
}
