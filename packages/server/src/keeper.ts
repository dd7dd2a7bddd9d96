import type { Keeper, Relay, Step } from "@hubward/changes";
import { Failure, META } from "@hubward/core/internal";
import { type ToolCall, UnknownTool } from "@hubward/mcp";
import type { Incoming } from "./call/call.ts";
import type { CallerContext } from "./caller-context.ts";

/** The server as change sets see it. Its steps take the path of any call. */
export function keeperFor(context: CallerContext): Keeper {
  const { offer, settings, journal } = context;

  async function toIncoming({ tool: name, arguments: args, undoes }: Step, request: ToolCall): Promise<Incoming> {
    const call = { ...request, name, arguments: args, meta: undefined };
    const tool = await context.findTool(call, undoes?.write).catch((error: unknown) => {
      if (!(error instanceof UnknownTool)) throw error;
      throw new Failure("not_found", error.message, { hint: "A step can use only the tools that are on offer." });
    });
    return context.incoming(tool, call);
  }

  return {
    owner: context.owner,
    openJournal: () => journal.open(),
    findOffer: async (name) =>
      offer.tools.has(name)
        ? {
            maxResultBytes: settings.maxResultBytes,
            isStructured: settings.outputSchemas,
            host: context.owner().server,
          }
        : undefined,
    listTools: context.listedTools,
    async read(request) {
      const { serve } = await import("./call/path.ts");
      const incoming = await toIncoming({ tool: request.name, arguments: request.arguments }, request);
      const meta = { [META.relay]: { isForScript: true } satisfies Relay };
      const result =
        incoming.tool.effect === "read" && (await serve({ ...incoming, request: { ...incoming.request, meta } }));
      if (!result || !("content" in result)) throw new Error(`A script may only read, and ask nobody: ${request.name}`);
      return result;
    },
    async judge(step, request, setting) {
      const { judge } = await import("./call/path.ts");
      return judge({ ...(await toIncoming(step, request)), pass: setting.pass }, setting);
    },
    async send(step, request, grant) {
      const { serve } = await import("./call/path.ts");
      return serve({ ...(await toIncoming(step, request)), grant, pass: grant.pass });
    },
  };
}
