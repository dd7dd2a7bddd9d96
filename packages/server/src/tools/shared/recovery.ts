import { Failure, type JsonObject } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { ViewerDocument } from "../../generated/graphql.ts";
import type { Context, Draft, Interrupted, Plan } from "../../operation.ts";
import { fingerprint, normalizeText, type Revision } from "./changes.ts";
import { ifExists } from "./found.ts";

/** The plan of an interrupted write whose whole effect has been found on GitHub. */
export function landed<Output>(result: Draft<Output>): Plan<Output> {
  return { summary: "Nothing is left to write", change: {}, unchanged: result, commit: async () => result };
}

export function cannotTell(why: string): Failure {
  return new Failure("outcome_unknown", `An earlier attempt at this write was cut off, and may have landed: ${why}.`, {
    hint: "Read the current state before sending the write again.",
  });
}

/** Whose token it is, as REST spells the login. Unlike `GET /user`, this also answers an app. */
export async function readViewer(github: Reader): Promise<string> {
  return (await github.graphql(ViewerDocument, {})).viewer.login;
}

/** For reading what a write deletes. It is missing, and not an error, only after an interruption. */
export function unlessDeleted<Value>(reading: Promise<Value>, { interrupted }: Context): Promise<Value | undefined> {
  return interrupted ? ifExists(reading) : reading;
}

/** Whether a revision has nothing left to write. An interrupted one may have landed in GitHub's own spelling. */
export function isDone({ isEmpty, isCosmetic }: Revision, { interrupted }: Pick<Context, "interrupted">): boolean {
  return isEmpty || (interrupted !== undefined && isCosmetic === true);
}

/** The baseline of `edits`, which could match again in the text that they leave. */
export function editBaseline(before: string | null | undefined, after: string | null | undefined): JsonObject {
  return { before_edits: fingerprint(before ?? ""), after_edits: fingerprint(normalizeText(after)) };
}

/** Whether interrupted `edits` are in the text already. */
export function isEdited(text: string | null | undefined, interrupted: Interrupted | undefined): boolean {
  const { before_edits, after_edits } = interrupted?.baseline ?? {};
  if (before_edits === undefined || fingerprint(text ?? "") === before_edits) return false;
  if (fingerprint(normalizeText(text)) === after_edits) return true;
  throw cannotTell("the text is now neither what it was nor what the edits make of it");
}
