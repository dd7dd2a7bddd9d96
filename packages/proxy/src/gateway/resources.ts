import { Failure } from "@hubward/core/internal";
import type { CallToolResult, Host, Library } from "@hubward/mcp";
import { LRUCache } from "lru-cache";
import type { Member } from "./member.ts";
import { prefixOf } from "./names.ts";

export interface Located {
  member: Member;
  /** As that server knows it. */
  uri: string;
}

const QUALIFIED = /^gateway:\/\/([\w-]+)\/(.*)$/s;

/**
 * The resources of all servers. A URI stays as it is, so that links to it hold, unless several servers have it. None is
 * sent to a server on the chance that it might be its own, since a URI can tell much.
 */
export class Resources implements NonNullable<Library["resources"]> {
  readonly #members: Member[];
  /** Results may link to what no list has. */
  readonly #linked = new LRUCache<string, Member>({
    max: 1000,
    maxSize: 2 ** 18,
    sizeCalculation: (_, uri) => uri.length + 1,
  });

  constructor(members: Member[]) {
    this.#members = members;
  }

  list: NonNullable<Library["resources"]>["list"] = async (host) => {
    const lists = await this.#each((member) => member.list(member.resources, (one) => one.resources?.list(host)));
    return distinct(lists, ({ uri }) => uri).map(([resource, uri]) => ({ ...resource, uri }));
  };

  templates: NonNullable<Library["resources"]>["templates"] = async (host) => {
    const lists = await this.#each((member) => member.list(member.templates, (one) => one.resources?.templates(host)));
    return distinct(lists, ({ uriTemplate }) => uriTemplate).map(([one, uriTemplate]) => ({ ...one, uriTemplate }));
  };

  read: NonNullable<Library["resources"]>["read"] = async (request) => {
    const found = await this.locate(request.uri, request.host);
    const result =
      found && (await (await found.member.reach()).service.resources?.read({ ...request, uri: found.uri }));
    if (!result || found.uri === request.uri) return result;
    return { ...result, contents: result.contents.map((one) => ({ ...one, uri: qualified(found.member, one.uri) })) };
  };

  noteLinks(member: Member, { content }: CallToolResult): void {
    for (const block of content) {
      if (block.type === "resource_link") this.#linked.set(block.uri, member);
      if (block.type === "resource") this.#linked.set(block.resource.uri, member);
    }
  }

  /** Whose a URI or a template is. */
  async locate(uri: string, host?: Host): Promise<Located | undefined> {
    const [, prefix, own] = QUALIFIED.exec(uri) ?? [];
    const named = this.#members.find(({ name }) => prefixOf(name) === prefix);
    if (named && own !== undefined) return { member: named, uri: own };
    const linking = this.#linked.get(uri);
    if (linking) return { member: linking, uri };

    if (!this.#members.some((member) => claimOf(member, uri) === Infinity))
      await Promise.all([this.list(host), this.templates(host)]);
    const strongest = Math.max(1, ...this.#members.map((member) => claimOf(member, uri)));
    const owners = this.#members.filter((member) => claimOf(member, uri) === strongest);
    if (owners.length <= 1) return owners[0] && { member: owners[0], uri };
    throw new Failure("invalid_arguments", "Several servers have such a resource.", {
      hint: `Read ${owners.map((member) => qualified(member, uri.slice(0, 256))).join(" or ")}.`,
    });
  }

  #each<Item>(list: (member: Member) => Promise<Item[]>): Promise<[Member, Item[]][]> {
    return Promise.all(this.#members.map(async (member): Promise<[Member, Item[]]> => [member, await list(member)]));
  }
}

/** How surely `uri` is this server's: it is listed, it opens as a template does, or only its scheme is the same. */
function claimOf({ resources, templates, tools }: Member, uri: string): number {
  const listed = [...resources.items.map((one) => one.uri), ...templates.items.map((one) => one.uriTemplate)];
  const isView =
    uri.startsWith("ui://") && tools.items.some(({ _meta }) => JSON.stringify(_meta)?.includes(`"${uri}"`));
  if (isView || listed.includes(uri)) return Infinity;
  const openings = templates.items.map(({ uriTemplate }) => uriTemplate.replace(/\{.*/s, ""));
  const lengths = openings.filter((opening) => uri.startsWith(opening)).map(({ length }) => length + 1);
  return Math.max(0, ...lengths, Number(listed.some((one) => one.split(":")[0] === uri.split(":")[0])));
}

function distinct<Item>(lists: [Member, Item[]][], uriOf: (item: Item) => string): [Item, uri: string][] {
  const counts = new Map<string, number>();
  for (const [, items] of lists)
    for (const uri of new Set(items.map(uriOf))) counts.set(uri, (counts.get(uri) ?? 0) + 1);
  return lists.flatMap(([member, items]) =>
    items.map((item): [Item, string] => [
      item,
      counts.get(uriOf(item)) === 1 ? uriOf(item) : qualified(member, uriOf(item)),
    ]),
  );
}

function qualified({ name }: Member, uri: string): string {
  return `gateway://${prefixOf(name)}/${uri}`;
}
