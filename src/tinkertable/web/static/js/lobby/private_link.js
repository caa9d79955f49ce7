// The link that carries a person's seats and library to another browser.
import { byId, notify, onPress } from "../shared/dom.js";
import { ask, askForText } from "../shared/questions.js";
import { call } from "../shared/server.js";
import { linkBox } from "../shared/sharing.js";

const HELP = "Keep it somewhere safe, and show it to nobody. Whoever has it can play your games and see their secrets.";

/** @param {string} path */
async function show(path) {
  byId("private-link").replaceChildren(linkBox(await call(path, {}), "Your private link", HELP));
  byId("show-link").hidden = true;
  byId("renew-link").hidden = false;
}

/** @param {string} link Or only its code. */
async function use(link) {
  await call("/private-link/use", { code: link.split("key=").at(-1) });
  location.reload();
}

async function arrive() {
  const link = location.hash;
  if (!link.startsWith("#key=")) return;
  history.replaceState(null, "", location.pathname);
  const question =
    "Bring the games and the library of this private link into this browser? Use only a link that you made yourself, since it will share all that you do here.";
  if (await ask(question, "Bring them here")) await use(link);
}

onPress("show-link", () => show("/private-link"));
onPress("renew-link", async () => {
  if (await ask("Make a new link? The old one stops working, and so do the other browsers that used it.", "Make a new link"))
    await show("/private-link/renew");
});
onPress("paste-link", async () => {
  const link = await askForText(
    "Paste a private link that you made yourself. It may begin with an older address of this site.",
    "Bring them here",
  );
  if (link) await use(link);
});
addEventListener("hashchange", () => arrive().catch(notify));
arrive().catch(notify);
