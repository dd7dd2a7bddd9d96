// What the keywords `x-spellings` and `x-slips` mean.
import { extend, type JsonSchema } from "./json-schema.ts";
import { definition } from "./tool.ts";

export interface Respelt {
  text: string;
  /** What the spelling said of other arguments, as `acme/app` does of `owner`. */
  states: Record<string, string>;
  /** The host of a link. */
  host?: string;
}

/** The argument beside this one that takes the `owner` or `repo` in a spelling, if there is one. */
export type Sibling = (part: string) => string | undefined;

/**
 * The clean form of `text`. A proxy judges this form and the server reads it again, so a text that a second reading
 * would change further is left as it is.
 */
export function respell(schema: JsonSchema, text: string, sibling: Sibling): Respelt {
  const once = strip(schema, text, sibling);
  const isLost = once.text === "" && text.trim() !== "";
  const isSettled = once.text === text || strip(schema, once.text, sibling).text === once.text;
  return isSettled && !isLost ? once : { text, states: {} };
}

function strip(schema: JsonSchema, text: string, sibling: Sibling): Respelt {
  const respelt: Respelt = { text, states: {} };
  for (const source of Object.values(schema["x-spellings"] ?? {})) {
    const pattern = compile(source);
    // Most values are clean, and `matchAll` copies its pattern.
    const [match] = respelt.text.search(pattern) < 0 ? [] : respelt.text.matchAll(pattern);
    if (!match) continue;
    const { host, ...parts } = match.groups ?? {};
    const stated = Object.entries(parts).map(([part, value]) => [sibling(part), value]);
    if (stated.some(([name]) => name === undefined)) continue;
    respelt.text = respelt.text.replaceAll(pattern, "");
    respelt.host ??= host;
    Object.assign(respelt.states, Object.fromEntries(stated));
  }
  return respelt;
}

/** What is wrong with `text`, if it is a known slip. */
export function slipIn(schema: JsonSchema, text: string): string | undefined {
  return Object.entries(schema["x-slips"] ?? {}).find(([source]) => text.search(compile(source)) >= 0)?.[1];
}

/** Only the schemas hold patterns, so these are few. */
const compiled = new Map<string, RegExp>();

function compile(source: string): RegExp {
  const pattern = compiled.get(source) ?? new RegExp(source, "gu");
  compiled.set(source, pattern);
  return pattern;
}

/** Whether a link to `linked` leads to `host`. A GitHub on this machine, such as the sandbox, stands in for github.com. */
export function isSameHost(linked: string, host: string): boolean {
  const [theirs, ours] = [linked, host].map((name) => name.toLowerCase().replaceAll(/^www\.|:\d+$/g, ""));
  return theirs === ours || (theirs === "github.com" && ["localhost", "127.0.0.1", "[::1]"].includes(ours ?? ""));
}

/** The input of an embedder's tool, whose `owner` and `repo` are spelt as those of the built-in tools. */
export function withRepositorySpellings(input: JsonSchema): JsonSchema {
  const { owner, repo } = input.properties ?? {};
  if (!owner || !repo) return input;
  const spelt = (own: JsonSchema, name: string): JsonSchema => ({
    ...own,
    "x-spellings": definition(name)["x-spellings"],
  });
  return extend(input, { properties: { owner: spelt(owner, "Owner"), repo: spelt(repo, "Repo") } });
}
