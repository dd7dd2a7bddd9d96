import { type Catalogue, catalogue } from "@hubward/core";
import { Failure, isObject, META, type NamedCall, unwrapCall } from "@hubward/core/internal";
import type { Service, ToolCall } from "@hubward/mcp";
import type { Keeper } from "./keeper.ts";

/** Runs a call that lists several writes, as one of `triage_issues` does, as a change set with a step for each. */
export function withBatches(service: Service, keeper: Keeper): Service {
  return {
    ...service,
    async callTool(request) {
      const call = { ...request, ...unwrapped(request) };
      if (!mayBeBatch(call)) return service.callTool(request);
      // Hosts wait for the tool list at every start, so this loads with the first batch instead.
      const { serveBatch } = await import("./sets/batch.ts");
      return (await serveBatch(call, keeper)) ?? service.callTool(request);
    },
  };
}

/** A wrapped call that is malformed is left to the service, which says why. */
export function unwrapped(request: ToolCall, known?: Catalogue): NamedCall | undefined {
  try {
    return unwrapCall(request, known);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

function mayBeBatch({ name, meta }: ToolCall): boolean {
  const tool = catalogue.get(name);
  const relay = meta?.[META.relay];
  // A proxy has the whole call judged before it splits it.
  if (isObject(relay) && relay.isFromArguments === true) return false;
  return name === "resume_approval" || [tool, ...Object.values(tool?.methods ?? {})].some((facts) => facts?.batch);
}
