import type { Keeper, Setting, Step } from "@hubward/changes";
import type { Tool } from "@hubward/core";
import { Failure, toolOf } from "@hubward/core/internal";
import type { Host, ToolCall } from "@hubward/mcp";
import { failed, ProtocolError } from "@hubward/mcp/internal";
import { exposed, ruleOf, selectionsOf } from "../decision/exposure.ts";
import { hintedEffect, type Offered } from "../decision/surface.ts";
import type { Rule } from "../policy/policy.ts";
import { findSurface, type Context } from "./context.ts";
import { ownerOf } from "./intent.ts";
import { findOwnRule, toOwnRule } from "./own-rule.ts";
import { judgeStep, serve } from "./path.ts";

const DEFAULT_RESULT_BYTES = 32_768;

/** The proxy as change sets see it. Its steps take the path of any call. */
export function keeperFor(newContext: (host?: Host) => Context): Keeper {
  const toRequest = ({ tool: name, arguments: args }: Step, request: ToolCall): ToolCall => ({
    ...request,
    name,
    arguments: args,
  });
  const contextOf = ({ host }: ToolCall, { running }: Setting): Context => ({
    ...newContext(host),
    changeSet: running?.changeSet,
  });
  return {
    owner: () => ownerOf(newContext()),
    groups: () => newContext().groups,
    openJournal: async () => newContext().journal,
    async findOffer(name, request) {
      const context = newContext(request.host);
      const { policy } = context;
      // Where nothing is enforced, the server may as well do all of it.
      if (policy.mode === "observe") return undefined;
      const surface = await findSurface(context);
      const tool = surface.tools.get(name);
      if (!tool?.github || !surface.isHubward || !exposed(policy, tool, context)) return undefined;
      const listed = surface.listed.find((one) => one.name === (tool.wrapper ?? name));
      const own = findOwnRule(policy, context, name);
      const rules = tool.github.composed
        ? [own ?? policy.settings]
        : selectionsOf(tool, context).map((one) => ruleOf(policy, one, tool));
      return {
        maxResultBytes: maxResultBytesOf(rules),
        isStructured: listed?.outputSchema !== undefined,
        host: surface.host,
        rule: own && toOwnRule(context, own, name),
      };
    },
    async listTools(request) {
      const context = newContext(request.host);
      const { tools, held, isHubward } = await findSurface(context);
      return [...tools.values()]
        .filter((tool) => !held.has(tool.definition.name) && exposed(context.policy, tool, context))
        .map((tool) => (isHubward && tool.github) || toTool(tool));
    },
    async read(request) {
      const result = await serve({ ...newContext(request.host), isForScript: true }, request).catch(
        (error: unknown) => {
          if (!(error instanceof ProtocolError)) throw error;
          return failed(new Failure("not_found", error.message, { hint: "Use only the tools that are on offer." }));
        },
      );
      if (!("content" in result))
        throw new Failure("unavailable", "The server has a question.", { hint: "Call the tool alone." });
      return result;
    },
    judge: (step, request, setting) =>
      judgeStep(contextOf(request, setting), toRequest(step, request), { step, setting }),
    send: (step, request, grant) =>
      serve(contextOf(request, grant), toRequest(step, request), { step, setting: grant, grant }),
  };
}

export function maxResultBytesOf(rules: Pick<Rule, "result_limits">[]): number {
  return Math.min(
    ...rules.map(({ result_limits }) => result_limits?.max_result_bytes ?? Infinity),
    DEFAULT_RESULT_BYTES,
  );
}

/** An embedder's tool or another server's, of whose results nothing is known. */
function toTool({ definition: listed, github }: Offered): Tool {
  const { name, title = name, description = "" } = listed;
  const facts = { name, title, effect: github?.effect ?? hintedEffect(listed), toolsets: [], scopes: [] };
  return toolOf({ type: "object", description, "x-tool": facts }, {});
}
