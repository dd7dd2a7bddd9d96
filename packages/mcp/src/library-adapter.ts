import {
  ProtocolError,
  ProtocolErrorCode,
  ResourceNotFoundError,
  type Server,
  type ServerContext,
  specTypeSchemas,
} from "@modelcontextprotocol/server";
import { orInputRequired } from "./asking.ts";
import { explained } from "./library-errors.ts";
import { type CacheHint, type Library, type Sent } from "./library.ts";
import { isModern } from "./revisions.ts";

type Current = (context: ServerContext) => Library;
type SentWith = (context: ServerContext) => Sent;
type ListCapability = { listChanged?: boolean };

const SKILLS_EXTENSION = "io.modelcontextprotocol/skills";
const MAX_COMPLETIONS = 100;
const MAX_ECHO = 256;

/** Declares what `declared` offers. Requests go to the `current` library, which in a session may offer less. */
export function adaptLibrary(
  server: Server,
  declared: Library,
  current: Current,
  sent: SentWith,
  lists: ListCapability,
): void {
  if (declared.resources) serveResources(server, current, sent, lists);
  if (declared.prompts) servePrompts(server, current, sent, lists);
  if (declared.complete) serveCompletions(server, current, sent);
  if (declared.skills) serveSkills(server, current, declared.skills.readDirectory !== undefined);
}

function serveResources(server: Server, current: Current, sent: SentWith, capability: ListCapability): void {
  server.registerCapabilities({ resources: capability });
  server.setRequestHandler("resources/list", async (_request, context) => {
    const { resources, listCache } = current(context);
    return { resources: (await resources?.list(sent(context).host)) ?? [], ...cacheMembers(server, listCache) };
  });
  server.setRequestHandler("resources/templates/list", async (_request, context) => {
    const { resources, listCache } = current(context);
    return {
      resourceTemplates: (await resources?.templates(sent(context).host)) ?? [],
      ...cacheMembers(server, listCache),
    };
  });
  server.setRequestHandler("resources/read", ({ params: { uri } }, context) =>
    orInputRequired(async () => {
      const found = await explained(() => current(context).resources?.read({ uri, ...sent(context) }), uri);
      if (!found) throw new ResourceNotFoundError(uri, `Unknown resource: ${uri.slice(0, MAX_ECHO)}`);
      const { ttlMs, cacheScope, ...result } = found;
      return { ...result, ...cacheMembers(server, { ttlMs, cacheScope }) };
    }),
  );
}

function servePrompts(server: Server, current: Current, sent: SentWith, capability: ListCapability): void {
  server.registerCapabilities({ prompts: capability });
  server.setRequestHandler("prompts/list", async (_request, context) => {
    const { prompts, listCache } = current(context);
    return { prompts: (await prompts?.list(sent(context).host)) ?? [], ...cacheMembers(server, listCache) };
  });
  server.setRequestHandler("prompts/get", ({ params }, context) =>
    orInputRequired(async () => {
      const request = { name: params.name, arguments: params.arguments ?? {}, ...sent(context) };
      return (await explained(() => current(context).prompts?.get(request))) ?? unknown("prompt", params.name);
    }),
  );
}

function serveCompletions(server: Server, current: Current, sent: SentWith): void {
  server.registerCapabilities({ completions: {} });
  server.setRequestHandler("completion/complete", async ({ params }, context) => {
    const { ref, argument } = params;
    const request = { ref, argument, known: params.context?.arguments ?? {}, ...sent(context) };
    const { values, ...rest } =
      (await explained(() => current(context).complete?.(request))) ??
      (ref.type === "ref/prompt" ? unknown("prompt", ref.name) : unknown("resource template", ref.uri));
    const cut = values.length > MAX_COMPLETIONS;
    return { completion: { ...rest, values: values.slice(0, MAX_COMPLETIONS), ...(cut && { hasMore: true }) } };
  });
}

/** The SDK's own extension would take over every resource method, and load a YAML parser at each start. */
function serveSkills(server: Server, current: Current, directoryRead: boolean): void {
  const byUri = { params: specTypeSchemas.ReadResourceRequestParams };
  server.registerCapabilities({ extensions: { [SKILLS_EXTENSION]: directoryRead ? { directoryRead } : {} } });
  server.setRequestHandler("skills/list", { params: specTypeSchemas.PaginatedRequestParams }, async (_, context) => {
    const { skills, listCache } = current(context);
    return { skills: (await skills?.list()) ?? [], ...cacheMembers(server, listCache) };
  });
  server.setRequestHandler("skills/get", byUri, async ({ uri }, context) => {
    const { skills, listCache } = current(context);
    const skill = (await explained(() => skills?.get(uri))) ?? unknown("skill", uri);
    return { skill, ...cacheMembers(server, listCache) };
  });
  if (!directoryRead) return;
  server.setRequestHandler("resources/directory/read", byUri, async ({ uri }, context) => {
    const { skills, listCache } = current(context);
    const resources = (await explained(() => skills?.readDirectory?.(uri))) ?? unknown("directory", uri);
    return { resources, ...cacheMembers(server, listCache) };
  });
}

/** The modern era requires these members, and the legacy one does not know them. */
function cacheMembers(server: Server, { ttlMs = 0, cacheScope = "private" }: CacheHint = {}): CacheHint {
  return isModern(server) ? { ttlMs, cacheScope } : {};
}

function unknown(kind: string, name: string): never {
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown ${kind}: ${name.slice(0, MAX_ECHO)}`);
}
