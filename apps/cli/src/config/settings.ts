import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { mapValues, unquote } from "@hubward/core/internal";
import { storeKind } from "@hubward/store/internal";
import * as z from "zod";
import { isSwitch, truthOf } from "../options/kinds.ts";
import { kebab, type OptionSpec, type Table } from "../options/table.ts";
import { variableNamed } from "../options/variables.ts";
import type { Invocation } from "../subcommands.ts";
import type { Launch } from "./entry.ts";

/** Options as they were typed: one word for each time the flag was used. */
export type Typed = Record<string, string[] | undefined>;

export type Settings = Pick<Launch, "args" | "env" | "secrets">;

const AS_TYPED = { usage: "", schema: z.array(z.string()) };

export function flagsAsTyped(options: Invocation["options"], table: Table): Typed {
  return options(mapValues(table, ({ help }) => ({ help, kind: AS_TYPED })));
}

/**
 * What makes a server behave under a host as it would here. A host starts it in a folder of its own choosing, and many
 * hand on few variables.
 */
export function carry(table: Table, flags: Typed, env: NodeJS.ProcessEnv): Settings {
  const settings: Settings = { args: [], env: {}, secrets: [] };
  const setVariable = (name: string, value: string | undefined): void => {
    if (value === undefined) settings.secrets.push(name);
    else settings.env[name] = value;
  };

  for (const [name, spec] of Object.entries(table)) {
    const { kind, variable } = spec;
    const inherited = variable && unquote(env[variable] ?? "");
    const words = (flags[name] ?? (inherited ? [inherited] : [])).map((word) => portable(name, spec, word.trim()));
    if (variable && words.includes(undefined)) setVariable(variable, undefined);
    else if (flags[name]) {
      const flag = `--${kebab(name)}`;
      settings.args.push(...words.map((word) => (isSwitch(kind) && word === "true" ? flag : `${flag}=${word}`)));
    } else if (variable && inherited) setVariable(variable, words[0]);
  }

  for (const [name, given = ""] of Object.entries(env)) {
    const [holds, value] = [variableNamed(name)?.holds, given.trim()];
    if (holds === undefined || value === "") continue;
    if (holds === "path") setVariable(name, resolve(value));
    else setVariable(name, holds === "secret" || (/proxy$/i.test(name) && value.includes("@")) ? undefined : value);
  }
  return settings;
}

/** An option's value as an entry may hold it; nothing, for a secret. */
function portable(name: string, { kind, secret }: OptionSpec, word: string): string | undefined {
  const existing = (): string => {
    if (existsSync(word)) return resolve(word);
    // People paste a key in place of its path.
    throw new Error(`The file that --${kebab(name)} names does not exist${secret ? "" : `: ${resolve(word)}`}.`);
  };
  switch (kind.path) {
    case "input":
      return existing();
    case "input or toggle":
      return truthOf(word) === undefined ? existing() : word;
    case "output":
      return resolve(word);
    case "store":
      if (storeKind(word) === "file") return resolve(word);
      return storeKind(word) === "memory" ? word : undefined;
    default:
      return secret ? undefined : word;
  }
}
