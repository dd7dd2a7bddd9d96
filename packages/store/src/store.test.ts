import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import Libsql from "libsql";
import pg from "pg";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { memoryStore, openStore } from "./index.ts";
import { defaultStore, inspectStore } from "./internal.ts";
import { postgresStore } from "./sql/postgres.ts";
import { sqliteStore } from "./sql/sqlite.ts";

const folder = mkdtempSync(join(tmpdir(), "hubward-store-"));
const newFile = () => join(mkdtempSync(join(folder, "x")), "hubward.db");
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** A database to test in. `.ci/run` starts one. */
const POSTGRES = process.env.HUBWARD_TEST_POSTGRES;

async function newSchema() {
  const [client, schema] = [new pg.Client(POSTGRES), `test_${randomBytes(6).toString("hex")}`];
  await client.connect();
  await client.query(`create schema ${schema}`);
  await client.end();
  return `${POSTGRES}?options=-csearch_path%3D${schema}`;
}

describe.each([
  ["in memory", async (now: () => number) => memoryStore(now)],
  ["in SQLite", (now: () => number) => sqliteStore(newFile(), now)],
  ...(POSTGRES ? [["in PostgreSQL", async (now: () => number) => postgresStore(await newSchema(), now)]] : []),
])("%s", (_, create) => {
  async function open() {
    const clock = { now: 0 };
    const store = await create(() => clock.now);
    onTestFinished(() => store.close());
    return { store, clock };
  }

  test("a transaction stores all of its work, or none", async () => {
    const { store } = await open();
    const work = (fails) =>
      store.transaction(async (transaction) => {
        await transaction.put("key", "value", 1000);
        await transaction.append("log", () => "line");
        if (fails) throw new Error("midway");
      });
    await expect(work(true)).rejects.toThrow("midway");
    expect([await store.get("key"), await store.read("log", { after: 0, limit: 9 })]).toEqual([undefined, []]);
    await work(false);
    expect([await store.get("key"), await store.append("log", () => "next")]).toEqual([
      "value",
      { number: 2, text: "next" },
    ]);
  });

  test("a value is taken by one caller only", async () => {
    const { store } = await open();
    await store.put("key", "old", 60_000);
    await store.put("key", "välue 😀", 60_000);
    expect(await store.get("key")).toBe("välue 😀");
    expect(await Promise.all([store.take("key"), store.take("key")])).toEqual(["välue 😀", undefined]);
  });

  test("values and counters end with their lifetime, which counting does not extend", async () => {
    const { store, clock } = await open();
    await store.put("key", "value", 100);
    await store.put("kept", "value", Infinity);
    expect(await store.count("calls", 100)).toBe(1);
    clock.now = 99;
    expect([await store.get("key"), await store.count("calls", 100)]).toEqual(["value", 2]);
    clock.now = 100;
    expect([await store.take("key"), await store.count("calls", 100)]).toEqual([undefined, 1]);
    clock.now = 1e13;
    expect([await store.count("calls", 100), await store.get("kept")]).toEqual([1, "value"]);
  });

  test("a swap has one winner, and an expired value counts as none", async () => {
    const { store, clock } = await open();
    const race = (expected?: string) =>
      Promise.all(["a", "b"].map((value) => store.swap("key", expected, `${expected}${value}`, 100)));
    expect((await race()).toSorted()).toEqual([false, true]);
    expect((await race(await store.get("key"))).toSorted()).toEqual([false, true]);
    const last = await store.get("key");
    clock.now = 100;
    expect([await store.swap("key", last, "c", 100), await store.swap("key", undefined, "d", 100)]).toEqual([
      false,
      true,
    ]);
  });

  test("a list has the live values of one kind", async () => {
    const { store, clock } = await open();
    await Promise.all([store.put("a:1", "1", 50), store.put("a:2", "2", 100), store.put("ab:3", "3", 100)]);
    clock.now = 50;
    expect(await store.list("a")).toEqual(["2"]);
  });

  test("each line of a log is made from the one before, and it reads both ways", async () => {
    const { store } = await open();
    await Promise.all(["a", "b", "c", "d"].map((letter) => store.append("log", (last) => (last?.text ?? "") + letter)));
    const texts = async (range: Parameters<typeof store.read>[1]) =>
      (await store.read("log", range)).map(({ text }) => text);
    expect(await texts({ after: 1, limit: 2 })).toEqual(["ab", "abc"]);
    expect(await texts({ before: Infinity, limit: 2 })).toEqual(["abcd", "abc"]);
    expect(await texts({ before: 2, limit: 9 })).toEqual(["a"]);
    expect(await store.append("other", () => "x")).toEqual({ number: 1, text: "x" });
  });
});

test.skipIf(process.platform === "win32")("a new store and its folder are private to the user", async () => {
  const home = join(folder, "home");
  const store = await openStore(defaultStore({ HUBWARD_HOME: home }));
  await store.put("key", "value", 1000);
  const modes = ["", ...readdirSync(home)].map((name) => statSync(join(home, name)).mode & 0o777);
  await store.close();
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
});

