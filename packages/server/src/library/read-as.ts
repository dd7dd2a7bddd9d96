import { catalogue } from "@hubward/core";
import type { NamedCall } from "@hubward/core/internal";
import type { ToolCall } from "@hubward/mcp";
import { readWhole } from "../call/path.ts";
import type { CallerContext } from "../caller-context.ts";

/** Sends a read of our own making down the path of a call. Whether its tool is on offer is for the caller to check. */
export async function readAs(
  context: CallerContext,
  call: NamedCall & Pick<ToolCall, "meta">,
  signal: AbortSignal,
  options?: Parameters<typeof readWhole>[1],
): ReturnType<typeof readWhole> {
  const tool = catalogue.get(call.name);
  if (!tool) throw new Error(`There is no tool called ${call.name}.`);
  return readWhole(context.incoming(tool, { ...call, signal, canAsk: false }), options);
}
