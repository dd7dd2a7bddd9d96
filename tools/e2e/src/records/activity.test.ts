import { join } from "node:path";
import { Audit } from "@hubward/changes";
import { recordsIn } from "@hubward/proxy/records";
import { openStore } from "@hubward/store";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createSchema } from "../harness/postgres.ts";
import { fillLog } from "./long-log.ts";
import { scratch } from "./scratch.ts";

const POSTGRES = process.env.HUBWARD_TEST_POSTGRES;
const SENT = {
  server: "s",
  caller: "bot",
  tool: "t",
  policy: "p",
  verdict: "allow",
  reason: "Fine.",
  dispatched: true,
};
const WRITE = { ...SENT, effect: "write" };

describe.for([
  ["SQLite", () => join(scratch(), "hubward.db")],
  ...(POSTGRES ? [["PostgreSQL", () => createSchema(POSTGRES)]] : []),
])("activity in %s", ([, create]) => {
  async function open(location) {
    const at = location ?? (await create());
    const store = await openStore(at);
    onTestFinished(() => store.close());
    const { audit, activity } = recordsIn(store);
    const find = (filter, limit = 50) => activity.find(filter, limit);
    return {
      at,
      store,
      audit,
      activity,
      find,
      numbers: async (filter, limit) => (await find(filter, limit)).map(({ number }) => number),
      log: async (decision, ...outcomes) => {
        const number = await audit.decision(decision);
        for (const outcome of outcomes) await audit.outcome(number, outcome);
        return number;
      },
    };
  }

  test("a write is shown as no more than its lines prove", async () => {
    const { log, find, numbers } = await open();
    const landed = { outcome: "ok", written: true };
    for (const [outcomes, shown] of [
      [[], { result: "unknown" }],
      [[{ ...landed, link: "https://example.test/1" }], { result: "written", link: "https://example.test/1" }],
      [[{ ...landed, link: "javascript:alert(1)//https://example.test" }], { result: "written", link: undefined }],
      [[{ ...landed, reason: "A later step did not land." }], { result: "partly_written" }],
      [[{ outcome: "error", written: true }], { result: "partly_written" }],
      [[{ outcome: "ok", written: false, reason: "Declined." }], { result: "not_written", explanation: "Declined." }],
      [[{ outcome: "unknown", code: "outcome_unknown" }, landed], { result: "written", code: undefined }],
      // As the first release logged them.
      [[{ outcome: "ok" }], { result: "unknown" }],
      [[{ outcome: "error", code: "forbidden" }], { result: "unknown", code: "forbidden" }],
    ]) {
      const number = await log(WRITE, ...outcomes);
      for (const filter of [{}, { result: shown.result }])
        expect(await find(filter, 1)).toMatchObject([Object.assign({ number }, shown)]);
    }
    expect(await numbers({ result: "written" })).toHaveLength(5);
  });

  test("allowed, failed and observed find writes as well as reads", async () => {
    const { log, find } = await open();
    for (const effect of ["read", "write"]) {
      const written = (value) => (effect === "write" ? { written: value } : {});
      await log({ ...SENT, effect }, { outcome: "ok", ...written(true) });
      await log({ ...SENT, effect }, { outcome: "error", ...written(false) });
      await log({ ...SENT, effect, verdict: "refuse" }, { outcome: "ok", ...written(true) });
    }
    const results = async (result) => (await find({ result })).map((one) => one.result);
    expect([await results("allowed"), await results("failed"), await results("observed")]).toEqual([
      ["written", "allowed"],
      ["not_written", "failed"],
      ["written", "observed"],
    ]);
  });

  test("an outcome that comes after its call was indexed replaces what was found", async () => {
    const { log, audit, numbers } = await open();
    const number = await log(WRITE, { outcome: "unknown", code: "outcome_unknown" });
    expect(await numbers({ search: "outcome_unknown" })).toEqual([number]);
    await audit.outcome(number, { outcome: "ok", written: true });
    expect([await numbers({ search: "outcome_unknown" }), await numbers({ result: "written" })]).toEqual([
      [],
      [number],
    ]);
  });

  test("filters combine, an effect includes the stronger ones, and a cursor goes through every page", async () => {
    const { log, numbers, activity } = await open();
    const read = await log({ ...SENT, effect: "read", repository: "acme/app" });
    const comment = await log({ ...WRITE, repository: "Acme/App" });
    const merge = await log({ ...SENT, effect: "destructive", server: "other", caller: "ci", repository: "acme/lib" });
    // As the first release logged it.
    const old = await log({ ...WRITE, tool: "add_issue_comment", arguments: { owner: "acme", repo: "app" } });
    for (const [filter, expected] of [
      [{ repository: "ACME/app" }, [old, comment, read]],
      [{ effect: "read" }, [read]],
      [{ effect: "write" }, [old, merge, comment]],
      [{ effect: "risky" }, [merge]],
      [{ server: "s", effect: "write", repository: "acme/app", tool: "t" }, [comment]],
      [{ server: "other", caller: "bot" }, []],
      [{ before: merge }, [comment, read]],
      [{ before: old, effect: "write", caller: "" }, [merge, comment]],
    ])
      expect(await numbers(filter), JSON.stringify(filter)).toEqual(expected);
    expect(await activity.listChoices()).toEqual({
      callers: ["bot", "ci"],
      tools: ["add_issue_comment", "t"],
      servers: ["other", "s"],
      repositories: ["acme/app", "acme/lib"],
    });
  });

  test("a time finds its lines though the clocks of replicas disagree", async () => {
    const { store, numbers } = await open();
    for (const time of [1000, 3000, 2000, 4000, 1500]) await new Audit(store, () => time).decision(WRITE);
    expect(await numbers({ since: 2000 })).toEqual([4, 3, 2]);
    expect(await numbers({ since: 1500, until: 3000 })).toEqual([5, 3]);
  });

  test("search takes text as it is shown, in any case, and no character is special", async () => {
    const { log, numbers } = await open();
    await log({ ...WRITE, arguments: { body: "100 percent, aXb, say hi" } }, { outcome: "ok", written: true });
    const body = `100% a_b! Say "hi" to C:\\temp\\new, Straße ΟΔΟΣΤΡΩΜΑ caf\u00E9 日本語 🎉\n  next line \0 \uD800 odd`;
    const number = await log(
      { ...WRITE, tool: "add_issue_comment", arguments: { owner: "acme", repo: "app", issue_number: 7, body } },
      { outcome: "error", written: false, code: "forbidden", reason: "The issue is locked." },
    );
    // prettier-ignore
    for (const search of [
      "ACME/app", "acme/app#7", "forbidden", "not written", "not_written", " is LOCKED ", "issue_number", "100%", "%", "a_b!",
      '"hi"', "C:\\temp\\new", "STRASSE", "οδος", "CAFE\u0301", "日本", "🎉 next line", "\0", "\uD800 odd",
    ])
      expect(await numbers({ search }), search).toEqual([number]);
    for (const search of ["100%b", "s_y", '\\"hi', "\\\\temp", "duration_ms"])
      expect(await numbers({ search }), search).toEqual([]);
  });

  test("long arguments, searches and names are matched whole", async () => {
    const { log, numbers } = await open();
    const tool = `\0${String.fromCodePoint(...Array.from({ length: 2000 }, (_, index) => 0x4e00 + index * 7))}`;
    const filler = "word ".repeat(50_000);
    const number = await log({ ...WRITE, tool, arguments: { body: `${filler}the end` } });
    await log({ ...WRITE, tool: `${tool}2`, arguments: { body: filler } });
    for (const filter of [{ tool }, { search: "the end" }, { search: `${filler}the` }])
      expect(await numbers(filter)).toEqual([number]);
  });

  test("two readers index a long log together, and find its oldest call and every page", async () => {
    const one = await open();
    const other = await open(one.at);
    const number = await one.log({ ...WRITE, repository: "acme/old" });
    await fillLog(one.store, 350);
    await one.audit.outcome(number, { outcome: "ok", written: true });
    const found = await Promise.all([one.find({ search: "acme/old" }), other.find({ result: "written" })]);
    expect(found).toMatchObject([[{ number, result: "written" }], [{ number }]]);
    expect(await one.numbers({ caller: "filler" }, 999)).toEqual((await one.numbers({}, 999)).slice(0, 350));
    const lines = [];
    for await (const { line, activity } of one.activity.lines()) lines.push([line.number, activity?.result]);
    expect([lines.length, lines[0], lines.at(-1)]).toEqual([702, [1, "written"], [702, undefined]]);
  });

  test("a wrong row of the index shows nothing that the lines do not say", async () => {
    const { log, store, activity, find } = await open();
    const number = await log(WRITE);
    const other = await log(WRITE, { outcome: "ok", written: true });
    await activity.index.catchUp();
    const row = { number, outcome: other + 1, caller: "bot", tool: "t", result: "written", category: "allowed" };
    await store.auditIndex.put([{ ...row, time: 0, server: "s", repository: "", effect: "write", text: "INVENTED" }]);
    expect(await find({ search: "invented" })).toEqual([]);
    expect(await find({ caller: "bot" })).toMatchObject([{ result: "written" }, { number, result: "unknown" }]);
  });

  test("logging a call, and listing the newest, leave the index alone", async () => {
    const { log, store, find } = await open();
    const transaction = vi.spyOn(store, "transaction");
    await log(WRITE, { outcome: "ok", written: true });
    expect([(await find({})).length, transaction.mock.calls]).toEqual([1, []]);
  });
});
