import { digest, Failure } from "@hubward/core/internal";
import type { Owner } from "../change-set.ts";
import { parseStored } from "../stored.ts";
import type { Context, Job, SetStep, StagedSet } from "./job.ts";

/** That a staged file has been applied. A file can come back at any time, so this outlasts the journal. */
interface Receipt extends Owner {
  /** A digest of each step. */
  steps: string[];
  /** Until when the journal is sure to know how far they came. */
  keptUntil: number;
  isFinished?: boolean;
}

interface Values {
  get(key: string): Promise<string | undefined>;
  put(key: string, value: string, lifetimeMs: number): Promise<unknown>;
}

/** To be stored with the consent, before the first step is sent. */
export async function noteBegun({ id, steps, keeper, journal }: Job, values: Values): Promise<void> {
  if (!steps[0]?.staged) return;
  const earlier = await load(values, id);
  const keptUntil = earlier && !earlier.isFinished ? earlier.keptUntil : journal.now() + journal.retentionMs;
  await save(values, id, { ...keeper.owner(), steps: steps.map(digestOf), keptUntil });
}

export async function noteFinished({ id, steps, journal }: Job): Promise<void> {
  if (!steps[0]?.staged) return;
  await journal.use(async (store) => {
    const receipt = await load(store, id);
    if (receipt?.steps.length === steps.length) await save(store, id, { ...receipt, isFinished: true });
  });
}

/** Whether all of a file was applied so long ago that only its receipt is left. Throws if it is not safe to go on with. */
export async function wasAppliedLongAgo({ journal, keeper }: Context, { id, steps }: StagedSet): Promise<boolean> {
  const receipt = await journal.use((store) => load(store, id));
  if (!receipt) return false;
  const refuse = (
    message: string,
    hint = "Look at what is on GitHub, and stage what is left in a new file.",
  ): Failure => new Failure("conflict", `${message} Nothing was written.`, { hint, details: { change_set: id } });

  if (steps.slice(0, receipt.steps.length).some((step, index) => digestOf(step) !== receipt.steps[index]))
    throw refuse("A file with this id has been applied, and had other steps.");
  if ((await journal.find({ target: id, states: ["undone"] })).length > 0)
    throw refuse("This file has been applied, and undone since.");
  if (journal.now() > receipt.keptUntil) {
    if (receipt.isFinished && steps.length <= receipt.steps.length) return true;
    throw refuse("A part of this file was applied so long ago that the journal may have forgotten it.");
  }
  // Only the one who has sent a step can find out what came of it.
  const { keeper: kind, server, caller } = keeper.owner();
  if (!receipt.isFinished && (kind !== receipt.keeper || server !== receipt.server || caller !== receipt.caller)) {
    const how = `${receipt.keeper === "proxy" ? "under" : "without"} a policy`;
    throw refuse(
      `${receipt.caller} has begun to apply this file to ${receipt.server}, ${how}.`,
      "Finish it in the same way.",
    );
  }
  return false;
}

function digestOf({ id, tool, arguments: args }: SetStep): string {
  return digest([id, tool, args]).slice(0, 16);
}

async function load(values: Values, id: string): Promise<Receipt | undefined> {
  const stored = await values.get(`receipt:${id}`);
  return stored === undefined ? undefined : parseStored<Receipt>(stored);
}

async function save(values: Values, id: string, receipt: Receipt): Promise<void> {
  await values.put(`receipt:${id}`, JSON.stringify(receipt), Infinity);
}
