import { cannotBeStaged, type Keeper } from "@hubward/changes";
import { type Context, progressReporter } from "@hubward/changes/sets";
import type { StagedChanges } from "@hubward/core/formats";
import { digest } from "@hubward/core/internal";
import type { ToolCall } from "@hubward/mcp";

/** For judging steps. Nothing in it can send one. */
export async function contextFor(keeper: Keeper, request: ToolCall, maxResultBytes: number): Promise<Context> {
  const refuse = (): Promise<never> => Promise.reject(cannotBeStaged(request.name));
  return {
    keeper: { ...keeper, send: refuse },
    journal: await keeper.openJournal(),
    request: { ...request, onProgress: undefined },
    reportProgress: progressReporter(request),
    confirm: false,
    maxResultBytes,
    deadline: Infinity,
  };
}

/** A file's id in the journal. It is derived, so that a file cannot pass itself off as a set that is there already. */
export function changeSetOf({ host, id }: Pick<StagedChanges, "host" | "id">): string {
  return digest(["staged", host.toLowerCase(), id]).slice(0, 16);
}
