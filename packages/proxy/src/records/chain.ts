import { hash } from "node:crypto";
import type { AuditEvent } from "@hubward/core/formats";
import type { Line } from "@hubward/store";

const SEAL = /^\{"hash":"([\da-f]{64})",/;

export type Verification = { intact: true; lines: number; head: string } | { intact: false; problem: string };

/** The line that follows `last`. Its hash is of its very text, so checking it needs no canonical JSON. */
export function seal(event: AuditEvent["event"], time: string, last: Line | undefined): string {
  const line: Omit<AuditEvent, "hash"> = {
    version: "hubward-audit/v1",
    number: (last?.number ?? 0) + 1,
    time,
    previous: SEAL.exec(last?.text ?? "")?.[1] ?? "",
    event,
  };
  const body = JSON.stringify(line);
  return `{"hash":"${hash("sha256", body)}",${body.slice(1)}`;
}

/** Checks a log from its first line. Only an `anchor`, a hash noted elsewhere, can show that its end was cut or redone. */
export async function verifyChain(texts: AsyncIterable<string>, anchor?: string): Promise<Verification> {
  let [lines, head, isAnchored] = [0, "", anchor === undefined];
  for await (const text of texts) {
    lines += 1;
    const body = text.replace(SEAL, "{");
    const actual = hash("sha256", body);
    if (actual !== SEAL.exec(text)?.[1]) return { intact: false, problem: `Line ${lines} has been altered.` };
    if (/"previous":"(\w*)"/.exec(body)?.[1] !== head) {
      return {
        intact: false,
        problem: `Line ${lines} does not follow what is before it: lines were removed, moved or rewritten.`,
      };
    }
    head = actual;
    isAnchored ||= head === anchor;
  }
  return isAnchored
    ? { intact: true, lines, head }
    : { intact: false, problem: `No line has the hash ${anchor}: the log was cut short or rewritten.` };
}
