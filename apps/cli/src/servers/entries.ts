import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Fault, FormatError, type PlacedFault } from "@hubward/core/formats";
import { isObject, mapValues, messageOf } from "@hubward/core/internal";
import { parse as parseEnv } from "dotenv";
import * as z from "zod";
import { readServersFile, readText, type ServersFile, type WrittenEntry } from "./file.ts";
import { secretsIn } from "./secrets.ts";
import { Variables, workspaceOf } from "./variables.ts";

export interface Launch {
  command: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
}

export interface Remote {
  url: string;
  headers: Record<string, string>;
}

/** A server of the file, with its variables filled in. */
export interface Entry {
  name: string;
  /** How it is reached, or why it cannot be. */
  target: Launch | Remote | FormatError;
  /** The entry's own word on whether it is GitHub's, or the GitHub that it works on. */
  github?: boolean | string;
  /** Whether the host was told to offer a tool. */
  offers: (tool: string) => boolean;
  secrets: string[];
  /** The variables that it takes from the environment, set or not. */
  variables: string[];
}

const text = z.optional(z.string("must be text"));
const flag = z.optional(z.boolean("must be true or false"));
const scalar = z.union([z.string(), z.number(), z.boolean()], "must be text");
const names = z.optional(z.array(z.string("must be text"), "must be a list"));
const values = z.optional(z.record(z.string(), z.nullable(scalar), "must be an object"));

/** The members that hosts agree on, with Windsurf's and Gemini CLI's names for some. The rest is a host's own. */
const ENTRY = z.object(
  {
    type: text,
    command: text,
    args: z.optional(z.array(scalar, "must be a list")),
    cwd: text,
    env: values,
    envFile: text,
    url: text,
    serverUrl: text,
    httpUrl: text,
    headers: values,
    disabled: flag,
    enabled: flag,
    github: z.optional(z.union([z.boolean(), z.string().trim().min(1)], "must be true, false or a host")),
    sandboxEnabled: flag,
    tools: names,
    includeTools: names,
    excludeTools: names,
    disabledTools: names,
  },
  "must be an object",
);

type Written = z.infer<typeof ENTRY>;

/** Throws a `FormatError` for a file that cannot be read. A fault in one entry is that entry's alone. */
export async function loadEntries(file: string, env = process.env): Promise<{ entries: Entry[]; disabled: string[] }> {
  const { entries, inputs } = await readServersFile(file);
  const isOff = ({ value }: WrittenEntry): boolean =>
    isObject(value) && (value.disabled === true || value.enabled === false);
  return {
    entries: await Promise.all(
      entries.filter((entry) => !isOff(entry)).map((entry) => loadEntry(entry, file, inputs, env)),
    ),
    disabled: entries.filter(isOff).map(({ name }) => name),
  };
}

async function loadEntry(
  { name, value, place }: WrittenEntry,
  file: string,
  inputs: ServersFile["inputs"],
  env: NodeJS.ProcessEnv,
): Promise<Entry> {
  const variables = new Variables(file, inputs, env);
  const broken = (faults: PlacedFault[]): Entry => ({
    name,
    target: new FormatError(file, faults),
    offers: () => false,
    secrets: [],
    variables: [...variables.needed],
  });
  const saying = (cause: string): PlacedFault => ({ ...place({ path: [], problem: "" }), cause });
  const { data, error } = ENTRY.safeParse(value);
  if (!data) return broken(error.issues.map(({ path, message }) => place(toFault(path, message))));

  const target = await loadTarget(data, workspaceOf(file), variables).catch(messageOf);
  if (variables.problems.size > 0) return broken([...variables.problems].map(saying));
  if (typeof target === "string") return broken([saying(target)]);
  return {
    name,
    target,
    github: data.github,
    offers: offersOf(data),
    secrets: secretsIn(target, variables),
    variables: [...variables.needed],
  };
}

async function loadTarget(written: Written, workspace: string, variables: Variables): Promise<Launch | Remote> {
  const { type, args = [], cwd = ".", envFile, httpUrl, serverUrl, url = serverUrl } = written;
  const [command, ...opening] = type === "builtin" ? ["hubward", "stdio"] : [written.command];
  const address = httpUrl ?? url;
  if (address !== undefined && (!command || (type !== undefined && /http|sse/i.test(type)))) {
    const filled = variables.fill(address).trim();
    const headers = filledIn(written.headers, (header) => variables.fillValue(header).trim());
    if (!/^https?:$/.test(URL.parse(filled)?.protocol ?? ""))
      throw new Error("Its `url` must begin with http:// or https://.");
    return { url: filled, headers };
  }
  if (!command) throw new Error('It needs a `command`, a `url` or `"type": "builtin"`.');
  if (written.sandboxEnabled) throw new Error("It asks for VS Code's sandbox, which the gateway cannot give it.");
  const own = filledIn(written.env, (one) => variables.fillValue(one));
  const saved = envFile === undefined ? {} : parseEnv(await readText(resolve(workspace, variables.fill(envFile))));
  const [env, folder] = [{ ...saved, ...own }, resolve(workspace, variables.fill(cwd))];
  // Starting it there would fail as if its command were missing.
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  return {
    command: variables.fill(command),
    args: [...opening, ...args].map((word) => variables.fill(String(word), env)),
    cwd: folder,
    env,
  };
}

/** VS Code takes `null` for a variable that is not to be set. */
function filledIn(given: Written["env"] = {}, fill: (value: string) => string): Record<string, string> {
  return mapValues(Object.fromEntries(Object.entries(given).filter(([, one]) => one !== null)), (one) =>
    fill(String(one)),
  );
}

function offersOf({ tools, includeTools = tools, excludeTools = [], disabledTools = [] }: Written): Entry["offers"] {
  const isIncluded = (tool: string): boolean =>
    !includeTools || includeTools.includes("*") || includeTools.includes(tool);
  return (tool) => isIncluded(tool) && !excludeTools.includes(tool) && !disabledTools.includes(tool);
}

function toFault(path: PropertyKey[], problem: string): Fault {
  return { path: path.filter((key) => typeof key !== "symbol"), problem };
}
