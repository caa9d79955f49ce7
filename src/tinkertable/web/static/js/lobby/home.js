import { byId, notify, onFile } from "../shared/dom.js";
import "./listings.js";
import { openTable } from "../shared/server.js";

for (const button of document.querySelectorAll("button")) {
  const { game, seats } = button.dataset;
  if (!game || !seats) continue;
  const wanted = { game, seats: seats.split(","), lots: seats.includes("invited") };
  button.addEventListener("click", () => openTable("/tables", wanted).catch(notify));
}

onFile(byId("record", HTMLInputElement), (file) => openTable("/records", file));
