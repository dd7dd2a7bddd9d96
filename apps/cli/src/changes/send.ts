import { asOperator, type StagedSet } from "@hubward/compose/staging";
import { isObject, type JsonObject, localUser, reveal } from "@hubward/core/internal";
import { jsonIn } from "@hubward/mcp/internal";
import { type Change, GATEWAY, recordsIn } from "@hubward/proxy/records";
import { openStore, type Store } from "@hubward/store";
import { commandLine } from "../advice.ts";
import { hostNameOf } from "../built-in.ts";
import { askerFor } from "../call/answer.ts";
import { callToTheEnd } from "../call/long-sets.ts";
import { isUnconfirmed, NOT_WRITTEN, statusOf } from "../call/report.ts";
import { requireStore } from "../records/open.ts";
import { LINK, table } from "../records/text.ts";
import { print, printJson, warn } from "../terminal.ts";
import { connectToServer } from "./connect.ts";
import type { Job } from "./job.ts";
import { findChange, readIfFile } from "./named.ts";

export async function apply(job: Job, named: string): Promise<void> {
  const { values, lifetime } = job;
  const staged = await readIfFile(job, named);
  if (staged?.steps.length === 0)
    return values.json ? printJson({ written: false, reason: "unchanged", steps: [] }) : print("Nothing was staged.");
  if (staged) {
    await send(job, await lifetime.own(openStore(values.store)), "apply_changes", staged.id, staged);
    return;
  }

  const [store, change] = await openChange(job, named);
  if (change.caller !== localUser())
    throw new Error(reveal(`Change set ${change.id} is ${change.caller}'s, and only that caller can go on with it.`));
  if ((change.keeper === "proxy") !== (values.policy !== undefined)) {
    const how = change.keeper === "proxy" ? "under a policy. Give that with" : "without a policy. Leave out";
    throw new Error(`Change set ${change.id} was made ${how} --policy.`);
  }
  // A set goes on only where it was proposed, and elsewhere is not found.
  if (values.servers === undefined && change.server !== hostNameOf(values) && change.server !== values.serverId) {
    const flags = change.keeper === "proxy" ? "--gh-host, or --server-id if that is this GitHub" : "--gh-host";
    throw new Error(
      `Change set ${change.id} is for ${change.server}, and this is ${hostNameOf(values)}. Give ${flags}.`,
    );
  }
  await send(job, store, "apply_changes", change.id);
}

export async function undo(job: Job, named: string): Promise<void> {
  const id = (await readIfFile(job, named))?.id ?? named;
  const [store, change] = await openChange(job, id);
  const { written, not_undone } = await send(job, store, "undo_changes", change.id);
  if (process.exitCode !== 0 || written === true || change.state === "undone" || objectsIn(not_undone).length === 0)
    return;
  warn("Nothing could be undone.");
  process.exitCode = NOT_WRITTEN;
}

async function openChange({ values, lifetime }: Job, id: string): Promise<[Store, Change]> {
  requireStore(values.store);
  const store = await lifetime.own(openStore(values.store));
  const change = await findChange(recordsIn(store), id);
  if (change.server === GATEWAY && values.policy !== undefined && values.servers === undefined)
    throw new Error(`Change set ${change.id} was made through a gateway. Give its --servers too.`);
  return [store, change];
}

async function send(job: Job, store: Store, tool: string, id: string, staged?: StagedSet): Promise<JsonObject> {
  const { dryRun, yes, json } = job.values;
  const asker = askerFor({ dryRun, yes });
  const connection = await connectToServer(job, { store, compose: asOperator(staged), onQuestion: asker.onQuestion });
  const confirm = dryRun ? false : yes || undefined;
  const result = await callToTheEnd(connection, tool, { change_set: id, confirm });
  const value = jsonIn(result);
  const { error } = value;
  if (json) printJson(value);
  // Whoever has just said no has seen the preview.
  else if (!(asker.hasRefused && process.stdin.isTTY)) printResult(isObject(error) ? error : value);

  if (isObject(error) && !(isUnconfirmed(value) && "preview" in error)) warn(explain(error));
  process.exitCode = result.isError && !isUnconfirmed(value) ? 1 : statusOf(value, { yes });
  return value;
}

function printResult({ preview, steps, not_undone, warnings, written, change_set }: JsonObject): void {
  const rows = objectsIn(steps).map(({ id, status, url, reason }) => [id, status, url ?? reason ?? ""].map(String));
  const parts = [
    isObject(preview) && `${String(preview.summary).replaceAll(/\s+/g, " ")}\n\n${String(preview.outline)}`,
    rows.length > 0 && table(["STEP", "STATUS", LINK], rows),
    objectsIn(not_undone)
      .map(({ step, reason }) => `Step ${String(step)} is not undone. ${String(reason)}`)
      .join("\n"),
    Array.isArray(warnings) && warnings.map((text) => `Warning: ${String(text)}`).join("\n"),
    written === true && `This is change set ${String(change_set)}.`,
  ].filter(Boolean);
  if (parts.length > 0) print(reveal(parts.join("\n\n")));
}

/** An error's own hint is written for a model. */
function explain({ code, message, approval_id }: JsonObject): string {
  if (code !== "review_required") return String(message);
  const approve = commandLine("approvals", "approve", String(approval_id));
  return `${String(message)} After \`${approve}\`, run this again.`;
}

function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}
