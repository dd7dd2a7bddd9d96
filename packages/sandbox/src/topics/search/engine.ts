import { pageOf } from "../../rest/paging.ts";
import { type JsonReply, ok, wants } from "../../rest/reply.ts";
import type { Call, Schema } from "../../rest/route.ts";
import { canRead } from "../../world/access.ts";
import { findAccount } from "../../world/accounts.ts";
import { entryOf, sameName, sortedBy } from "../../world/lists.ts";
import { unprocessable } from "../../world/refusal.ts";
import { findRepository, fullName, repositoriesOf, type Repository } from "../../world/repositories.ts";
import type { Context } from "../../world/world.ts";
import { fragmentsOf, patternFor } from "./matching.ts";
import { parseQuery, positiveTerms, refuseQuery, satisfies, SCOPES, type Term } from "./query.ts";

const MAX_RESULTS = 1000;

export type Qualifiers<Item> = Record<string, (item: Item, term: Term, context: Context) => boolean>;

/** One kind of thing that can be searched for. */
export interface Index<Item, Json> {
  /** Its `object_type` in text matches. */
  type: string;
  /** The candidates, best first. It may refuse the query's terms. */
  items: (context: Context, terms: Term[]) => Item[];
  /** Its texts, by the name that `in:` has for them. */
  texts: Record<string, (item: Item) => string | null>;
  /** The texts searched when there is no `in:`. By default all. */
  usualTexts?: string[];
  /** Matches inside words too. */
  isCode?: boolean;
  /** A name that ends in a dot stands for all that start with it. */
  qualifiers: Qualifiers<Item>;
  orders: Record<string, (item: Item, context: Context) => number | Date>;
  render: (item: Item, context: Context) => Json;
}

interface Results<Json> {
  total_count: number;
  incomplete_results: boolean;
  items: (Json & { score: number; text_matches?: Schema<"search-result-text-matches"> })[];
}

interface Hits<Item> {
  total: number;
  /** In order, as far as GitHub lets one page. */
  reachable: Item[];
  textsOf: (item: Item) => [name: string, text: string][];
  patterns: RegExp[];
}

export function findHits<Item>(
  context: Context,
  index: Index<Item, unknown>,
  asked: { q?: string; sort?: string; order?: string; advanced: boolean },
): Hits<Item> {
  const qualifierFor = (name: string): Qualifiers<Item>[string] | undefined =>
    entryOf(index.qualifiers, name.replace(/\..+/, "."));
  const isQualifier = (name: string): boolean => name === "in" || name === "sort" || qualifierFor(name) !== undefined;
  const query = parseQuery(asked.q ?? "", { advanced: asked.advanced, isQualifier });
  const terms = positiveTerms(query);
  checkScopes(context, terms);

  const chosen = valuesOf(terms, "in");
  const names = chosen.length > 0 ? chosen : (index.usualTexts ?? Object.keys(index.texts));
  const textsOf = (item: Item): [string, string][] =>
    names.map((name) => [name, entryOf(index.texts, name)?.(item) ?? ""]);
  const patternOf = ({ value }: Term): RegExp => patternFor(value, { inProse: !index.isCode });
  const matches = (item: Item, term: Term): boolean =>
    term.qualifier === undefined
      ? textsOf(item).some(([, text]) => patternOf(term).test(text))
      : (qualifierFor(term.qualifier)?.(item, term, context) ?? true);
  const hits = index.items(context, terms).filter((item) => satisfies(query, (term) => matches(item, term)));

  const [, inlineSort, inlineOrder] = /^(.+?)(?:-(asc|desc))?$/.exec(valuesOf(terms, "sort")[0] ?? "") ?? [];
  const order = entryOf(index.orders, asked.sort ?? inlineSort);
  const sorted = order ? sortedBy(hits, (item) => order(item, context), asked.order ?? inlineOrder ?? "desc") : hits;
  const patterns = terms.filter(({ qualifier }) => qualifier === undefined).map(patternOf);
  return { total: hits.length, reachable: sorted.slice(0, MAX_RESULTS), textsOf, patterns };
}

export function runSearch<Item, Json extends { url: string }>(
  call: Call<never, "q" | "sort" | "order">,
  index: Index<Item, Json>,
  { advanced = false } = {},
): JsonReply<Results<Json>> {
  const { total, reachable, textsOf, patterns } = findHits(call, index, { ...call.query, advanced });
  const page = pageOf(call, reachable);
  if ((page.number - 1) * page.size >= MAX_RESULTS)
    throw unprocessable(`Only the first ${MAX_RESULTS} search results are available`);

  const items = page.items.map((item) => {
    const json = index.render(item, call);
    if (!wants(call, "text-match")) return { ...json, score: 1 };
    const text_matches = textsOf(item).flatMap(([name, text]) =>
      fragmentsOf(text, patterns).map((fragment) => ({
        object_url: json.url,
        object_type: index.type,
        property: name === "file" ? "content" : name,
        ...fragment,
      })),
    );
    return { ...json, score: 1, text_matches };
  });
  return ok({ total_count: total, incomplete_results: false, items }, page.headers);
}

export function valuesOf(terms: Term[], qualifier: string): string[] {
  return terms
    .filter((term) => term.qualifier === qualifier)
    .flatMap(({ values }) => values.map((value) => value.toLowerCase()));
}

export function readableRepositories({ world, viewer }: Context): Repository[] {
  return repositoriesOf(world).filter((repository) => canRead(viewer, repository));
}

/** `repo:`, `org:` and `user:` for things that are in a repository. */
export function scopeQualifiers<Item>(repositoryOf: (item: Item) => Repository): Qualifiers<Item> {
  const owned: Qualifiers<Item>[string] = (item, { value }, context) =>
    isLogin(repositoryOf(item).owner, value, context);
  return { repo: (item, { value }) => sameName(fullName(repositoryOf(item)), value), org: owned, user: owned };
}

export function isLogin(account: { login: string } | null | undefined, login: string, { viewer }: Context): boolean {
  return sameName(account?.login, login === "@me" ? viewer?.login : login.replace(/^app\/(.+)/, "$1[bot]"));
}

/** Hidden places among several are dropped silently, but a query that names only such places is refused. */
function checkScopes({ world, viewer }: Context, terms: Term[]): void {
  const scopes = terms.filter(({ qualifier }) => SCOPES.includes(qualifier ?? ""));
  const isSearchable = ({ qualifier, value }: Term): boolean => {
    if (qualifier !== "repo") return value === "@me" || findAccount(world, value) !== undefined;
    const repository = findRepository(world, value);
    return repository !== undefined && canRead(viewer, repository);
  };
  if (scopes.length === 0 || scopes.some(isSearchable)) return;
  throw refuseQuery(
    "The listed users and repositories cannot be searched either because the resources do not exist or you do not have permission to view them.",
  );
}
