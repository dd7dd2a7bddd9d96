import { type Catalogue, type Tool, toWire } from "@hubward/core";
import { Failure, type NamedCall, searchTools, unwrapCall } from "@hubward/core/internal";
import { type Service, type Tool as ListedTool, type ToolCall, UnknownTool } from "@hubward/mcp";
import { type Offer, offersWrites } from "../call/offer.ts";
import type { CallerContext } from "../caller-context.ts";
import { declaring } from "../custom/tool.ts";

type Tools = Pick<Service, "listTools" | "callTool">;

/** Puts a few fixed tools in front of `direct`, which still serves every call. */
export function behindSearch(direct: Tools, context: CallerContext, known: Catalogue): Tools {
  const { offer, settings } = context;
  const { find, read, write } = searchTools;
  const tools = offersWrites(offer) ? [find, read, write] : [find, read];
  return {
    listTools: () =>
      tools.map((tool): ListedTool => {
        const { outputSchema: _own, ...rest } = toWire(tool);
        // What a wrapper answers depends on the tool inside.
        return tool === find
          ? listFinder(context)
          : { ...rest, ...(settings.outputSchemas && { outputSchema: { type: "object" } }) };
      }),

    async callTool(request) {
      const tool = tools.find(({ name }) => name === request.name);
      if (!tool) throw new UnknownTool(request.name);
      if (tool === find) return serveFinder(request, direct, context, known, "search");
      let inner;
      try {
        inner = unwrapCall(request, offer.tools);
      } catch (error) {
        const { encodeFailure } = await import("../result/encode.ts");
        return encodeFailure(error, context.incoming(tool, request));
      }
      return direct.callTool({ ...request, ...inner });
    },
  };
}

export function listFinder({ settings, offer }: CallerContext): ListedTool {
  const { outputSchema, ...rest } = toWire(searchTools.find);
  return { ...rest, ...(settings.outputSchemas && { outputSchema }), ...declaring(offer.tools.values()) };
}

export async function serveFinder(
  request: ToolCall,
  direct: Tools,
  context: CallerContext,
  known: Catalogue,
  mode: "search" | "script",
): ReturnType<Tools["callTool"]> {
  const [{ serve }, { findTools }] = await Promise.all([import("../call/path.ts"), import("./find-tools.ts")]);
  const incoming = context.incoming(searchTools.find, request);
  // Searching needs no token, so it must not start a login.
  const caller = { id: incoming.caller.id };
  return serve({ ...incoming, caller, operation: findTools(await direct.listTools(), known, mode) });
}

/** The tool inside a wrapped call, unless the call is going to be refused. */
export function wrappedTool(call: NamedCall, { tools }: Offer): Tool | undefined {
  try {
    const inner = unwrapCall(call, tools);
    return inner && tools.get(inner.name);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
