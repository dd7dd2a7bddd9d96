import variant from "@jitl/quickjs-singlefile-mjs-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { type Exits, prelude, type Setting } from "./prelude.ts";
import { LIMITS } from "./protocol.ts";

// Only the types for browsers declare these.
interface Memory {
  buffer: ArrayBuffer;
}
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => Memory };

const PAGE_BYTES = 65_536;
/** What the module starts with, for its stack and data. */
const FIRST_PAGES = 256;
/** Well below the stack of the thread, so that QuickJS notices first and can name the line. */
const STACK_BYTES = 2 ** 19;
export const FILE = "script.js";

/** What QuickJS has thrown outside the script's own function. */
export class Thrown extends Error {
  readonly trace: string;

  constructor(thrown: unknown) {
    const text = (name: string): string =>
      typeof thrown === "object" && thrown ? String(Reflect.get(thrown, name)) : "";
    super(thrown ? `${text("name")}: ${text("message")}` : "out of memory");
    this.trace = text("stack");
  }
}

/**
 * One QuickJS in a WebAssembly module of its own, so nothing outlives a script and no handle needs freeing after the last
 * call. The module's memory is what bounds it: QuickJS's own limit cannot count in this build.
 */
export class Sandbox {
  readonly #context: QuickJSContext;
  readonly #memory: Memory;
  #entries: QuickJSHandle | undefined;

  private constructor(context: QuickJSContext, memory: Memory) {
    this.#context = context;
    this.#memory = memory;
  }

  static async create(): Promise<Sandbox> {
    const wasmMemory = new WebAssembly.Memory({
      initial: FIRST_PAGES,
      maximum: LIMITS.memoryBytes / PAGE_BYTES + FIRST_PAGES / 2,
    });
    const module = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
    const context = module.newContext();
    context.runtime.setMaxStackSize(STACK_BYTES);
    return new Sandbox(context, wasmMemory);
  }

  get hasGrown(): boolean {
    return this.#memory.buffer.byteLength > FIRST_PAGES * PAGE_BYTES;
  }

  /** Runs `code`, an expression that gives an async function, until it waits. */
  start(code: string, setting: Setting, exits: Exits): void {
    const context = this.#context;
    const text = (handle: QuickJSHandle): string => context.getString(handle);
    const number = (handle: QuickJSHandle): number => context.getNumber(handle);
    const functions: Record<keyof Exits, (...handles: QuickJSHandle[]) => void> = {
      call: (id, tool, args, wanted, stack) =>
        exits.call(number(id), text(tool), text(args), number(wanted), text(stack)),
      log: (line) => exits.log(text(line)),
      end: (outcome, result) => exits.end(text(outcome), text(result)),
    };
    const holder = context.newObject();
    for (const [name, exit] of Object.entries(functions))
      context.setProp(holder, name, context.newFunction(name, exit));

    const setUp = this.#unwrap(context.evalCode(`(${String(prelude)})`, "prelude.js"));
    this.#entries = this.#unwrap(
      context.callFunction(setUp, context.undefined, holder, context.newString(JSON.stringify(setting))),
    );
    this.#enter("start", this.#unwrap(context.evalCode(code, FILE)));
  }

  /** Gives the script the reply to a call, and runs it until it waits again. */
  reply(id: number, json: string): void {
    this.#enter("reply", this.#context.newNumber(id), this.#context.newString(json));
  }

  #enter(name: string, ...args: QuickJSHandle[]): void {
    const context = this.#context;
    this.#unwrap(context.callMethod(this.#entries ?? context.undefined, name, args)).dispose();
    for (const handle of args) handle.dispose();
    const { error } = context.runtime.executePendingJobs();
    if (error) throw new Thrown(context.dump(error));
  }

  #unwrap(result: ReturnType<QuickJSContext["evalCode"]>): QuickJSHandle {
    if (result.error) throw new Thrown(this.#context.dump(result.error));
    return result.value;
  }
}
