import type { ElicitResult } from "@modelcontextprotocol/client";
import { dismiss, type Host, type InputResponses } from "../host.ts";
import type { Question } from "../service.ts";

export type Reply = Pick<ElicitResult, "action" | "content">;
export type Asker = (ask: Question["ask"], signal: AbortSignal) => Reply | Promise<Reply>;

const NOBODY: Host = { capabilities: {}, notify() {} };

/** A host that can do nothing but show forms to `asker`, if there is one. */
export function hostFor(asker: Asker | false | undefined): Host {
  if (!asker) return NOBODY;
  return {
    ...NOBODY,
    capabilities: { elicitation: { form: {} } },
    async ask(requests, signal) {
      const responses: InputResponses = {};
      for (const [key, request] of Object.entries(requests)) {
        if (request.method !== "elicitation/create")
          return dismiss(requests, new Error(`it asked for ${request.method}, which is not offered`));
        if (request.params.mode === "url") {
          responses[key] = { action: "decline" };
        } else {
          const { properties: fields, required } = request.params.requestedSchema;
          responses[key] = await asker(
            { message: request.params.message, fields, ...(required && { required }) },
            signal,
          );
        }
      }
      return responses;
    },
  };
}
