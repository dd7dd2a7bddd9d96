import { isObject, type JsonObject } from "@hubward/core/internal";
import {
  Client,
  type ClientOptions,
  type Implementation,
  type JSONRPCResponse,
  ProtocolError,
  specTypeSchemas,
} from "@modelcontextprotocol/client";
import { describeIssues } from "../message.ts";
import { failing } from "./frames.ts";

const LISTED = [
  ["tools", "tool", specTypeSchemas.Tool],
  ["prompts", "prompt", specTypeSchemas.Prompt],
  ["resources", "resource", specTypeSchemas.Resource],
  ["resourceTemplates", "resource template", specTypeSchemas.ResourceTemplate],
] as const;

/** Only for a list that never ends. The SDK's own limit, 64, is within reach of a real one. */
const MAX_PAGES = 10_000;

/** The SDK's client, mended where it would lose or alter what a server has sent. */
export class FaithfulClient extends Client {
  /** The server knows the modern era, though it said so only after the probe had given up. */
  answeredProbeLate = false;
  readonly #warn: (message: string) => void;

  constructor(info: Implementation, options: ClientOptions, warn: (message: string) => void) {
    // By default the SDK writes to the console, and so into a relay's own protocol.
    super(info, { ...options, listMaxPages: MAX_PAGES, logger: { warn: (message: unknown) => warn(String(message)) } });
    this.#warn = warn;
  }

  protected override _onresponse(response: JSONRPCResponse): void {
    let faithful = response;
    if ("result" in response) {
      this.answeredProbeLate ||= Array.isArray(response.result.supportedVersions);
      if (!("content" in response.result)) this.#dropMalformed(response.result);
    } else if (!(response.error.data instanceof Error)) {
      // The SDK would rebuild some errors with another code and less data.
      const { code, message, data } = response.error;
      faithful = failing(response.id, new ProtocolError(code, message, data));
    }
    // Notifications are handled a tick late, so an answer would overtake the last notice of its progress.
    queueMicrotask(() => super._onresponse(faithful));
  }

  /** The SDK would refuse the whole list. */
  #dropMalformed(result: JsonObject): void {
    for (const [member, kind, schema] of LISTED) {
      const items = result[member];
      if (!Array.isArray(items)) continue;
      if (result.nextCursor === null) delete result.nextCursor;
      result[member] = items.filter((item: unknown) => {
        const { issues } = schema["~standard"].validate(item);
        const name = isObject(item) && typeof item.name === "string" ? item.name.slice(0, 128) : "";
        if (issues) this.#warn(`The server's ${kind} ${JSON.stringify(name)} is left out: ${describeIssues(issues)}`);
        return !issues;
      });
    }
  }
}
