import { isDeepStrictEqual } from "node:util";
import type { Preview } from "@hubward/core";
import { isObject, type JsonObject } from "@hubward/core/internal";
import type { Exchange } from "@hubward/sandbox";
import { z } from "zod";
import type { Hub } from "../harness/hub.ts";
import { ALIASES, IMPLIED, UNREMARKABLE } from "./preview-meanings.ts";

/** A request that changed something. */
interface Sent {
  /** A method and a route, or a GraphQL mutation's field. */
  name: string;
  /** What the path has in the route's gaps. */
  params: string[];
  body: JsonObject;
  reply?: unknown;
}

/** A write as the sandbox saw it. `before` has its answers to the reads of the preview. */
interface Observed {
  preview: Preview;
  before: unknown[];
  writes: Sent[];
}

type Leaf = [key: string, value: string | number | boolean];

const Body = z.looseObject({ query: z.string().optional(), variables: z.looseObject({}).optional() });

export function toRequests(exchanges: Exchange[]): { reads: Exchange["request"][]; writes: Sent[] } {
  const reads: Exchange["request"][] = [];
  const writes: Sent[] = [];
  for (const { request, route = "", response } of exchanges) {
    const { query, variables = {}, ...body } = Body.parse(JSON.parse(request.body || "{}"));
    const reply = parse(String(response?.body));
    const mutation = /^mutation[^{]*\{(?:\w+:)?(\w+)/.exec(query ?? "")?.[1];
    if (mutation) writes.push({ name: mutation, params: [], body: variables, reply });
    else if (query || request.method === "GET" || route.endsWith("/generate-notes")) reads.push(request);
    else writes.push({ name: `${request.method} ${route}`, params: paramsIn(request.url, route), body, reply });
  }
  return { reads, writes };
}

/** A repository may also go by its id. */
function paramsIn({ pathname }: URL, route: string): string[] {
  const template = pathname.includes("/repositories/") ? route.replace("/repos/{owner}/{repo}", "") : route;
  const [, ...params] = new RegExp(`${template.replaceAll(/\{\w+\}/g, "(.+?)")}$`).exec(pathname) ?? [];
  return params.map(decodeURIComponent);
}

export function readAgain(reads: Exchange["request"][]): Promise<unknown[]> {
  return Promise.all(
    reads.map(async ({ method, url, headers: { authorization = "", accept = "" }, body }) => {
      const response = await fetch(url, { method, headers: { authorization, accept }, body: body || undefined });
      return parse(await response.text()) ?? response.status;
    }),
  );
}

/** Where a preview and the write that followed it disagree. */
export async function findDifferences(observed: Observed, hub: Hub): Promise<string[]> {
  const { preview, before, writes } = observed;
  const { change } = preview;
  if (isDeepStrictEqual(change.before ?? {}, change.after ?? {}) && changedLines(change.diff).length === 0)
    return ["the preview shows no change"];
  if (writes.some(({ name }) => /\/(contents|git\/trees)\b/.test(name))) return findDifferencesInCommit(observed, hub);

  const state = spell([before]);
  const oldTexts = [...leaves(change.before).flatMap(oldText), ...changedLines(change.diff, "-")];
  return [
    ...findUnshown(observed),
    ...findUnwritten(observed),
    ...oldTexts.filter((text) => !mentions(state, text)).map((text) => `"${text}" was not there before`),
  ];
}

/** A commit is judged by what git makes of it, since its requests only build objects. */
async function findDifferencesInCommit({ preview, writes }: Observed, hub: Hub): Promise<string[]> {
  const { repository, target, change } = preview;
  const { parents, commit, files } = z
    .object({
      parents: z.array(z.object({ sha: z.string() })),
      commit: z.object({ message: z.string() }),
      files: z.array(z.object({ filename: z.string(), status: z.string(), patch: z.string().optional() })),
    })
    .parse(await hub.github(`GET /repos/${repository}/commits/${String(target?.branch)}`));
  const sides = {
    parents: [parents.map(({ sha }) => sha), [target?.head]],
    message: [commit.message, change.after?.message],
    files: [files.map(({ filename, status }) => `${filename} (${status})`), change.after?.files],
    lines: [files.flatMap(({ patch }) => signedLines(patch)).toSorted(), signedLines(change.diff).toSorted()],
    "requests that publish": [writes.filter(({ name }) => !/git\/(blobs|trees|commits)$/.test(name)).length, 1],
  };
  return Object.entries(sides)
    .filter(([, [written, shown]]) => !isDeepStrictEqual(written, shown))
    .map(([name, values]) => `${name}: ${JSON.stringify(values)}`);
}

/** Values that were sent, and that the preview neither has nor names. */
function findUnshown({ preview, before, writes }: Observed): string[] {
  const { change, ...rest } = preview;
  const shown = spell([rest, keysIn(change), change.before, change.after, change.diff?.replaceAll(/^[-+ ]/gm, "")]);
  const isShown = (value: string | number, earlier: Sent[]): boolean =>
    String(value)
      .split("\n")
      .every((line) => mentions(shown, line)) ||
    namesOf(value, before).some((name) => mentions(shown, name)) ||
    earlier.some(({ reply }) => objectsIn(reply).some((made) => idsOf(made).includes(String(value))));

  return writes.flatMap(({ name, params, body }, index) =>
    [...params.map((param): Leaf => ["path", param]), ...leaves(body)]
      .filter(([key, value]) => {
        if (UNREMARKABLE.includes(`${key}=${value}`)) return false;
        if (isSwitch(value)) return String(change.after?.[ALIASES[key] ?? key]) !== String(value);
        return !isShown(value, writes.slice(0, index));
      })
      .map(([key, value]) => `${name} sent ${key}=${value}, which the preview does not show`),
  );
}

/** Promises of the preview that no request keeps, and requests that keep none. */
function findUnwritten({ preview: { change }, before, writes }: Observed): string[] {
  const stays = (leaf: Leaf): boolean => leaves(change.before).some((old) => isDeepStrictEqual(old, leaf));
  const added = changedLines(change.diff, "+").map((line): Leaf => ["line", line]);
  const promised = [...leaves(change.after).filter((leaf) => !stays(leaf)), ...added];
  const promises: Leaf[] = promised.length > 0 ? promised : [["removal", true]];
  const keeps = ({ name, params, body }: Sent, [key, value]: Leaf): boolean => {
    if (IMPLIED.some(([promise, request]) => promise.test(`${key}=${value}`) && request.test(name))) return true;
    const sent = leaves(body);
    if (isSwitch(value)) return sent.some(([own, given]) => (ALIASES[own] ?? own) === key && `${given}` === `${value}`);
    const values = [...sent.map(([, given]) => given), ...params];
    const text = spell([values, keysIn(body), values.flatMap((given) => namesOf(given, before))]);
    // A team is `owner/slug`, and the place of a review comment `path:first-last`.
    const parts = String(value).split(
      /^(?:on|request_reviews_from|withdraw_requests_from)$/.test(key) ? /[/:]|(?<=\d)-/ : "\n",
    );
    return parts.every((part) => mentions(text, part));
  };
  return [
    ...promises
      .filter((one) => !writes.some((write) => keeps(write, one)))
      .map((one) => `${one.join("=")} was not sent`),
    ...writes.filter((write) => !promises.some((one) => keeps(write, one))).map(({ name }) => `${name} was not shown`),
  ];
}

/** Only these quote GitHub. Other old values are the preview's own words, such as `unread`. */
function oldText([key, value]: Leaf): string[] {
  return /^(title|name|body|labels?|assignees|branch|value|conclusion|status)$/.test(key) ? [String(value)] : [];
}

/** What the sandbox calls the thing that has this id. */
function namesOf(id: unknown, state: unknown[]): string[] {
  const things = objectsIn(state).filter((thing) => idsOf(thing).includes(String(id)));
  // A project's item goes by its issue, and a review thread by its comments.
  const described = things.flatMap((thing) => [
    thing,
    ...objectsIn(thing.comments),
    ...objectsIn(thing.content).slice(0, 1),
  ]);
  return described
    .flatMap((thing) => leaves([thing.html_url, thing.url, thing.title, thing.name, thing.login, thing.body, thing.id]))
    .map(([, name]) => String(name))
    .flatMap((name) => [ALIASES[name] ?? name, name.replace(/.*\/(.+\/.+)\/(?:issues|pull)\/(\d+)$/, "$1#$2")])
    .filter((name) => name !== "" && name !== String(id));
}

function idsOf({ id, node_id, number }: JsonObject): string[] {
  return leaves([id, node_id, number]).map(([, value]) => String(value));
}

function isSwitch(value: Leaf[1]): value is boolean | "true" | "false" {
  return /^(true|false)$/.test(String(value));
}

function spell(values: unknown[]): string {
  return leaves(values)
    .map(([, value]) => plain(value))
    .join("\n");
}

/** Without what GitHub's own spelling adds to a value. */
function plain(value: Leaf[1]): string {
  return String(value)
    .toLowerCase()
    .replace(/^(refs\/)?heads\/|_layout$|t12:00:00z$/, "");
}

function mentions(text: string, value: Leaf[1]): boolean {
  const escaped = plain(value).replaceAll(/[^\w\s]/g, "\\$&");
  return new RegExp(`(?<![a-z\\d])${escaped}(?![a-z\\d])`).test(text);
}

function signedLines(diff = ""): string[] {
  return diff.split("\n").filter((line) => /^[-+](?!(--|\+\+) )/.test(line));
}

function changedLines(diff: string | undefined, sign = ""): string[] {
  return signedLines(diff).flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []));
}

function leaves(value: unknown, key = ""): Leaf[] {
  if (Array.isArray(value)) return value.flatMap((item) => leaves(item, key));
  if (isObject(value)) return Object.entries(value).flatMap(([name, member]) => leaves(member, name));
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? [[key, value]] : [];
}

function keysIn(value: unknown): string[] {
  return objectsIn(value).flatMap(Object.keys);
}

function objectsIn(value: unknown): JsonObject[] {
  if (Array.isArray(value)) return value.flatMap(objectsIn);
  return isObject(value) ? [value, ...objectsIn(Object.values(value))] : [];
}

function parse(text: string): unknown {
  return /^[[{]/.test(text) ? JSON.parse(text) : undefined;
}
