import { unquote } from "@hubward/core/internal";
import { type Command, Option } from "commander";
import { isSwitch, type Kind } from "./kinds.ts";
import { findMisnamed } from "./misnamed.ts";

export interface OptionSpec<T = unknown> {
  kind: Kind<T>;
  help: string;
  /** Read when the flag is absent. An empty one counts as unset. */
  variable?: string;
  /** Options whose flags make no sense beside this one's. */
  conflicts?: string[];
  /** Its value is never repeated in a message. */
  secret?: boolean;
}

/** Options by name: `readOnly` is the flag `--read-only`. */
export type Table = Record<string, OptionSpec>;

export type Values<T extends Table> = { [Name in keyof T]?: T[Name] extends OptionSpec<infer Value> ? Value : never };

/** `pullNumber`, `pull_number` and `commitID` as `pull-number` and `commit-id`. */
export function kebab(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1-$2")
    .replaceAll("_", "-")
    .toLowerCase();
}

export function addOptions(command: Command, heading: string, table: Table): void {
  for (const [name, { kind, help, variable, conflicts = [] }] of Object.entries(table)) {
    // Every flag reaches commander as `--name=value` (see words.ts), and what the value means is the kind's business.
    const option = new Option(`--${kebab(name)} <value>`, variable ? `${help} [$${variable}]` : help);
    option.negate = false;
    option.flags = `--${kebab(name)}${kind.usage}`;
    option.argParser((word, earlier: string[] | undefined) => [...(earlier ?? []), word]);
    command.addOption(option.conflicts(conflicts).helpGroup(heading));
  }
}

/** The options that were given, by flag or else by variable. */
export function readOptions<T extends Table>(table: T, command: Command, env = process.env): Values<T> {
  const flags = command.opts<Record<string, string[] | undefined>>();
  const entries = Object.entries(table).flatMap(([name, { kind, variable, secret }]) => {
    const misnamed = variable && !flags[name] && findMisnamed(name, variable, env);
    if (misnamed)
      throw new Error(
        `Hubward does not read ${JSON.stringify(misnamed)}. Did you mean ${variable}? Rename it, or unset it.`,
      );
    const inherited = variable && unquote(env[variable] ?? "");
    const words = flags[name] ?? (inherited ? [inherited] : undefined);
    if (words === undefined) return [];
    const { data, error } = kind.schema.safeParse(words);
    if (!error) return [[name, data]];
    const given = secret || words.at(-1) === "" ? "" : `, not ${JSON.stringify(words.at(-1))}`;
    throw new Error(`${flags[name] ? `--${kebab(name)}` : variable} must be ${error.issues[0]?.message}${given}.`);
  });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each value has just passed its own schema
  return Object.fromEntries(entries) as Values<T>;
}

export function givenFlags(table: Table, command: Command): string[] {
  const flags = command.opts<Record<string, string[] | undefined>>();
  return Object.entries(table).flatMap(([name, { kind, secret }]) =>
    (flags[name] ?? []).flatMap((word) => {
      const flag = `--${kebab(name)}`;
      return isSwitch(kind) ? (word === "true" ? flag : `${flag}=${word}`) : [flag, secret ? "…" : word];
    }),
  );
}
