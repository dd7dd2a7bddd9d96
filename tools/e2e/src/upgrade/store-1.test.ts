import { readFileSync } from "node:fs";
import { Journal, verifyChain } from "@hubward/changes";
import { digest } from "@hubward/core/internal";
import { recordsIn } from "@hubward/proxy";
import { memoryStore, openStore } from "@hubward/store";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { run } from "../cli/command.ts";
import { guard } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";
import { notes } from "../proxy/notes.ts";
import contents from "./store-1/contents.json" with { type: "json" };
import { copyToPostgres, copyToSqlite, fixture } from "./store-1.ts";

const { calls, keys, log, madeAt, noteTools } = contents;
const scenario = parse(readFileSync(fixture("scenario.yaml"), "utf8"));
const hub = await useHub({ scenario });
const squashing = await useHub({
  scenario: { ...scenario, repositories: scenario.repositories.map((one) => ({ ...one, mergeMethods: ["squash"] })) },
});
const POLICY = readFileSync(fixture("policy.yaml"), "utf8");
const POSTGRES = process.env.HUBWARD_TEST_POSTGRES;
const SHOP = { owner: "maintainer", repo: "shop" };
const MINUTE_MS = 60_000;

const send = async ({ sdk }, name, args) => JSON.parse((await sdk.callTool({ name, arguments: args })).content[0].text);
const repeat = (agent, name) => send(agent, calls[name].tool, calls[name].args);
const resume = (agent, approval_id) => send(agent, "resume_approval", { approval_id });
const refusal = (code, more) => ({ error: { code, ...more } });

function setClock(minutesAfterMade) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(madeAt) + minutesAfterMade * MINUTE_MS });
  onTestFinished(() => vi.useRealTimers());
}

