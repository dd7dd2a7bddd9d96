import { namesIn, unquote } from "@hubward/core/internal";
import parseDuration from "parse-duration";
import * as z from "zod";

/** How an option's words become a value. */
export interface Kind<T = unknown> {
  /** What follows the flag in the help. `[=…]` marks a switch, which never takes the next word. */
  usage: string;
  /** Given one word for each time the flag was used. Its errors complete "--flag must be …". */
  schema: z.ZodType<T, string[]>;
  /** Set if the value may be a path, which a host's entry makes absolute. */
  path?: "input" | "output" | "input or toggle" | "store";
}

/** The spellings that the official server accepts, and a few more. */
const SPELLINGS = { truthy: ["true", "t", "1", "yes", "y", "on"], falsy: ["false", "f", "0", "no", "n", "off"] };

const truth = z.stringbool({ ...SPELLINGS, error: "true or false" });

function single<T>(usage: string, schema: z.ZodType<T, string>): Kind<T> {
  const last = z.transform((words: string[]) => words.at(-1)?.trim() ?? "");
  return { usage, schema: z.pipe(last, schema) };
}

/** One of a few words, so quotation marks can be no part of it. */
function keyword<T>(usage: string, schema: z.ZodType<T, string>): Kind<T> {
  return single(usage, z.pipe(z.transform(unquote), schema));
}

export const toggle: Kind<boolean> = keyword("", truth);

export const onOrOff: Kind<boolean> = keyword(" <on|off>", z.stringbool({ ...SPELLINGS, error: "on or off" }));

export const list: Kind<string[]> = {
  usage: " <LIST>",
  schema: z.transform((words: string[]) => namesIn(words)),
};

/** Only a comma parts them, since a group's name may hold spaces. One from LDAP holds commas too, and is taken whole. */
export const groupNames: Kind<string[]> = {
  ...list,
  schema: z.transform((words: string[]) =>
    words.flatMap((word) => (word.includes("=") ? word : word.split(","))).flatMap((name) => unquote(name) || []),
  ),
};

/** Only the name in a request's header is compared, and in lower case, so only that is kept of an address. */
const hostName = z
  .string()
  .transform((typed) => URL.parse(typed.includes("://") ? typed : `http://${typed}`)?.hostname ?? "")
  .pipe(z.string().regex(/^(?!\.)[\w.:[\]-]+$/, "whole names such as mcp.example.com, without wildcards"));

export const hostNames: Kind<string[]> = { ...list, schema: z.pipe(list.schema, z.array(hostName)) };

export const variableNames: Kind<string[]> = {
  ...list,
  schema: z.pipe(list.schema, z.array(z.string().regex(/^[a-z_]\w*$/i, "names of variables, without their values"))),
};

/** In capitals, which a secret that is given in its place is not. */
export const variableName: Kind<string> = single(
  " <VARIABLE>",
  z.string().regex(/^[A-Z_][A-Z\d_]*$/, "the name of a variable in capitals, without its value"),
);

export function text(name: string): Kind<string> {
  return single(` <${name}>`, z.string().min(1, "given a value"));
}

export function choice<const Choices extends string[]>(name: string, choices: Choices): Kind<Choices[number]> {
  const schema = z
    .string()
    .toLowerCase()
    .pipe(z.enum(choices, `one of ${choices.join(", ")}`));
  return keyword(` <${name}>`, schema);
}

export function wholeNumber(min: number, max?: number): Kind<number> {
  const error = `a whole number ${max === undefined ? `of at least ${min}` : `from ${min} to ${max}`}`;
  const inRange = (value: number): boolean => value >= min && value <= (max ?? Number.MAX_SAFE_INTEGER);
  return single(" <N>", z.string().regex(/^\d+$/, error).transform(Number).refine(inRange, error));
}

/** In milliseconds, from Go's spelling. The library alone would also take a bare number, and guess its unit. */
export const duration: Kind<number> = single(
  " <DURATION>",
  z
    .string()
    .regex(/^(?:0|(?:\d+(?:\.\d+)?(?:[nuµm]?s|m|h))+)$/, "a duration such as 30s, 5m or 1h30m")
    .transform((text) => Math.ceil(parseDuration(text) ?? 0)),
);

/** In milliseconds. Months and years are left out, as their length varies. */
export const days: Kind<number> = single(
  " <DURATION>",
  z
    .string()
    .regex(/^(?:0|(?:\d{1,5}[smhdw])+)$/, "a duration such as 12h, 90d or 2w")
    .transform((text) => parseDuration(text) ?? 0),
);

/** On or off, or on with a file. */
export function toggleOrFile(name: string): Kind<boolean | string> {
  return {
    ...single(`[=${name}]`, z.union([truth, z.string().min(1)], "true, false or a file")),
    path: "input or toggle",
  };
}

export const inputFile: Kind<string> = { ...text("FILE"), path: "input" };

export const outputFile: Kind<string> = { ...text("FILE"), path: "output" };

export const storeLocation: Kind<string> = { ...text("FILE|URL"), path: "store" };

export const httpUrl: Kind<string> = single(" <URL>", z.url({ protocol: /^https?$/, error: "an http or https URL" }));

export const address: Kind<{ host: string; port: number }> = single(
  " <HOST:PORT>",
  z
    .string()
    .regex(/^(?:[\w.-]+|\[[\da-f:.]+\]):\d{1,5}$/i, "of the form HOST:PORT, such as 127.0.0.1:8083")
    .transform((text) => ({
      host: text.replace(/:\d+$/, "").replaceAll(/[[\]]/g, ""),
      port: Number(text.split(":").at(-1)),
    }))
    .refine(({ port }) => port <= 65_535, "an address whose port is at most 65535"),
);

const header = z
  .string()
  .regex(/^[\w-]+:[\t -~]*$/, 'of the form "Name: value"')
  .transform((line): [string, string] => [line.slice(0, line.indexOf(":")), line.slice(line.indexOf(":") + 1).trim()]);

export const headers: Kind<Record<string, string>> = {
  usage: " <HEADER>",
  schema: z.array(header).transform((entries) => Object.fromEntries(entries)),
};

export function isSwitch({ usage }: Kind): boolean {
  return !usage.startsWith(" ");
}

/** What a word for true or false means, if it is one. */
export function truthOf(word: string): boolean | undefined {
  return truth.safeParse(word).data;
}
