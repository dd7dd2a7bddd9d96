import type { Keeper } from "@hubward/changes";
import { unwrapped } from "@hubward/changes/batches";
import { catalogue } from "@hubward/core";
import type { Service } from "@hubward/mcp";
import type { ComposeOptions } from "./context.ts";
import { offerView } from "./view-resource.ts";

/**
 * Adds `apply_changes`, `undo_changes` and `run_script` to a Hubward server or proxy. Give it as the `compose` option of `createServer`
 * or `createProxy`. Every step goes through `keeper`, and so meets all that a call of its own would.
 */
export function compose(service: Service, keeper: Keeper, options: ComposeOptions = {}): Service {
  const viewing = offerView(service, options);
  return {
    ...service,
    ...viewing,
    async callTool(request) {
      const inner = unwrapped(request);
      const call = { ...request, ...inner };
      if (!catalogue.get(call.name)?.composed && call.name !== "resume_approval") return service.callTool(request);
      // Hosts wait for the tool list at every start, so this loads with the first set instead.
      const { serve } = await import("./serve.ts");
      const callAlone: Service["callTool"] = (own) =>
        service.callTool(
          inner ? { ...own, name: request.name, arguments: { tool: own.name, arguments: own.arguments } } : own,
        );
      const terms = request.isByOperator ? { ...options, isOperator: true, answerWithinMs: Infinity } : options;
      const answer = await serve(call, callAlone, keeper, terms);
      if (!answer) return service.callTool(request);
      const hasView = request.showsApps && viewing.views?.has(request.name) && "content" in answer;
      return hasView ? (await import("./view.ts")).addView(answer, keeper) : answer;
    },
  };
}
