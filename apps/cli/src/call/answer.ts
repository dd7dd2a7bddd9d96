import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { ConnectOptions, PrimitiveField, Question, Reply } from "@hubward/mcp";
import { harmless, warn } from "../terminal.ts";
import type { Consent } from "./consent.ts";
import { shapeOf } from "./parameters.ts";
import { readValue } from "./values.ts";

type Ask = Question["ask"];

export interface Terminal {
  input: Readable & { isTTY?: boolean };
  output: Writable & { isTTY?: boolean };
}

/** Who answers the server's questions: `--yes`, the person at the terminal, or nobody. */
export function answerer(
  { yes, dryRun }: Consent,
  terminal: Terminal = { input: process.stdin, output: process.stderr },
): ConnectOptions["onQuestion"] {
  const attended = terminal.input.isTTY && terminal.output.isTTY;
  if (dryRun || !(yes || attended)) return undefined;
  return (ask, signal) => {
    const agreement = agreementTo(ask);
    if (yes && agreement) return agreement;
    if (attended) return prompt(ask, terminal, signal);
    warn("The server wants an answer typed, which --yes cannot give. Run this in a terminal.");
    return { action: "cancel" };
  };
}

/** `answerer`, and whether any question has got no for an answer. */
export function askerFor(consent: Consent): Pick<ConnectOptions, "onQuestion"> & { hasRefused: boolean } {
  const answer = answerer(consent);
  const asker: ReturnType<typeof askerFor> = { hasRefused: false };
  asker.onQuestion =
    answer &&
    (async (ask, signal) => {
      const reply = await answer(ask, signal);
      asker.hasRefused ||= reply.action !== "accept";
      return reply;
    });
  return asker;
}

/** The reply that means yes, if the question asks nothing more than yes or no. */
function agreementTo(ask: Ask): Reply | undefined {
  const [first, ...others] = requiredFields(ask);
  if (first === undefined) return { action: "accept", content: {} };
  const [name, { type }] = first;
  return type === "boolean" && others.length === 0 ? { action: "accept", content: { [name]: true } } : undefined;
}

function requiredFields({ fields, required = [] }: Ask): [string, PrimitiveField][] {
  return Object.entries(fields).filter(([name]) => required.includes(name));
}

async function prompt(ask: Ask, { input, output }: Terminal, signal: AbortSignal): Promise<Reply> {
  output.write(`${harmless(ask.message)}\n\n`);
  const readline = createInterface({ input, output, signal });
  const lines: AsyncIterator<string, undefined> = readline[Symbol.asyncIterator]();
  /** Nothing, after Ctrl+C or Ctrl+D. */
  async function read(label: string): Promise<string | undefined> {
    readline.setPrompt(harmless(label));
    readline.prompt();
    const { value } = await lines.next();
    if (value === undefined) output.write("\n");
    return value?.trim();
  }

  try {
    const agreement = agreementTo(ask);
    if (agreement) {
      const field = requiredFields(ask)[0]?.[1];
      const line = await read(`${field?.title ?? field?.description ?? "Go ahead?"} [y/N] `);
      return line === undefined ? { action: "cancel" } : /^y(es)?$/i.test(line) ? agreement : { action: "decline" };
    }
    const content: NonNullable<Reply["content"]> = {};
    for (const [name, field] of requiredFields(ask)) {
      const { choices, items } = shapeOf(field);
      const options = field.type === "boolean" ? ["yes", "no"] : (items?.choices ?? choices);
      const line = await read(
        `${field.title ?? field.description ?? name}${options.length > 0 ? ` (${options.join(", ")})` : ""}: `,
      );
      if (!line) return { action: line === undefined ? "cancel" : "decline" };
      content[name] = valueOf(line, field, name);
    }
    return { action: "accept", content };
  } finally {
    readline.close();
  }
}

function valueOf(line: string, field: PrimitiveField, name: string): string | number | boolean | string[] {
  if (field.type === "string") return line;
  if (field.type === "array") return line.split(",").map((item) => item.trim());
  if (field.type === "boolean") return readValue(line, shapeOf(field), name) === true;
  return Number(readValue(line, shapeOf(field), name));
}
