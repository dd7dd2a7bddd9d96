import { on, setMaxListeners } from "node:events";
import type { Worker } from "node:worker_threads";
import { stringifyJson } from "@hubward/core/internal";
import { type CallMessage, type FromScript, LIMITS, type Reply, type ScriptError, type ToScript } from "./protocol.ts";
import { withThread } from "./threads.ts";

const WATCH_EVERY_MS = 100;
/** With the time that its calls take. */
const MAX_WAIT_MS = 5 * 60_000;

export interface Execution {
  caller: string;
  source: string;
  tools: string[];
  maxResultCharacters: number;
  signal: AbortSignal;
  /** `signal` aborts when the script has ended. */
  answer: (call: CallMessage, signal: AbortSignal) => Promise<Reply>;
}

export type Ending = { logs: string[] } & ({ result?: string; unread: string[] } | { error: ScriptError });

/** Runs a script on another thread, within the limits. */
export function execute(execution: Execution): Promise<Ending> {
  return withThread(execution.caller, async (thread, keep) => {
    const { source, tools, maxResultCharacters, answer } = execution;
    const over = new AbortController();
    setMaxListeners(0, over.signal);
    const cancel = (): void => over.abort("It was cancelled.");
    const post = (message: ToScript): void => {
      if (!over.signal.aborted) thread.postMessage(message);
    };
    const logs: string[] = [];
    if (execution.signal.aborted) cancel();
    execution.signal.addEventListener("abort", cancel, { signal: over.signal });
    try {
      const messages: AsyncIterable<FromScript[]> = on(thread, "message", { signal: over.signal });
      post({ type: "run", source, tools, maxResultCharacters });
      for await (const [message] of messages) {
        if (message?.type === "started") watch(thread, over);
        else if (message?.type === "log") logs.push(message.text);
        else if (message?.type === "call") {
          answer(message, over.signal).then(
            (reply) => post({ type: "reply", id: message.id, reply: stringifyJson(reply) }),
            (error: unknown) => over.abort(error),
          );
        } else if (message) {
          if (!message.isWorn) keep();
          return { logs, ...message };
        }
      }
      throw new Error("The script's thread has ended.");
    } catch (error) {
      const reason: unknown = over.signal.aborted ? over.signal.reason : error;
      if (typeof reason === "string") return { logs, error: { message: reason } };
      if (reason instanceof Error && "code" in reason && reason.code === "ERR_WORKER_OUT_OF_MEMORY")
        return { logs, error: { message: "out of memory" } };
      throw reason;
    } finally {
      over.abort();
    }
  });
}

/** Goes by how long the thread has been busy, which also holds where QuickJS would never look at a clock. */
function watch(thread: Worker, over: AbortController): void {
  const [before, start] = [thread.performance.eventLoopUtilization(), performance.now()];
  const timer = setInterval(() => {
    if (thread.performance.eventLoopUtilization(before).active > LIMITS.computingMs)
      over.abort(`A script may compute for ${LIMITS.computingMs / 1000} seconds, apart from waiting for calls.`);
    else if (performance.now() - start > MAX_WAIT_MS)
      over.abort(`A script may take ${MAX_WAIT_MS / 60_000} minutes in all.`);
  }, WATCH_EVERY_MS);
  over.signal.addEventListener("abort", () => clearInterval(timer));
}
