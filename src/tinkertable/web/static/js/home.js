import { ask, byId, notify, onFile } from "./dom.js";
import { call, openTable } from "./server.js";

for (const button of document.querySelectorAll("button")) {
  const { game, seats, remove } = button.dataset;
  if (game && seats) {
    button.addEventListener("click", () => openTable("/tables", { game, seats: seats.split(",") }).catch(notify));
  } else if (remove) {
    button.addEventListener("click", async () => {
      if (await ask("Remove this game for good?", "Remove")) {
        call(`/tables/${remove}/remove`, {}).then(() => location.reload(), notify);
      }
    });
  }
}

onFile(byId("record", HTMLInputElement), (file) => openTable("/records", file));

// Coming back from a table must not show the list as it was before.
addEventListener("pageshow", (event) => event.persisted && location.reload());