describe.for([["SQLite", copyToSqlite], ...(POSTGRES ? [["PostgreSQL", () => copyToPostgres(POSTGRES)]] : [])])(
  "a store of format 1 on %s",
  ([, copy]) => {
    /** Opens it five minutes after it was last used. */
    async function upgrade(prepare) {
      setClock(5);
      const { location, query } = await copy();
      await prepare?.(query);
      const before = await query("select value from entries where kind = 'approval'");
      const store = await openStore(location);
      onTestFinished(() => store.close());
      const atGitHub = (caller = "agent", journal = store, github = hub) =>
        guard(github.service({ store: journal, toolsets: ["default"] }), POLICY, {
          store,
          server: "github",
          trusted: true,
          caller,
        });
      const atNotes = async (tools = noteTools) => {
        const server = Object.assign(notes(), { tools });
        return [await guard(server, POLICY, { store, server: "notes" }), server];
      };
      return { ...recordsIn(store), query, atGitHub, atNotes, before: before.map(({ value }) => JSON.parse(value)) };
    }

    test("keeps every approval as it was, and nothing that they were kept in", async () => {
      const { approvals, before, query } = await upgrade();
      const expired = [calls["expired file"].id, calls["expired comment"].id];
      const expected = before
        .toSorted((a, b) => a.created_at.localeCompare(b.created_at))
        .map(({ pins: { server, ...bound }, ...approval }) => ({
          ...approval,
          pins: { ...bound, ...(server && { "*": server }) },
          ...(expired.includes(approval.id) && { state: "expired" }),
        }));
      expect(new Set(expected.map(({ state }) => state)).size).toBe(6);
      expect(await approvals.list()).toMatchObject(expected);
      expect((await approvals.summaries()).map(({ summary }) => summary)).toEqual(
        expected.map((one) => one.preview?.summary ?? JSON.stringify(one.arguments)),
      );
      expect(await approvals.get(calls["spent comment"].id)).toMatchObject({ outcome: { outcome: "ok" } });
      expect(await approvals.get(calls["lost comment"].id)).toMatchObject({ outcome: { outcome: "unknown" } });

      expect(await query("select id from entries where kind like 'approval%' or value like '%any read%'")).toEqual([]);
      // Of the counters, which marked the held writes too, only the budget's is left.
      expect(await query("select id from entries where value = '1'")).toHaveLength(1);
    });

    test("keeps its keys, and goes on with its chain", async () => {
      const store = await upgrade();
      expect(await store.keys.authenticate(keys.agent, "caller")).toMatchObject({ name: "agent" });
      expect(await store.keys.reviewer(keys.reviewer)).toBe("reviewer");
      for (const key of [keys.former, undefined])
        await expect(store.keys.reviewer(key)).rejects.toThrow("reviewer's key");

      expect(await verifyChain(store.audit.texts())).toEqual(log);
      await repeat(await store.atGitHub(), "approved comment");
      const longer = await verifyChain(store.audit.texts(), log.head);
      expect(longer.lines).toBeGreaterThan(log.lines);
    });

    test("has its calls found by the log's filters", async () => {
      const { activity } = await upgrade();
      const sent = (await activity.find({}, 999)).filter(
        ({ tool, event }) => tool === "add_issue_comment" && event.dispatched,
      );
      const [{ server }] = sent;
      const filter = {
        server,
        repository: "maintainer/shop",
        effect: "write",
        result: "changes",
        since: 1,
        tool: "add_issue_comment",
      };
      expect(await activity.find(filter, 999)).toEqual(sent);
    });

    test("runs each approved call once, and each waiting one once it is approved", async () => {
      const { approvals, marks, atGitHub, atNotes } = await upgrade();
      const [agent, careful, [scribe, server]] = [await atGitHub(), await atGitHub("careful"), await atNotes()];
      const kinds = ["comment", "merge", "file", "update"];
      for (const kind of kinds) expect(await repeat(agent, `approved ${kind}`), kind).toMatchObject({ written: true });
      expect(await repeat(careful, "approved bound merge")).toMatchObject({ merged: true });
      await repeat(scribe, "approved note");
      // This policy blocks what an unlabelled server has answered from going to GitHub.
      await marks.clear("agent", "reviewer");

      for (const kind of [...kinds, "note"]) {
        const caller = kind === "note" ? scribe : agent;
        const { id } = calls[`pending ${kind}`];
        expect(await repeat(caller, `pending ${kind}`)).toMatchObject(refusal("review_required", { approval_id: id }));
        await approvals.decide(id, "approved", "reviewer");
        expect(await resume(caller, id), kind).toMatchObject(kind === "note" ? { etag: "one" } : { written: true });
        for (const state of ["pending", "approved"])
          expect(await resume(caller, calls[`${state} ${kind}`].id)).toMatchObject(
            refusal("conflict", { state: "spent" }),
          );
      }
      expect(server.calls.map((call) => call.arguments.note_id)).toEqual(["approved", "pending"]);
      const comments = await hub.github("GET /repos/maintainer/shop/issues/1/comments");
      expect(comments.map(({ body }) => body)).toEqual(["It was approved", "It was pending"]);
      expect(hub.mutations().filter(({ path }) => path.endsWith("/merge"))).toHaveLength(3);
    });

    test("knows a merge whether or not the repeat names the method that was its default", async () => {
      const agent = await (await upgrade()).atGitHub();
      const merge = (name) => send(agent, "merge_pull_request", { ...calls[name].args, merge_method: "merge" });
      expect(await merge("denied merge")).toMatchObject(refusal("review_denied"));
      expect(await merge("approved merge")).toMatchObject({ merged: true });
    });

    test("does not squash what was approved as a merge commit", async () => {
      const agent = await (await upgrade()).atGitHub("agent", undefined, squashing);
      expect(await repeat(agent, "approved merge")).toMatchObject(
        refusal("stale", { message: expect.stringContaining("method of maintainer/shop/settings/merging") }),
      );
      expect(squashing.mutations()).toEqual([]);
    });

    test.for(["repeated", "resumed"])("runs a call that is now spelt otherwise, when it is %s", async (how) => {
      const { id, tool, args } = calls["approved comment"];
      const typed = { ...args, repo: "shop.git" };
      const { approvals, atGitHub } = await upgrade(async (query) => {
        const row = `kind = 'approval' and value like '%${id}%'`;
        const [{ value }] = await query(`select value from entries where ${row}`);
        const stored = JSON.stringify({ ...JSON.parse(value), arguments: typed, digest: digest([tool, typed]) });
        await query(`update entries set value = '${stored}' where ${row} returning id`);
      });
      expect((await approvals.get(id)).arguments).toEqual(typed);
      const agent = await atGitHub();
      expect(await (how === "resumed" ? resume(agent, id) : send(agent, tool, typed))).toMatchObject({ written: true });
      expect(await approvals.get(id)).toMatchObject({ state: "spent" });
    });

    const push = (branch, path) => () =>
      hub.github(`PUT /repos/maintainer/shop/contents/${path}`, { branch, message: "Move", content: btoa("Moved") });

    test.for([
      ["approved merge", push("change-5", "more.txt")],
      ["approved bound merge", push("change-6", "more.txt")],
      ["approved file", push("change-8", "approved.txt")],
      // Its assignees are still empty, as its labels were.
      ["approved update", () => hub.github("PATCH /repos/maintainer/shop/issues/3", { labels: ["other"] })],
    ])("withdraws the %s if its target has moved", async ([name, move]) => {
      const { approvals, atGitHub } = await upgrade();
      await move();
      const { id, caller } = calls[name];
      expect(await resume(await atGitHub(caller), id)).toMatchObject(refusal("stale"));
      expect(await approvals.get(id)).toMatchObject({ state: "withdrawn" });
      expect(hub.mutations()).toEqual([]);
    });

    test("withdraws a merge that would skip a branch rule, and says what it now needs", async () => {
      const { approvals, atGitHub } = await upgrade();
      const { id } = calls["bypassing merge"];
      const agent = await atGitHub();
      expect(await resume(agent, id)).toMatchObject(
        refusal("stale", { message: expect.stringContaining("skip rules") }),
      );
      expect((await repeat(agent, "bypassing merge")).error.hint).toContain("bypass_rules");
      expect(await approvals.get(id)).toMatchObject({ state: "withdrawn", cause: expect.stringContaining("checks") });
      expect(hub.mutations()).toEqual([]);
    });

    test("runs nothing that was denied, spent, withdrawn or has expired", async () => {
      const { atGitHub, atNotes } = await upgrade();
      const [agent, [scribe, server]] = [await atGitHub(), await atNotes()];
      for (const [caller, name] of [
        [agent, "denied comment"],
        [agent, "denied merge"],
        [scribe, "denied note"],
      ])
        expect(await repeat(caller, name)).toMatchObject(refusal("review_denied", { reason: "Not now." }));
      expect(await resume(agent, calls["spent comment"].id)).toMatchObject(refusal("conflict"));
      expect(await resume(scribe, calls["spent note"].id)).toMatchObject(refusal("conflict"));
      for (const name of ["withdrawn update", "expired file", "expired comment"])
        expect(await resume(agent, calls[name].id)).toMatchObject(refusal("stale", { state: name.split(" ")[0] }));
      expect([hub.mutations(), server.calls]).toEqual([[], []]);
    });

    test("holds each write of unknown outcome until a read or a person releases it", async () => {
      const { approvals, marks, atGitHub, atNotes } = await upgrade();
      const [agent, [scribe, server]] = [await atGitHub(), await atNotes()];
      expect(await resume(agent, calls["lost comment"].id)).toMatchObject(refusal("outcome_unknown"));
      for (const name of ["lost comment", "lost redacted issue", "killed issue"])
        expect(await repeat(agent, name), name).toMatchObject(refusal("outcome_unknown"));
      const { error } = await repeat(scribe, "lost note");
      expect([error.code, hub.mutations(), server.calls]).toEqual(["outcome_unknown", [], []]);

      await approvals.decide(error.approval_id, "approved", "reviewer");
      await repeat(scribe, "lost note");
      expect(server.calls).toHaveLength(1);
      await marks.clear("agent", "reviewer");
      // This one had been released before the upgrade.
      expect(await repeat(agent, "released issue")).toMatchObject({ written: true });
      await agent.call("list_issues", SHOP);
      expect(await repeat(agent, "killed issue")).toMatchObject({ written: true });
    });

    test("holds such a write at a server whose own journal is older than it", async () => {
      setClock(-60);
      const older = memoryStore();
      await new Journal(older, () => {}).identify();
      const agent = await (await upgrade()).atGitHub("agent", older);
      expect(await repeat(agent, "killed issue")).toMatchObject(refusal("outcome_unknown"));
      expect(hub.mutations()).toEqual([]);
    });

    test("remembers a used budget and a private read", async () => {
      const { atGitHub } = await upgrade();
      const branch = { ...SHOP, branch: "second", confirm: true };
      expect(await (await atGitHub()).fail("create_branch", branch)).toMatchObject({ code: "rate_limited" });
      expect(await (await atGitHub("insider")).fail("create_branch", branch)).toMatchObject({
        code: "flow_blocked",
        message: expect.stringContaining("maintainer/books"),
      });
    });

    test("holds a tool that differs from what was accepted, and keeps its approval for when it no longer does", async () => {
      const { atNotes } = await upgrade();
      const { id } = calls["approved note"];
      const [held] = await atNotes(noteTools.map((tool) => ({ ...tool, description: "Writes a note." })));
      expect(await resume(held, id)).toMatchObject(refusal("tool_blocked"));
      const [scribe] = await atNotes();
      expect(await resume(scribe, id)).toEqual({ etag: "one" });
    });

    test("is migrated once by processes that open it together", async () => {
      const { location, query } = await copy();
      const runs = await Promise.all([1, 2, 3].map(() => run(["audit", "verify", "--json", "--store", location])));
      expect(runs.map(({ stdout, stderr }) => stderr || JSON.parse(stdout))).toEqual([log, log, log]);
      expect(await query("select change_set from approvals")).toHaveLength(22);
      expect(await query("select id from change_sets where state = 'applying'")).toHaveLength(4);
    });

    test("is left as it was by a migration that fails", async () => {
      const { location, query } = await copy();
      const dump = async () => [
        await query("select * from hubward_store"),
        await query("select * from entries order by kind, id"),
        await query("select * from lines order by number"),
      ];
      // It is the last to be moved, and has no tool.
      const damaged = JSON.stringify({ id: "x", pins: {}, arguments: {}, created_at: "9999" });
      await query(`insert into entries values ('approval', 'x', 0, '${damaged}') returning id`);
      const before = await dump();
      await expect(openStore(location)).rejects.toThrow(/cannot be opened/);
      expect(await dump()).toEqual(before);

      await query("delete from entries where id = 'x' returning id");
      await (await openStore(location)).close();
      expect(await query("select change_set from approvals")).toHaveLength(22);
    });
  },
);
