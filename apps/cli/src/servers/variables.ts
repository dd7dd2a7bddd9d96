import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import type { JsonObject } from "@hubward/core/internal";

/** `${…}` with a name that a host would fill in. Other forms, such as `${1}` and `${a%b}`, are a shell's. */
const REFERENCE = /\$\{(?:(\w+):(?!-))?([A-Za-z_/][\w./ -]*)(?::-([^}]*))?\}/g;
/** Hosts keep a project's configuration in a folder of their own within it. */
const HOSTS_FOLDER = /^\.(?:vscode|cursor|gemini|roo|claude|amazonq)$/;

export function workspaceOf(file: string): string {
  const folder = dirname(resolve(file));
  return HOSTS_FOLDER.test(basename(folder)) ? dirname(folder) : folder;
}

/** Fills in one entry's variables, as the hosts do. */
export class Variables {
  /** Why the entry cannot be used. */
  readonly problems = new Set<string>();
  /** What has been filled in, by the name of its variable. */
  readonly used: Record<string, string> = {};
  /** The variables that are set and were used, or that have no default. */
  readonly needed = new Set<string>();
  /** The inputs that a host would not have shown as they were typed. */
  readonly passwords: string[] = [];
  readonly #predefined: Map<string, string>;
  /** Gemini CLI and Copilot CLI also take `$NAME`, which elsewhere may be meant as it stands. */
  readonly #takesBare: boolean;
  readonly #inputs: JsonObject[];
  readonly #env: NodeJS.ProcessEnv;

  constructor(file: string, inputs: JsonObject[], env: NodeJS.ProcessEnv) {
    const workspace = workspaceOf(file);
    this.#takesBare = /^\.(?:gemini|copilot)$/.test(basename(dirname(resolve(file))));
    this.#inputs = inputs;
    this.#env = env;
    this.#predefined = new Map([
      ["workspaceFolder", workspace],
      ["workspaceFolderBasename", basename(workspace)],
      ["userHome", homedir()],
      ["pathSeparator", sep],
      ["/", sep],
    ]);
  }

  /** What only the server's `own` environment has is left to the server, as mcp-remote expects of its headers. */
  fill(text: string, own: Record<string, string> = {}): string {
    return (this.#takesBare ? braced(text) : text).replaceAll(
      REFERENCE,
      (whole, kind: string | undefined, name: string, fallback?: string) => {
        if (kind === "input") return this.#input(name);
        const predefined = kind === undefined ? this.#predefined.get(name) : undefined;
        if (predefined !== undefined) return predefined;
        if (whole === `\${${name}}` && Object.hasOwn(own, name) && this.#env[name] === undefined) return whole;
        if (kind === undefined || kind === "env") return this.#variable(name, fallback);
        this.problems.add(`Only its host can fill in ${whole}. Use a variable, as in \${NAME}.`);
        return "";
      },
    );
  }

  /** As all of a variable's value or a header's token, `$NAME` can mean nothing else. */
  fillValue(text: string): string {
    return this.fill(/^(?:Bearer )?\$[A-Z_][A-Z\d_]*$/.test(text) ? braced(text) : text);
  }

  #variable(name: string, fallback?: string): string {
    const value = this.#env[name];
    if (value || fallback === undefined) this.needed.add(name);
    if (value) return (this.used[name] = value);
    if ((fallback ?? value) === undefined) this.problems.add(`The variable ${name} is not set.`);
    return fallback ?? "";
  }

  /** There is nobody to ask, so a variable stands in for the answer. */
  #input(id: string): string {
    const name = `HUBWARD_INPUT_${id.replaceAll(/\W/g, "_").toUpperCase()}`;
    const input = this.#inputs.find((one) => one.id === id);
    const value = this.#env[name] ?? (typeof input?.default === "string" ? input.default : undefined);
    if (value === this.#env[name]) this.needed.add(name);
    if (value === undefined) this.problems.add(`Set the variable ${name} to the value of \${input:${id}}.`);
    else if (input?.password === true) this.passwords.push(value);
    return (this.used[name] = value ?? "");
  }
}

function braced(text: string): string {
  return text.replaceAll(/\$([A-Za-z_]\w*)/g, "$${$1}");
}
