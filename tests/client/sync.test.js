import assert from "node:assert/strict";
import { test } from "node:test";
import { TableSync } from "../../src/tinkertable/web/static/js/table/sync.js";

/** A screen with seat 0, at a server whose two seats take turns. */
async function atATable(steps = 0) {
  const server = { steps, version: steps, rewinds: 0, status: "", viewer: 0, refusal: null };
  const seen = { drawn: [], posts: [], problems: [], fetches: 0, forgotten: 0, log: [] };
  const advance = (count) => Object.assign(server, { steps: server.steps + count, version: server.version + count });
  const frame = ({ step = server.steps, log_from }) => {
    const log = Array.from({ length: server.steps }, (_, index) => ({ seat: index % 2, text: `${index + 1} for ${server.viewer}` }));
    return { ...server, step, log_from, facing: 0, own: [0], actor: 0, deciding: step % 2 === 0, log: log.slice(log_from), log_notes: [] };
  };
  const nothing = () => {};
  const sync = new TableSync({
    async fetchFrame(wanted) {
      seen.fetches++;
      return frame(wanted);
    },
    async post(what, body) {
      seen.posts.push([what, body]);
      if (server.refusal) throw server.refusal;
      advance(body.actions?.length ?? 0);
    },
    async draw({ step }, log, _looksBack, animated) {
      seen.drawn.push(animated ? `to ${step}` : `at ${step}`);
      seen.log = log.map(({ text }) => text);
    },
    notify: (problem) => problem && seen.problems.push(problem),
    forgetSecrets: () => seen.forgotten++,
    drawn: nothing,
    announce: nothing,
    showReplay: nothing,
    wait: async () => {},
    isHidden: () => false,
    isRepeating: () => false,
    isConnected: () => true,
  });
  await sync.refresh();
  Object.assign(seen, { drawn: [], fetches: 0 });
  const tell = (pushed = null) => sync.hear({ version: server.version, own: [0], online: true, offer: null }, pushed);
  return { sync, server, seen, advance, frame, tell };
}

test("new steps are animated one by one, and many are jumped over", async () => {
  const { seen, advance, tell } = await atATable();
  advance(2);
  await tell();
  advance(20);
  await tell();
  assert.deepEqual(seen.drawn, ["to 1", "to 2", "at 22"]);
});

test("a pushed frame is used only if it follows on from the log", async () => {
  const { seen, advance, frame, tell } = await atATable(2);
  advance(1);
  await tell(frame({ log_from: 2 }));
  assert.equal(seen.fetches, 0);
  advance(2);
  await tell(frame({ log_from: 4 }));
  assert.deepEqual(seen.log, ["1 for 0", "2 for 0", "3 for 0", "4 for 0", "5 for 0"]);
});

test("a double click acts once", async () => {
  const { sync, seen } = await atATable();
  assert.deepEqual(await Promise.all([sync.play("a"), sync.play("a")]), [true, false]);
  assert.equal(seen.posts.length, 1);
});

test("after a refusal the player can act again", async () => {
  const { sync, server, seen } = await atATable();
  server.refusal = "no";
  assert.equal(await sync.play("a"), false);
  server.refusal = null;
  assert.equal(await sync.play("b"), true);
  assert.deepEqual(seen.problems, ["no"]);
});

test("whoever looks back stays there when a move comes, but not after a take-back", async () => {
  const { sync, server, seen, advance, tell } = await atATable(4);
  await sync.goTo(() => 1);
  advance(1);
  await tell();
  Object.assign(server, { steps: 3, version: 6, rewinds: 1 });
  await tell();
  assert.deepEqual(seen.drawn, ["at 1", "at 1", "at 3"]);
  assert.equal(seen.log.length, 3);
});

test("a take-back undoes all the actions that were sent together", async () => {
  const { sync, seen } = await atATable();
  await sync.play("a", "b", "c");
  await sync.takeBack();
  assert.deepEqual(seen.posts[1], ["take-back", { version: 3, decisions: 3 }]);
});

test("a new viewer keeps nothing of the last one's log", async () => {
  const { sync, server, seen } = await atATable(2);
  server.viewer = 1;
  await sync.takeOver(1);
  assert.deepEqual([seen.log, seen.forgotten], [["1 for 1", "2 for 1"], 1]);
});

test("skipping lasts until this screen's next decision", async () => {
  const { sync, seen, advance, tell } = await atATable();
  sync.skipAnimations();
  for (let round = 0; round < 3; round++) {
    advance(1);
    await tell();
  }
  assert.deepEqual(seen.drawn, ["at 1", "at 2", "to 3"]);
});

test("a replay runs from the start to the end, and then stops", async () => {
  const { sync, seen } = await atATable(2);
  await sync.replay(true);
  assert.deepEqual([seen.drawn, sync.isReplaying], [["at 0", "to 1", "to 2"], false]);
});
