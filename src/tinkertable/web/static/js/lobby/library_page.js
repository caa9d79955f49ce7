/** @import { ItemVersion } from "../shared/types" */
import { byId, download, make, makeButton, notify } from "../shared/dom.js";
import { ask, askForText } from "../shared/questions.js";
import { call } from "../shared/server.js";
import { migration } from "../shared/storage_migration.js";

/** The session's key for the message to show after the reload. */
const NEWS = "library news";

/**
 * @param {string} words
 * @param {{path: string, body?: object}} [undo]
 */
function done(words, undo) {
  sessionStorage.setItem(NEWS, JSON.stringify({ words, undo }));
  location.reload();
}

/** By button. @type {Record<string, (path: string, name: string, card: Element) => Promise<unknown>>} */
const commands = {
  async rename(path, before) {
    const name = await askForText(`A new name for “${before}”`, "Rename", before);
    if (name === null || name === before) return;
    await call(`${path}/rename`, { name });
    done(`“${before}” is now called “${name}”.`, { path: `${path}/rename`, body: { name: before } });
  },
  async copy(path) {
    const { id, name } = await call(`${path}/copy`, {});
    done(`The copy is called “${name}”.`, { path: `/library/${id}/delete` });
  },
  async delete(path, name) {
    await call(`${path}/delete`, {});
    done(`“${name}” is deleted.`, { path: `${path}/undelete` });
  },
  async undelete(path) {
    done(`“${(await call(`${path}/undelete`, {})).name}” is back.`);
  },
  async erase(path, name) {
    if (!(await ask(`Erase “${name}” and its earlier versions? That cannot be undone.`, "Erase"))) return;
    await call(`${path}/erase`, {});
    done(`“${name}” is erased.`);
  },
  async versions(path, name, card) {
    /** @type {ItemVersion[]} */
    const [latest, ...earlier] = await call(`${path}/versions`);
    const rows = earlier.map(({ number, when }) => {
      const restored = () => done(`“${name}” is back at version ${number}.`, { path: `${path}/versions/${latest.number}` });
      const restore = () => call(`${path}/versions/${number}`, {}).then(restored, notify);
      const file = Object.assign(make("a", "button", "Download"), {
        href: `${path}/download?version=${number}`,
        ariaLabel: `Download version ${number}`,
      });
      return make(
        "li",
        "",
        make("span", "", `Version ${number}, ${when}`),
        makeButton("Restore", restore, `Restore version ${number}`),
        file,
      );
    });
    const list = card.querySelector(".versions");
    list?.replaceChildren(...(list.childElementCount ? [] : rows));
  },
};

for (const card of document.querySelectorAll("[data-item]")) {
  for (const button of card.querySelectorAll("button")) {
    const [path, name] = [`/library/${card.getAttribute("data-item")}`, card.querySelector("h3")?.textContent ?? ""];
    button.addEventListener("click", () => commands[button.value](path, name, card).catch(notify));
  }
}

const news = JSON.parse(sessionStorage.getItem(NEWS) ?? "null");
sessionStorage.removeItem(NEWS);
if (news) {
  const undo = () => call(news.undo.path, news.undo.body ?? {}).then(() => done("That is undone."), notify);
  byId("news").append(make("span", "", news.words), ...(news.undo ? [makeButton("Undo", undo)] : []));
}
addEventListener("pageshow", (event) => event.persisted && location.reload());

const { moved, leftovers } = await migration;
if (moved) done("What this browser had saved is now in your library.");
byId("leftovers").hidden = !leftovers.length;
for (const { saved, reason } of leftovers) {
  const file = makeButton("Download", () => download(`${saved.name}.json`, JSON.stringify(saved)), `Download ${saved.name}`);
  byId("leftovers").lastElementChild?.append(make("li", "", make("span", "", `“${saved.name}”: ${reason}`), file));
}
