import { randomBytes } from "node:crypto";
import { catalogue } from "@hubward/core";
import { type JsonObject, qualify, redact, redactJson, repositoryOf, resource } from "@hubward/core/internal";
import type { Database } from "../database.ts";
import { renewDigest } from "./2-digests.ts";
import { parseStore1, type Sent, takeSent, takeValue } from "./2-sent-writes.ts";

// Both shapes are spelt out here, since neither may follow later changes to @hubward/changes.

/** An `approval:ID` value of store 1. */
interface Approval {
  id: string;
  state: "pending" | "approved" | "denied" | "spent" | "withdrawn";
  server: string;
  caller: string;
  tool: string;
  arguments: JsonObject;
  digest: string;
  /** What `read_first` bound, by subject, and under `server` the pins of the preview. */
  pins: JsonObject;
  effect?: string;
  rule: string;
  reason: string;
  policy: string;
  preview?: JsonObject;
  created_at: string;
  expires_at: string;
  review?: { reviewer: string; reason?: string; time: string };
}

/** A change set of store 2, as far as its row repeats it. */
interface ChangeSet extends JsonObject {
  id: string;
  state: string;
  server: string;
  caller: string;
  digest: string;
  createdAt: number;
  expiresAt: number;
}

const RETENTION_MS = 30 * 24 * 3_600_000;
const STATES = { pending: "proposed", approved: "approved", denied: "denied", withdrawn: "stale" };
const ENDINGS = { ok: "applied", error: "failed", unknown: "unknown" };

/** Makes change sets of store 1's approvals, and of the writes that it held because their outcome is unknown. */
export async function moveWrites(db: Database): Promise<void> {
  const approvals = await takeApprovals(db);
  const sent = await takeSent(db, approvals);
  const spending = new Map(sent.map((call) => [call.decision.approval, call]));
  // Only a Hubward server gave previews.
  const hubwardServers = new Set([...approvals.values()].filter(({ preview }) => preview).map(({ server }) => server));
  let revision = 0;

  for (const approval of approvals.values()) {
    const digest = renewDigest(approval, { isHubward: hubwardServers.has(approval.server) });
    await insert(db, fromApproval({ ...approval, digest }, spending.get(approval.id)), ++revision);
    const row = { change_set: approval.id, tool: approval.tool, summary: summarise(approval) };
    await db.insertInto("approvals").values(row).execute();
    const listed = {
      change_set: approval.id,
      caller: approval.caller,
      kept_until: Date.parse(approval.expires_at) + RETENTION_MS,
    };
    await db
      .insertInto("history")
      .values({ ...listed, position: revision, is_preview: 0 })
      .execute();
  }
  for (const call of sent) {
    const { tool, arguments: args = {}, approval = "" } = call.decision;
    if (!call.heldAs || approvals.has(approval)) continue;
    // The log does not say what kind of server it went to, so it is held for both.
    const held = { tool, arguments: args, digest: call.heldAs };
    for (const digest of new Set([true, false].map((isHubward) => renewDigest(held, { isHubward }))))
      await insert(db, fromHeld(call, digest), ++revision);
  }
}

/** By id, oldest first. */
async function takeApprovals(db: Database): Promise<Map<string, Approval>> {
  const rows = await db.deleteFrom("entries").where("kind", "=", "approval").returning("value").execute();
  await db.deleteFrom("entries").where("kind", "=", "approval-of").execute();
  await takeValue(db, "approvals-revision");
  const approvals = rows.map(({ value }) => parseStore1<Approval>(value));
  return new Map(approvals.toSorted((a, b) => a.created_at.localeCompare(b.created_at)).map((one) => [one.id, one]));
}

function fromApproval(approval: Approval, sent: Sent | undefined): ChangeSet {
  const { id, state, server, caller, digest, effect, rule, policy, reason, preview, review } = approval;
  const { server: previewed, ...bound } = approval.pins;
  const mayRun = state === "pending" || state === "approved" || sent?.heldAs !== undefined;
  return {
    id,
    server,
    caller,
    digest,
    ...describeCall(approval.tool, mayRun ? approval.arguments : redactJson(approval.arguments)),
    effect,
    rule,
    policy,
    pins: { ...bound, "*": previewed, ...pinMergeMethod(approval) },
    createdAt: Date.parse(approval.created_at),
    expiresAt: Date.parse(approval.expires_at),
    request: { of: "reviewer", reason, preview },
    decision: review && { source: "queue", by: review.reviewer, reason: review.reason, time: Date.parse(review.time) },
    cause: state === "withdrawn" ? "Its target had changed." : undefined,
    ...(state === "spent" ? describeAttempt(sent) : { state: STATES[state] }),
  };
}

/** A merge that names no method now takes one that the settings allow, and has a pin if that is not a merge commit. */
function pinMergeMethod({ tool, preview }: Approval): JsonObject {
  if (tool !== "merge_pull_request" || typeof preview?.repository !== "string") return {};
  return { [qualify(preview.repository, resource.inRepository("settings", "merging"))]: {} };
}

function fromHeld(sent: Sent, digest: string): ChangeSet {
  const { server, caller, tool, arguments: { confirm: _confirm, ...args } = {}, effect, rule, policy } = sent.decision;
  return {
    id: randomBytes(6).toString("hex"),
    server,
    caller,
    digest,
    ...describeCall(tool, args),
    effect,
    rule,
    policy,
    pins: {},
    createdAt: sent.time,
    expiresAt: sent.time,
    ...describeAttempt(sent),
  };
}

function describeCall(tool: string, args: JsonObject): JsonObject {
  const github = catalogue.get(tool);
  const home = github && repositoryOf(github, args);
  return { steps: [{ tool, arguments: args }], repository: home && `${home.owner}/${home.repo}` };
}

function describeAttempt(sent: Sent | undefined): JsonObject & { state: string } {
  const { line, outcome = { outcome: "unknown" }, heldAs } = sent ?? {};
  // No server's journal knows of it. Were it dated truly, an older journal would take that for proof that it never came.
  const attempt = { line, startedAt: 0, baseline: {}, outcome };
  return heldAs ? { state: "applying", attempt } : { state: ENDINGS[outcome.outcome], attempt, isSettled: true };
}

function summarise({ preview, arguments: args }: Approval): string {
  const text = typeof preview?.summary === "string" ? preview.summary : redact(JSON.stringify(args));
  return text.slice(0, 200).replace(/\0|\p{Surrogate}/gu, "");
}

async function insert(db: Database, set: ChangeSet, revision: number): Promise<void> {
  const { id, state, server, caller, digest, createdAt, expiresAt } = set;
  const stands = ["proposed", "approved", "denied"].includes(state);
  await db
    .insertInto("change_sets")
    .values({
      id,
      revision,
      keeper: "proxy",
      server,
      caller,
      digest,
      target: digest,
      state,
      created_at: createdAt,
      expires_at: expiresAt,
      open_until: state === "applying" ? Number.MAX_SAFE_INTEGER : stands ? expiresAt : 0,
      kept_until: expiresAt + RETENTION_MS,
      body: JSON.stringify({ ...set, keeper: "proxy", targetKey: digest }),
    })
    .execute();
}
