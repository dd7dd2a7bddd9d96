import { hash } from "node:crypto";
import type { AuditEvent } from "@hubward/core/formats";
import { isObject, parseJson, stringifyJson } from "@hubward/core/internal";
import type { Line } from "@hubward/store";
import { parseStored } from "./stored.ts";

/** A line starts with this, and the rest of it is what was hashed. */
const opening = (seal: string): string => `{"hash":"${seal}",`;

export type Verification = { intact: true; lines: number; head: string } | { intact: false; problem: string };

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

/** Checks a log from its first line. Only an `anchor`, a hash noted elsewhere, can show that its end was cut or redone. */
export async function verifyChain(texts: AsyncIterable<string>, anchor?: string): Promise<Verification> {
  let [lines, head, isAnchored] = [0, "", anchor === undefined];
  for await (const text of texts) {
    lines += 1;
    const line = unseal(text);
    if (!line) return { intact: false, problem: `Line ${lines} has been altered.` };
    if (line.previous !== head) {
      return {
        intact: false,
        problem: `Line ${lines} does not follow what is before it: lines were removed, moved or rewritten.`,
      };
    }
    head = line.hash;
    isAnchored ||= head === anchor;
  }
  return isAnchored
    ? { intact: true, lines, head }
    : { intact: false, problem: `No line has the hash ${anchor}: the log was cut short or rewritten.` };
}

/** A line's links, unless its text does not match its hash. */
function unseal(text: string): { hash: string; previous: unknown } | undefined {
  const line = parseJson(text);
  if (!isObject(line) || typeof line.hash !== "string" || !text.startsWith(opening(line.hash))) return undefined;
  const body = `{${text.slice(opening(line.hash).length)}`;
  return hash("sha256", body) === line.hash ? { hash: line.hash, previous: line.previous } : undefined;
}
