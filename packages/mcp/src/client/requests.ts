import { setTimeout as delay } from "node:timers/promises";
import type { JsonObject } from "@hubward/core/internal";
import {
  type Client,
  CLIENT_CAPABILITIES_META_KEY,
  type InputRequiredResult,
  isInputRequiredResult,
  LOG_LEVEL_META_KEY,
  type RequestOptions,
} from "@modelcontextprotocol/client";
import { dismiss, type Host, isInputRequest } from "../host.ts";
import type { Progress } from "../service.ts";
import type { Hosts } from "./hosts.ts";

export interface Sender {
  host: Host;
  signal?: AbortSignal;
  meta?: JsonObject;
  onProgress?: (progress: Progress) => void;
}

/** Makes one request, with `added` among its params. */
export type Attempt<Result> = (added: JsonObject, options: RequestOptions) => Promise<Result | InputRequiredResult>;

const MAX_ROUNDS = 100;
/** Between rounds in which the server asks nothing, and only wants to be called again. */
const PACING_MS = 250;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Sees a request through to its result. A modern server ends it with its own requests, and gets it again with the answers. */
export function complete<Result>(
  client: Client,
  hosts: Hosts,
  sender: Sender,
  attempt: Attempt<Result>,
): Promise<Result> {
  const { host, signal, meta, onProgress } = sender;
  // Without a signal nobody could stop the wait, so the SDK's own limit stays.
  const options = { signal, onprogress: onProgress, timeout: signal && LONGEST_TIMER_MS, allowInputRequired: true };
  const isModern = client.getProtocolEra() === "modern";
  const _meta = isModern ? { ...meta, ...envelopeOf(host) } : meta;

  return hosts.during(host, async () => {
    let answers = {};
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const result = await attempt({ ...answers, ...(_meta && { _meta }) }, options);
      if (!isInputRequiredResult(result)) return result;
      if (!isModern) throw new Error("it asked for input in the way of another era");
      const { inputRequests = {}, requestState } = result;
      if (!Object.values(inputRequests).every(isInputRequest)) throw new Error("it asked the host something malformed");
      if (Object.keys(inputRequests).length === 0) {
        answers = await delay(PACING_MS, { requestState }, { signal });
        continue;
      }
      const answered = (host.ask?.(inputRequests, signal ?? new AbortController().signal) ?? Promise.reject())
        // This era has no way to tell a server of the host's error.
        .catch((error: unknown) =>
          dismiss(inputRequests, error && new Error("its request to the host failed", { cause: error })),
        );
      host.onWait?.(answered);
      answers = { inputResponses: await answered, requestState };
    }
    throw new Error(`it was still asking after ${MAX_ROUNDS} rounds`);
  });
}

function envelopeOf({ capabilities, logLevel }: Host): JsonObject {
  return { [CLIENT_CAPABILITIES_META_KEY]: capabilities, ...(logLevel && { [LOG_LEVEL_META_KEY]: logLevel }) };
}
