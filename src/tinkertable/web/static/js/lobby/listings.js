import { byId, notify } from "../shared/dom.js";
import { ask } from "../shared/questions.js";
import { call } from "../shared/server.js";

for (const button of document.querySelectorAll("button")) {
  const { remove, question } = button.dataset;
  if (!remove || !question) continue;
  button.addEventListener("click", async () => {
    if (await ask(question, "Remove")) call(`${remove}/remove`, {}).then(() => location.reload(), notify);
  });
}

// The list is reloaded on coming back to it, and after a friend's move.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("turnschange", () => byId("question", HTMLDialogElement).open || location.reload());

document.getElementById("reopen")?.addEventListener("click", () => call("/network", { open: true }).then(() => location.reload(), notify));
