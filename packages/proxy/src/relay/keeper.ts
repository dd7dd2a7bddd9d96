import type { Keeper, Step } from "@hubward/changes";
import type { Host, ToolCall } from "@hubward/mcp";
import { exposed } from "../decision/exposure.ts";
import { connectDownstream, type Context } from "./context.ts";
import { ownerOf } from "./intent.ts";
import { judgeStep, serve } from "./path.ts";

const DEFAULT_RESULT_BYTES = 32_768;

/** The proxy as change sets see it. Its steps take the path of any call. */
export function keeperFor(newContext: (host?: Host) => Context): Keeper {
  const toRequest = ({ tool: name, arguments: args }: Step, request: ToolCall): ToolCall => ({
    ...request,
    name,
    arguments: args,
  });
  return {
    owner: () => ownerOf(newContext()),
    openJournal: async () => newContext().journal,
    async findOffer(name, request) {
      const context = newContext(request.host);
      const { policy, caller } = context;
      // Where nothing is enforced, the server may as well do all of it.
      if (policy.mode === "observe") return undefined;
      const { surface } = await connectDownstream(context);
      const tool = surface.tools.get(name);
      if (!tool?.github?.composed || !exposed(policy, tool, caller)) return undefined;
      const listed = surface.listed.find((one) => one.name === (tool.wrapper ?? name));
      return {
        maxResultBytes: Math.min(policy.settings.result_limits?.max_result_bytes ?? Infinity, DEFAULT_RESULT_BYTES),
        isStructured: listed?.outputSchema !== undefined,
      };
    },
    judge: (step, request, setting) => judgeStep(newContext(request.host), toRequest(step, request), { step, setting }),
    send: (step, request, grant) =>
      serve(newContext(request.host), toRequest(step, request), { step, setting: grant, grant }),
  };
}
