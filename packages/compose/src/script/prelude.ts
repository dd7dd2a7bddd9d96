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

export interface Setting {
  tools: string[];
  /** Members that the script compares with a fixed word, each with that word. */
  comparisons: [string, string][];
}

export type Outcome = { unread: string[]; isEarly: boolean } | { error: ScriptError; stack: string };

/** Gives a script its globals. This runs inside the sandbox, from its own text, so it can use nothing outside itself. */
export function prelude(exits: Exits, setting: string): Entries {
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- the thread wrote it from a `Setting`
  const { tools: names, comparisons }: Setting = JSON.parse(setting);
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
        if (name in target || name === "then" || name === "toJSON")
          return comparable(name, Reflect.get(target, name), tool);
        if (name === Symbol.toPrimitive) return () => textOf(target, tool);
        if (typeof name === "symbol" && name !== Symbol.iterator) return undefined;
        const { filler, needs } = members[String(name)] ?? {};
        if (needs) throw new TypeError(`${tool} gives \`${String(name)}\` only with ${needs}.`);
        if (String(name) in members) return Array.isArray(filler) ? [] : filler;
        const what = typeof name === "symbol" ? "is no list" : `has no \`${name}\``;
        throw new TypeError(`This object from ${tool} ${what}. It has: ${Object.keys(members).join(", ")}.`);
      },
    });
  }

  /** GitHub's words differ in case from one API to the next, and a comparison that cannot hold would just be false. */
  function comparable(name: string | symbol, value: unknown, tool: string): unknown {
    const words = comparisons.filter(([member]) => member === name).map(([, word]) => word);
    if (words.length === 0 || words.some((word) => word === value)) return value;
    if (typeof value === "object" && value !== null && "login" in value)
      throw new TypeError(`This \`${String(name)}\` from ${tool} is an object. Compare its \`login\`.`);
    const miscased = words.find((word) => typeof value === "string" && word.toLowerCase() === value.toLowerCase());
    if (miscased === undefined) return value;
    throw new TypeError(`This \`${String(name)}\` from ${tool} is ${JSON.stringify(value)}, never "${miscased}".`);
  }

  /** In a text, a user is its login. Any other object would be `[object Object]`. */
  function textOf(value: object, tool: string): string {
    if ("login" in value) return String(value.login);
    throw new TypeError(`This object from ${tool} is no text or number. It has: ${Object.keys(value).join(", ")}.`);
  }

  function maxOf(max: unknown): number {
    if (typeof max === "number" && max >= 0) return max;
    throw new TypeError("The third argument of `items` is a number: the most items that are wanted.");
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

  // A label or a milestone is a text here and an object in GitHub's API, so `label.name` would be a silent `undefined`.
  const ITSELF = ["name", "full_name", "login", "title", "sha"];
  for (const name of [...ITSELF, "id", "number", "color", "description", "due_on", "html_url"])
    Reflect.defineProperty(String.prototype, name, {
      get(this: string) {
        if (ITSELF.includes(name)) return String(this);
        throw new TypeError(`${JSON.stringify(this.slice(0, 40))} is a text, and has no \`${name}\`.`);
      },
    });

  const log = (...values: unknown[]): void => exits.log(values.map(show).join(" "));
  const tools = Object.fromEntries(names.map((name) => [name, (args: unknown) => call(name, args, -1)]));
  Object.assign(globalThis, {
    console: { log, info: log, warn: log, error: log, debug: log },
    items: (tool: string, args: unknown, max: unknown) => call(tool, args, maxOf(max ?? Infinity)),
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
