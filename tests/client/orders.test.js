import assert from "node:assert/strict";
import { test } from "node:test";
import { Orders } from "../../src/tinkertable/web/static/js/board/orders.js";

const pause = () => new Promise((resolve) => setTimeout(resolve, 1));

test("orders run in turn, and one that fails does not stop the rest", async () => {
  const [done, problems] = [[], []];
  const orders = new Orders(pause, (problem) => problems.push(problem));
  orders.add(() => pause().then(() => done.push(1)));
  orders.add(() => Promise.reject("no"));
  await orders.add(() => done.push(3));
  assert.deepEqual([done, problems, orders.isBehind], [[1, 3], ["no"], false]);
});

test("those behind the end of a turn are dropped, and later ones are not", async () => {
  const done = [];
  const orders = new Orders(pause, assert.fail);
  const ended = orders.add(() => orders.endTurn());
  orders.add(() => done.push("stale"));
  await ended;
  await orders.add(() => done.push("fresh"));
  assert.deepEqual(done, ["fresh"]);
});
