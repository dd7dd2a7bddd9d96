import { setImmediate } from "node:timers/promises";
import { openStore } from "@hubward/store";
import Libsql from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { guard, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ toolsets: ["issues"] });
const ALLOW_ALL = { rules: [{ tools: "*", policy_input_mode: "allow" }] };

/** A store that notes, of each line of its log and each change set, whether SQLite was set to sync that commit. */
async function watchedStore() {
  const file = scratchFile("hubward.db", "");
  const store = await openStore(file);
  const watcher = new Libsql(file);
  onTestFinished(async () => {
    // A result is noted as delivered just after it has left.
    await setImmediate();
    await store.close();
    watcher.close();
  });
  const noting = (what) => `begin insert into commits select ${what}, synchronous >= 2 from pragma_synchronous; end`;
  watcher.exec(`
    create table commits (what, synced);
    create trigger line after insert on lines ${noting("new.text ->> '$.event.type'")};
    create trigger attempt after insert on change_sets ${noting("new.keeper || ' ' || new.state")}`);
  const readCommits = () => watcher.prepare("select what, synced from commits").raw().all();

  /** What had been committed when the first write reached GitHub. */
  const beforeWrite = new Promise((resolve) => {
    hub.sandbox.inject({
      when({ mutation }) {
        if (mutation) resolve(readCommits());
        return false;
      },
    });
  });
  return { store, readCommits, beforeWrite };
}

const read = (agent) => agent.call("issue_read", { ...APP, method: "get", issue_number: 1 });
const write = (agent) => agent.write("add_issue_comment", { ...APP, issue_number: 1, body: "Hello" });

test("the server has synced a write's record when its request leaves, and stores nothing for a read", async () => {
  const { store, readCommits, beforeWrite } = await watchedStore();
  const agent = await hub.connect({ store });
  await read(agent);
  expect(readCommits()).toEqual([]);
  await write(agent);
  expect(await beforeWrite).toEqual([
    ["decision", 1],
    ["server applying", 1],
  ]);
});

test("the proxy has done so too, and logs a read without waiting for the disk", async () => {
  const { store, readCommits, beforeWrite } = await watchedStore();
  const agent = await guard(hub.service({ store }), ALLOW_ALL, { store });
  await write(agent);
  expect(await beforeWrite).toEqual([
    ["decision", 1],
    ["proxy applying", 1],
    ["server applying", 1],
  ]);
  const written = readCommits().length;
  await read(agent);
  expect(readCommits().slice(written)).toEqual([
    ["decision", 0],
    ["outcome", 0],
  ]);
});
