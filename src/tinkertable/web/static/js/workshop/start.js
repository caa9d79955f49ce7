import { byId, notify, onFile } from "../shared/dom.js";
import { openTable } from "../shared/server.js";

for (const button of document.querySelectorAll("[data-begins]")) {
  button.addEventListener("click", () => openTable("/workshop", { template: button.getAttribute("data-begins") || null }).catch(notify));
}
onFile(byId("file", HTMLInputElement), (file) => openTable("/workshop/file", file));
