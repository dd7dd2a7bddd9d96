import { hash } from "node:crypto";
import type { AuditEvent } from "@hubward/core/formats";
import { isObject, parseJson, stringifyJson } from "@hubward/core/internal";
import type { Line } from "@hubward/store";
import { parseStored } from "./stored.ts";

/** A line starts with this, and the rest of it is what was hashed. */
const opening = (seal: string): string => `{"hash":"${seal}",`;

/** `pruned` counts the lines before the first. */
export type Verification =
  | { intact: true; lines: number; head: string; pruned?: number }
  | { intact: false; problem: string };

interface Links {
  hash: string;
  number: number;
  previous: unknown;
  /** The last line that it says was pruned, or 0. */
  prunedThrough: number;
}

/** The line that follows `last`. Its hash is of its very text, so checking it needs no canonical JSON. */
export function seal(event: AuditEvent["event"], time: string, last: Line | undefined): string {
  const line: Omit<AuditEvent, "hash"> = {
    version: "hubward-audit/v1",
    number: (last?.number ?? 0) + 1,
    time,
    previous: last ? parseStored<AuditEvent>(last.text).hash : "",
    event,
  };
  const body = stringifyJson(line);
  return opening(hash("sha256", body)) + body.slice(1);
}

/**
 * Checks a log from its first line, which may be any that its own lines account for by pruning. Only an `anchor`, a hash
 * noted elsewhere, can show that its end was cut or redone. `knownPruned` is for a part that lacks the lines that say so.
 */
export async function verifyChain(
  texts: AsyncIterable<string>,
  anchor?: string,
  knownPruned = 0,
): Promise<Verification> {
  const broken = (problem: string): Verification => ({ intact: false, problem });
  let [lines, missing, pruned, head, isAnchored] = [0, 0, knownPruned, "", anchor === undefined];
  for await (const text of texts) {
    const line = unseal(text);
    if (!line)
      return broken(lines === 0 ? "The first line has been altered." : `Line ${missing + lines + 1} has been altered.`);
    if (lines === 0 && line.number > 1) [missing, head] = [line.number - 1, String(line.previous)];
    lines += 1;
    if (line.previous !== head) return broken(doesNotFollow(missing + lines));
    isAnchored ||= (head !== "" && anchor === head) || anchor === line.hash;
    pruned = Math.max(pruned, line.prunedThrough);
    head = line.hash;
  }
  if (missing > pruned) return broken(doesNotFollow(pruned + 1));
  if (isAnchored) return { intact: true, lines, head, ...(missing > 0 && { pruned: missing }) };
  const orPruned = missing > 0 ? `, or that line is among the first ${missing}, which were pruned` : "";
  return broken(`No line has the hash ${anchor}: the log was cut short or rewritten${orPruned}.`);
}

function doesNotFollow(number: number): string {
  return `Line ${number} does not follow what is before it: lines were removed, moved or rewritten.`;
}

/** Nothing if its text does not match its hash. */
function unseal(text: string): Links | undefined {
  const line = parseJson(text);
  if (!isObject(line) || typeof line.hash !== "string" || !text.startsWith(opening(line.hash))) return undefined;
  if (hash("sha256", `{${text.slice(opening(line.hash).length)}`) !== line.hash) return undefined;
  const prunedThrough = (isObject(line.event) && Number(line.event.pruned_through)) || 0;
  return { hash: line.hash, number: Number(line.number), previous: line.previous, prunedThrough };
}
