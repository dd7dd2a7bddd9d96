import type { Reply, ScriptError, Shape } from "./protocol.ts";

/** The only ways out of the sandbox. They take and give nothing but strings and numbers. */
export interface Exits {
  call(id: number, tool: string, args: string, wanted: number, stack: string): void;
  log(text: string): void;
  end(outcome: string, result: string): void;
}

export interface Entries {
  start(body: () => Promise<unknown>): void;
  reply(id: number, json: string): void;
}

export type Outcome = { unread: string[]; isEarly: boolean } | { error: ScriptError; stack: string };

/** Gives a script its globals. This runs inside the sandbox, from its own text, so it can use nothing outside itself. */
export function prelude(exits: Exits, toolNames: string): Entries {
  const names = new Set(toolNames.split(" "));
  const waiting = new Map<number, (reply: Reply) => void>();
  const unread = new Map<object, string>();
  let [lastId, hasRejected] = [0, false];

  /** A member that a result cannot have is a mistake in the script, which `undefined` would hide. */
  function guard(value: unknown, shape: Shape, tool: string): unknown {
    const { members, item } = shape;
    if (Array.isArray(value)) return item ? value.map((one) => guard(one, item, tool)) : value;
    if (typeof value !== "object" || value === null || !members) return value;
    for (const [name, member] of Object.entries(value))
      Reflect.set(value, name, guard(member, members[name] ?? {}, tool));
    return new Proxy(value, {
      get(target, name): unknown {
        if (name === "next") unread.delete(target);
        if (name in target || name === "then" || name === "toJSON") return Reflect.get(target, name);
        if (typeof name === "symbol" && name !== Symbol.iterator) return undefined;
        const { filler } = members[String(name)] ?? {};
        if (String(name) in members) return Array.isArray(filler) ? [] : filler;
        const what = typeof name === "symbol" ? "is no list" : `has no \`${name}\``;
        throw new TypeError(`This object from ${tool} ${what}. It has: ${Object.keys(members).join(", ")}.`);
      },
    });
  }

  async function call(tool: string, args: unknown, wanted: number): Promise<unknown> {
    const origin = new Error();
    const id = (lastId += 1);
    const reply = await new Promise<Reply>((resolve) => {
      exits.call(id, String(tool), JSON.stringify(args ?? {}), wanted, origin.stack ?? "");
      waiting.set(id, resolve);
    });
    if ("error" in reply) {
      hasRejected = true;
      throw Object.assign(origin, reply.error);
    }
    const { value, shape } = reply;
    const isPartial = typeof value === "object" && value !== null && "next" in value;
    if (isPartial && !JSON.stringify(args ?? {}).includes('"perPage"')) unread.set(value, tool);
    return guard(value, shape, tool);
  }

  function show(value: unknown): string {
    if (value instanceof Error) return `${value.name}: ${value.message}`;
    return typeof value === "string" || typeof value === "number" ? String(value) : `${JSON.stringify(value, plain)}`;
  }

  /** JSON would make `{}` of these. */
  function plain(_name: string, value: unknown): unknown {
    if (value instanceof Promise) throw new TypeError("A promise is in the result. An `await` is missing.");
    if (value instanceof Map) return Object.fromEntries(value);
    if (value instanceof Error) return show(value);
    return value instanceof Set ? [...value] : typeof value === "bigint" ? String(value) : value;
  }

  const log = (...values: unknown[]): void => exits.log(values.map(show).join(" "));
  const tools = Object.fromEntries([...names].map((name) => [name, (args: unknown) => call(name, args, -1)]));
  Object.assign(globalThis, {
    console: { log, info: log, warn: log, error: log, debug: log },
    items: (tool: string, args: unknown, max = Infinity) => call(tool, args, Math.max(Number(max), 0)),
    // The error for a tool that is not on offer says what is.
    tools: new Proxy(tools, {
      get: (target, name): unknown =>
        name in target || typeof name === "symbol" || name === "then"
          ? Reflect.get(target, name)
          : (args: unknown) => call(name, args, -1),
    }),
  });

  const end = (outcome: Outcome, result = ""): void => exits.end(JSON.stringify(outcome), result);
  return {
    start(body) {
      body()
        .then((result) => {
          // `Promise.all` leaves the other calls running when one fails, and a script may well catch that.
          const isEarly = waiting.size > 0 && !hasRejected;
          const json: string | undefined = JSON.stringify(result, plain);
          end({ unread: [...new Set(unread.values())], isEarly }, json);
        })
        .catch((error: unknown) => {
          const text = (name: string): string | undefined => {
            const member: unknown = error instanceof Error ? Reflect.get(error, name) : undefined;
            return typeof member === "string" ? member : undefined;
          };
          const [code, hint] = [text("code"), text("hint")];
          end({ error: { message: (hint && text("message")) || show(error), code, hint }, stack: text("stack") ?? "" });
        });
    },
    reply(id, json) {
      // oxlint-disable-next-line typescript/no-unsafe-argument -- the serving thread wrote it from a `Reply`
      waiting.get(id)?.(JSON.parse(json));
      waiting.delete(id);
    },
  };
}
