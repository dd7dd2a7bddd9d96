import {
  InMemoryTransport,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  type Transport,
  type VersionNegotiationOptions,
} from "@modelcontextprotocol/client";
import { serveStdio as serveConnection } from "@modelcontextprotocol/server/stdio";
import { adaptConnection } from "../adapter.ts";
import { MODERN_REVISION } from "../revisions.ts";
import type { Service } from "../service.ts";
import { ChildTransport, type Command } from "./child.ts";
import type { FaithfulClient } from "./client.ts";
import { explainChild, explainHttp } from "./explain.ts";
import { causeOf } from "./frames.ts";
import { HttpTransport } from "./http.ts";

/** A command to start, a Streamable HTTP endpoint, or a service in this process. */
export type Target = Command | { url: string; headers?: Record<string, string> } | { service: Service };

export type Era = "legacy" | "modern";
type Attempt = Era | "auto";

/** The way to one target. */
export interface Link {
  transport: Transport;
  /** `error` in the words of this kind of target. */
  explain: (error: unknown) => unknown;
}

export interface HandshakeOptions {
  era?: Attempt;
  expectedEra?: Era;
  signal?: AbortSignal;
}

const NEGOTIATION: Record<Attempt, VersionNegotiationOptions> = {
  // A server that is only slow is spoken to in the legacy era this once.
  auto: { mode: "auto", probe: { timeoutMs: 1500 } },
  legacy: { mode: "legacy" },
  modern: { mode: { pin: MODERN_REVISION }, probe: { timeoutMs: 30_000 } },
};

/** Connects in the era that is asked for or expected, and under `auto` goes on to the others. Each try has a new client. */
export async function shakeHands<Made extends { client: FaithfulClient }>(
  target: Target,
  { era = "auto", expectedEra, signal }: HandshakeOptions,
  create: (negotiation: VersionNegotiationOptions) => Made,
): Promise<Made & Link> {
  const tried = new Set<Attempt>();
  let attempt = era === "auto" ? (expectedEra ?? era) : era;
  let failure: unknown;
  for (;;) {
    signal?.throwIfAborted();
    const [link, made] = [linkTo(target), create(NEGOTIATION[attempt])];
    const abandon = (): void => void link.transport.close();
    signal?.addEventListener("abort", abandon);
    try {
      await made.client.connect(link.transport);
      return { ...made, ...link };
    } catch (thrown) {
      await link.transport.close();
      const error = causeOf(thrown);
      // The modern era is a last resort, whose failure says less than the one before.
      if (attempt !== "modern" || tried.size === 0) failure = link.explain(error);
      tried.add(attempt);
      const next = era === "auto" ? nextAttempt(attempt, link, error) : undefined;
      if (next === undefined || tried.has(next)) throw failure;
      attempt = next;
    } finally {
      signal?.removeEventListener("abort", abandon);
    }
  }
}

function nextAttempt(failed: Attempt, { transport }: Link, error: unknown): Attempt | undefined {
  const isRefused = error instanceof ProtocolError || (error instanceof SdkHttpError && error.data.status === 400);
  if (failed === "legacy") return isRefused ? "modern" : undefined;
  if (failed === "modern") return "auto";
  // Some legacy servers exit or hang on any request before `initialize`, and so on the probe for the modern era.
  const isSilent = error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;
  return isSilent || (transport instanceof ChildTransport && transport.pid) ? "legacy" : undefined;
}

function linkTo(target: Target): Link {
  if ("service" in target) {
    const [near, far] = InMemoryTransport.createLinkedPair();
    serveConnection(() => adaptConnection(target.service), { transport: far });
    return { transport: near, explain: (error) => error };
  }
  if ("url" in target) {
    const url = new URL(target.url);
    return { transport: new HttpTransport(url, target.headers), explain: (error) => explainHttp(url, error) };
  }
  const transport = new ChildTransport(target);
  return { transport, explain: (error) => explainChild(target, transport, error) };
}
