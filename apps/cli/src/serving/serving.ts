import { type HttpOptions, type Service, type ToolCall, UnknownTool } from "@hubward/mcp";
import { type Middleware, withMiddleware } from "@hubward/mcp/internal";
import type { Lifetime } from "../lifetime.ts";
import type { Log } from "../log.ts";
import { createDrain } from "./drain.ts";
import { outcomeOf } from "./outcome.ts";

export type Observer = (call: {
  tool: string;
  outcome: string;
  caller: string | undefined;
  startedAt: number;
  milliseconds: number;
  meta: ToolCall["meta"];
}) => void;

/** What every serving command adds to its service: a record of each call, and an end that lets calls finish. */
export interface Serving {
  /** Aborts when new calls begin to be refused. */
  stopping: AbortSignal;
  /** To be called before anything is wrapped. */
  observe: (observer: Observer) => void;
  wrap: (service: Service, caller?: string) => Service;
  wrapOpen: (open: HttpOptions["open"]) => HttpOptions["open"];
  /** Hands the listener to the lifetime, so that it closes only after the calls on it have been answered. */
  own: Lifetime["own"];
}

export async function startServing(log: Log, lifetime: Lifetime, drainMs?: number): Promise<Serving> {
  const observers: Observer[] = [];
  if (log.isJson) {
    observers.push(({ tool, outcome, caller, milliseconds }) =>
      log.write("call", { tool, outcome, caller, milliseconds: Math.round(milliseconds) }),
    );
  }
  if (process.env.OTEL_EXPORTER_OTLP_ENDPOINT && process.env.OTEL_SDK_DISABLED?.toLowerCase() !== "true") {
    observers.push((await lifetime.own((await import("./telemetry.ts")).startTelemetry())).observe);
  }
  const drain = createDrain(drainMs);
  const wrap: Serving["wrap"] = (service, caller) =>
    withMiddleware(service, ...(observers.length > 0 ? [observed(observers, caller)] : []), drain.track);
  return {
    stopping: drain.stopping,
    observe: (observer) => void observers.push(observer),
    wrap,
    wrapOpen: (open) => async (request) => {
      const opened = await open(request);
      return opened instanceof Response ? opened : { ...opened, service: wrap(opened.service, opened.caller) };
    },
    async own(listener) {
      const listening = await lifetime.own(listener);
      await lifetime.own(drain);
      return listening;
    },
  };
}

function observed(observers: Observer[], caller: string | undefined): Middleware {
  return async ({ name, meta }, next) => {
    const [startedAt, start] = [Date.now(), performance.now()];
    const report = (tool: string, outcome: string): void => {
      for (const observe of observers)
        observe({ tool, outcome, caller, startedAt, milliseconds: performance.now() - start, meta });
    };
    try {
      const result = await next();
      const outcome = outcomeOf(result);
      // A name that is not on offer is the caller's own text, and would make a new series of every typo.
      report(outcome === "tool_hidden" ? "unknown" : name, outcome);
      return result;
    } catch (error) {
      report(error instanceof UnknownTool ? "unknown" : name, "protocol_error");
      throw error;
    }
  };
}