test("a newer store, another kind of file and a URL are refused with the cause", async () => {
  const [newer, other] = [newFile(), newFile()];
  await (await openStore(newer)).close();
  new Libsql(newer).exec("update hubward_store set version = 99");
  await expect(openStore(newer)).rejects.toThrow(/has format 99.*Upgrade Hubward/);
  writeFileSync(other, "rules: []\n".repeat(100));
  await expect(openStore(other)).rejects.toThrow(/cannot be opened: .*not a database/);
  await expect(openStore("mysql://user:password@db/x")).rejects.toThrow(/^A store is .* postgres:\/\/ URL\.$/);
});

test("a mistyped URL is neither repeated nor taken for a file's name", async () => {
  for (const location of ["postgres:/me:s3cret@db/x", "host=db password=s3cret"])
    await expect(openStore(location)).rejects.toThrow(/^A store is .* URL\.$/);
});

test("inspecting a file tells a newer store, and creates nothing", async () => {
  const file = join(dirname(newFile()), "50% of #1.db");
  await inspectStore(file);
  expect(readdirSync(dirname(file))).toEqual([]);

  await (await openStore(file)).close();
  await inspectStore(file);
  const writer = new Libsql(file);
  writer.exec("update hubward_store set version = 99");
  await expect(inspectStore(file)).rejects.toThrow("has format 99");

  const atRest = newFile();
  writer.exec("pragma wal_checkpoint(truncate)");
  copyFileSync(file, atRest);
  await expect(inspectStore(atRest)).rejects.toThrow("has format 99");
  expect(readdirSync(dirname(atRest))).toEqual(["hubward.db"]);
});

test.skipIf(!POSTGRES)("inspecting PostgreSQL tells a newer store, and creates nothing", async () => {
  const url = await newSchema();
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await inspectStore(url);
  await expect(client.query("select from hubward_store")).rejects.toThrow("does not exist");

  await (await openStore(url)).close();
  await inspectStore(url);
  await client.query("update hubward_store set version = 99");
  await expect(inspectStore(url)).rejects.toThrow(/in PostgreSQL .*has format 99/);
});

test.each([["SQLite", async () => newFile()], ...(POSTGRES ? [["PostgreSQL", newSchema]] : [])])(
  "on %s, the transactions of several connections run one at a time",
  async (_, place) => {
    const location = await place();
    const stores = await Promise.all([1, 2, 3].map(() => openStore(location)));
    const increment = async (transaction) =>
      transaction.put("sum", String(Number((await transaction.get("sum")) ?? 0) + 1), Infinity);
    await Promise.all(
      stores.flatMap((store) =>
        Array.from({ length: 10 }, () => [store.transaction(increment), store.count("n", 1e6)]).flat(),
      ),
    );
    expect([await stores[0].get("sum"), await stores[1].get("n")]).toEqual(["30", "30"]);
    await Promise.all(stores.map((store) => store.close()));
  },
);

test("a write that failed leaves the store usable", async () => {
  const file = newFile();
  const store = await openStore(file);
  const other = new Libsql(file);
  await store.append("log", () => "a");
  other.exec("create trigger full before insert on lines begin select raise(abort, 'disk full'); end");
  await expect(store.append("log", () => "b")).rejects.toThrow("disk full");
  other.exec("drop trigger full");
  expect(await store.append("log", () => "c")).toEqual({ number: 2, text: "c" });
  await store.close();
});

test.skipIf(!POSTGRES)("replicas that start together on a new database all get in, and keep one log", async () => {
  const url = await newSchema();
  const stores = await Promise.all([1, 2, 3, 4].map(() => openStore(url)));
  const lines = await Promise.all(
    stores.flatMap((store) => [1, 2, 3, 4, 5].map(() => store.append("log", (last) => `${last?.text ?? ""}x`))),
  );
  expect(lines.map(({ number, text }) => [number, text.length]).toSorted(([a], [b]) => a - b)).toEqual(
    Array.from({ length: 20 }, (_, i) => [i + 1, i + 1]),
  );
  await Promise.all(stores.map((store) => store.close()));
});

test.skipIf(!POSTGRES)("a database that refuses is named without its password", async () => {
  const url = Object.assign(new URL(POSTGRES), { username: "nobody", password: "hunter2hunter2" });
  const { message } = await openStore(url.href).catch((error) => error);
  expect(message).toMatch(/^The store in PostgreSQL cannot be opened: .*nobody/);
  expect(message).not.toContain("hunter2");
});

test.skipIf(!POSTGRES)("a connection that falls silent fails one query, and is replaced", async () => {
  const url = new URL(await newSchema());
  const [database, sockets] = [{ host: url.hostname, port: Number(url.port || 5432) }, []];
  const relay = createServer((socket) => {
    sockets.push(socket);
    socket.pipe(connect(database)).pipe(socket);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  url.host = `127.0.0.1:${relay.address().port}`;
  const store = await postgresStore(url.href, Date.now, 1500);
  onTestFinished(() => store.close().then(() => void relay.close()));

  await store.put("key", "value", Infinity);
  for (const socket of sockets) socket.unpipe();
  await expect(store.get("key")).rejects.toThrow("no answer for 1.5 s");
  expect(await store.get("key")).toBe("value");
});
