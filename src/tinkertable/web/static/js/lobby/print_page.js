import { offerPrinting } from "../editors/printing.js";
import { byId, notify } from "../shared/dom.js";

for (const button of byId("main").querySelectorAll("button"))
  offerPrinting(button, button.dataset.game ?? "", { options: {}, refuse: notify });
