import { Worker } from "node:worker_threads";
import { Failure } from "@hubward/core/internal";
import pLimit, { type LimitFunction } from "p-limit";
import { WORKER_URL } from "./worker-url.ts";

// Threads and their memory belong to the process, whichever servers and callers it has.

const AT_ONCE = 4;
const AT_ONCE_PER_CALLER = 2;
const MAX_WAITING_PER_CALLER = 16;
const IDLE_MS = 60_000;

const all = pLimit(AT_ONCE);
const callers = new Map<string, LimitFunction>();
const idle = new Map<Worker, NodeJS.Timeout>();

/** Lends `work` a thread when the caller's turn has come. The thread is used again only if `work` calls `keep`. */
export async function withThread<Result>(
  caller: string,
  work: (thread: Worker, keep: () => void) => Promise<Result>,
): Promise<Result> {
  const own = callers.get(caller) ?? pLimit(AT_ONCE_PER_CALLER);
  if (own.pendingCount >= MAX_WAITING_PER_CALLER) {
    throw new Failure("rate_limited", `${MAX_WAITING_PER_CALLER} of your scripts are waiting to run.`, {
      hint: "Wait for their results, or do their work in one script.",
    });
  }
  callers.set(caller, own);
  try {
    return await own(() => all(() => lend(work)));
  } finally {
    // The count falls only after this promise has settled.
    setImmediate(() => own.activeCount + own.pendingCount === 0 && callers.delete(caller));
  }
}

async function lend<Result>(work: (thread: Worker, keep: () => void) => Promise<Result>): Promise<Result> {
  const thread = take();
  let isKept = false;
  try {
    return await work(thread, () => (isKept = true));
  } finally {
    if (isKept) rest(thread);
    else await thread.terminate();
  }
}

function take(): Worker {
  const [[thread, timer] = []] = idle;
  clearTimeout(timer);
  if (!thread) return start();
  idle.delete(thread);
  thread.ref();
  return thread;
}

function start(): Worker {
  // It needs no secret, and on stdio nothing but protocol may reach stdout.
  const thread = new Worker(WORKER_URL, {
    env: {},
    execArgv: [],
    stdout: true,
    stderr: true,
    resourceLimits: { stackSizeMb: 8, maxOldGenerationSizeMb: 128, maxYoungGenerationSizeMb: 4 },
  });
  return thread.on("error", () => idle.delete(thread));
}

function rest(thread: Worker): void {
  thread.unref();
  const end = (): void => void (idle.delete(thread) && thread.terminate());
  idle.set(thread, setTimeout(end, IDLE_MS).unref());
}
