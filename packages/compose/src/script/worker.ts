import { parentPort } from "node:worker_threads";
import type { Exits, Outcome } from "./prelude.ts";
import { type FromScript, LIMITS, type ScriptError, type ToScript } from "./protocol.ts";
import { FILE, Sandbox, Thrown } from "./sandbox.ts";
import { comparisonsIn, Malformed, toFunction } from "./source.ts";

// The thread that runs scripts, one at a time. Whoever starts it ends it when a script computes for too long.

const MAX_MESSAGE = 2000;
const LINE = new RegExp(`${FILE}:(\\d+)`);

type Run = Extract<ToScript, { type: "run" }>;

class Script implements Exits {
  readonly #sandbox: Sandbox;
  readonly #maxResultCharacters: number;
  readonly #spent = { calls: 0, argumentCharacters: 0, logCharacters: 0 };
  #open = 0;
  #isOver = false;

  constructor(sandbox: Sandbox, { maxResultCharacters }: Run) {
    this.#sandbox = sandbox;
    this.#maxResultCharacters = maxResultCharacters;
  }

  start({ source, tools }: Run): void {
    this.#advance(() => this.#sandbox.start(toFunction(source), { tools, comparisons: comparisonsIn(source) }, this));
  }

  reply(id: number, json: string): void {
    this.#open -= 1;
    this.#advance(() => this.#sandbox.reply(id, json));
  }

  call(id: number, tool: string, args: string, wanted: number, stack: string): void {
    const line = lineIn(stack);
    if ((this.#spent.calls += 1) > LIMITS.calls)
      this.#fail({ message: `A script may make ${LIMITS.calls} calls.`, line }, true);
    if ((this.#spent.argumentCharacters += args.length) > LIMITS.argumentCharacters)
      this.#fail({ message: "The arguments of a script's calls may have 16 MiB in all.", line }, true);
    if (this.#isOver) return;
    this.#open += 1;
    send({
      type: "call",
      id,
      tool: tool.slice(0, 128),
      arguments: args,
      wanted: wanted < 0 ? undefined : wanted,
      line,
    });
  }

  log(text: string): void {
    const room = LIMITS.logCharacters - this.#spent.logCharacters;
    if (room < 0 || this.#isOver) return;
    this.#spent.logCharacters += text.length + 1;
    send({ type: "log", text: text.length < room ? text : `${text.slice(0, room)}… (further logs are left out)` });
  }

  end(json: string, result: string): void {
    // oxlint-disable-next-line typescript/no-unsafe-assignment -- the prelude wrote it; a script that meddles can only spoil its own answer
    const outcome: Outcome = JSON.parse(json);
    if ("error" in outcome) return this.#fail({ ...outcome.error, line: lineIn(outcome.stack) });
    if (outcome.isEarly)
      return this.#fail({
        message: "It returned while calls were still running.",
        hint: "Put `await` before each call. `forEach` does not wait; `for` and `Promise.all` do.",
      });
    if (result.length > this.#maxResultCharacters)
      return this.#fail({
        message: `Its result has ${result.length} characters, and may have ${this.#maxResultCharacters} bytes.`,
        hint: "Return less: counts, or only the members that are needed.",
      });
    if (!this.#isOver)
      send({ type: "returned", result: result || undefined, unread: outcome.unread, isWorn: this.#sandbox.hasGrown });
    this.#isOver = true;
  }

  #advance(run: () => void): void {
    if (this.#isOver) return;
    try {
      run();
      if (this.#open === 0) this.#fail({ message: "It waits for a promise that nothing will settle." });
    } catch (error) {
      if (error instanceof Thrown) this.#fail({ message: error.message, line: lineIn(error.trace) });
      else if (error instanceof Malformed) this.#fail(error);
      // The thread's own stack or memory has run out inside QuickJS.
      else this.#fail({ message: error instanceof RangeError ? "stack overflow" : "out of memory" }, true);
    }
  }

  /** `isWorn` asks for this thread to be ended, which also stops a script that is still running. */
  #fail({ message, code, hint, line }: ScriptError, isWorn = this.#sandbox.hasGrown): void {
    const text = (value: unknown): string | undefined =>
      typeof value === "string" ? value.slice(0, MAX_MESSAGE) : undefined;
    // With no memory left, QuickJS throws `null`.
    const said = message === "null" && this.#sandbox.hasGrown ? "out of memory" : text(message);
    if (!this.#isOver)
      send({ type: "failed", error: { message: said ?? "", code: text(code), hint: text(hint), line }, isWorn });
    this.#isOver = true;
  }
}

function lineIn(stack: string): number | undefined {
  const [, line] = LINE.exec(stack) ?? [];
  return line === undefined ? undefined : Number(line);
}

function send(message: FromScript): void {
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread's port has no origin
  parentPort?.postMessage(message);
}

let next = Sandbox.create();
let script: Script | undefined;

async function run(message: Run): Promise<void> {
  script = new Script(await next, message);
  send({ type: "started" });
  script.start(message);
  // Made while this script waits, or after it has ended, so that the next need not.
  next = new Promise(setImmediate).then(() => Sandbox.create());
}

parentPort?.on("message", (message: ToScript) => {
  if (message.type === "run") void run(message);
  else script?.reply(message.id, message.reply);
});
