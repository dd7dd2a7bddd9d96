import { readStagedFile, type StagedSet, toStagedSet } from "@hubward/compose/staging";
import type { Change, Records } from "@hubward/proxy/records";
import { hostNameOf } from "../built-in.ts";
import type { Job } from "./job.ts";

const ID = /^[\da-f]{6,64}$/;

/** The staged file that `named` is, unless that is an id. Write `./NAME` for a file whose name looks like one. */
export async function readIfFile(
  { values }: Job,
  named: string,
): Promise<(StagedSet & { digest: string }) | undefined> {
  if (ID.test(named)) {
    if (values.digest !== undefined) throw new Error("--digest is for a file.");
    return undefined;
  }
  const file = await readStagedFile(named, values.digest?.toLowerCase().replace(/^sha256:/, ""));
  return { ...toStagedSet(named, file, hostNameOf(values)), digest: file.digest };
}

export async function findChange({ changes }: Records, id: string): Promise<Change> {
  const change = await changes.get(id);
  if (change) return change;
  throw new Error(`The journal has no change set ${id}. \`hubward changes list\` shows those that it has.`);
}
