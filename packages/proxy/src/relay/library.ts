import { Failure, META, type NamedCall } from "@hubward/core/internal";
import type { Host, Library, Prompts, ResourceResult, Sent } from "@hubward/mcp";
import { Unanswered } from "@hubward/mcp/internal";
import { type Call, interpret } from "../decision/call.ts";
import { decide } from "../decision/decide.ts";
import { judgeCompletion, judgePrompt, judgeResource } from "../decision/library.ts";
import { confine, homeOf } from "../decision/places.ts";
import { catalogueSurface, isHubwardServer } from "../decision/surface.ts";
import { guardHost } from "./carried.ts";
import { type Context, redactForHost } from "./context.ts";
import type { Courier } from "./courier.ts";
import { type HostChannel, PendingElicitations } from "./elicitations.ts";
import { forHost, type Judged, relay } from "./library-path.ts";
import type { Listing } from "./listings.ts";
import { metaForServer, ownMeta } from "./results.ts";
import { flowRelay } from "./send.ts";

/** The server's resources, prompts and completions, as far as the policy offers them. */
export function libraryFor(
  offers: Listing["offers"],
  newContext: (host?: Host) => Context,
  courier: Courier | undefined,
): Library {
  async function listed<Item>(
    kind: "resources" | "prompts",
    host: Host | undefined,
    list: (library: Library, host?: Host) => Item[] | Promise<Item[]> | undefined,
    judge: (context: Context, item: Item) => unknown,
  ): Promise<Item[]> {
    const context = newContext(host);
    const { mode, settings } = context.policy;
    // Hosts ask as they connect, and no server should start for a list of which nothing would be left.
    if (mode === "guarded" && !settings[kind]) return [];
    // The proxy's own credential may see resources that the caller's would not.
    if (kind === "resources" && context.lacksCredential) return [];
    try {
      const items = await context.downstream.use(
        context.capabilities,
        async ({ library }) => (await list(library, host && guardHost(() => context, host))) ?? [],
      );
      return redactForHost(
        context,
        items.filter((item) => mode === "observe" || passes(() => judge(context, item))),
      );
    } catch (error) {
      throw await forHost(context, error, host, "");
    }
  }

  const askingToRead = asking<ResourceResult | undefined>(courier);
  const askingToGet = asking<Awaited<ReturnType<Prompts["get"]>>>(courier);
  const all: Required<Pick<Library, "resources" | "prompts" | "complete">> = {
    resources: {
      list: (host) =>
        listed(
          "resources",
          host,
          (library, guarded) => library.resources?.list(guarded),
          (context, { uri }) => placeResource(context, uri),
        ),
      templates: (host) =>
        listed(
          "resources",
          host,
          (library, guarded) => library.resources?.templates(guarded),
          ({ policy }, { uriTemplate }) => policy.allowsResource(uriTemplate),
        ),
      read({ uri, ...sent }) {
        const context = newContext(sent.host);
        return askingToRead({ name: uri, arguments: {} }, sent, (channel) =>
          relay(context, {
            entry: { request: "resources/read", tool: uri },
            channel,
            judge: () => admitResource(context, uri),
            async run(connection, timed) {
              const isHubward = isHubwardServer(connection);
              const meta = isHubward ? { ...timed.meta, [META.relay]: flowRelay(context.policy) } : timed.meta;
              const result = await connection.library.resources?.read({ uri, ...timed, meta });
              return result && { contents: result.contents, ...ownMeta(result._meta) };
            },
          }),
        );
      },
    },
    prompts: {
      list: (host) =>
        listed(
          "prompts",
          host,
          (library, guarded) => library.prompts?.list(guarded),
          ({ policy }, { name }) => policy.allowsPrompt(name),
        ),
      get({ name, arguments: args, ...sent }) {
        const context = newContext(sent.host);
        return askingToGet({ name, arguments: args }, sent, (channel) =>
          relay(context, {
            entry: { request: "prompts/get", tool: name, arguments: args },
            channel,
            judge: () => judgePrompt(context.policy, name, args),
            async run({ library }, timed) {
              const result = await library.prompts?.get({ name, arguments: args, ...timed });
              return result && { description: result.description, messages: result.messages, ...ownMeta(result._meta) };
            },
          }),
        );
      },
    },
    complete: (request) => {
      const { ref, argument, known, signal, host, meta } = request;
      const context = newContext(host);
      let isAllowed = (_value: string): boolean => true;
      return relay(context, {
        entry: {
          request: "completion/complete",
          tool: ref.type === "ref/prompt" ? ref.name : ref.uri,
          arguments: { ...known, [argument.name]: argument.value },
        },
        channel: { signal, host, meta: metaForServer(meta) },
        judge: () => void (isAllowed = judgeCompletion(context.policy, request)),
        async run({ library }, timed) {
          const completion = await library.complete?.({ ref, argument, known, ...timed });
          const values =
            completion?.values.filter((value) => context.policy.mode === "observe" || isAllowed(value)) ?? [];
          return values.length === completion?.values.length ? completion : { values };
        },
      });
    },
  };
  return {
    resources: offers.resources ? all.resources : undefined,
    prompts: offers.prompts ? all.prompts : undefined,
    complete: offers.completions ? all.complete : undefined,
  };
}

/** Runs one kind of request as a tool's call is run, so that the server can turn to the host in the middle of it. */
function asking<Result>(
  courier: Courier | undefined,
): (subject: NamedCall, sent: Sent, work: (channel: HostChannel) => Promise<Result>) => Promise<Result> {
  const pending = new PendingElicitations<{ result: Result }>(courier);
  return async (subject, sent, work) => {
    const request = { ...subject, ...sent, canAsk: sent.host !== undefined };
    const resumed = pending.resume(request);
    if (!resumed) await pending.withdraw(request);
    const outcome = await (resumed ?? pending.run(request, async (channel) => ({ result: await work(channel) })));
    if ("ask" in outcome) throw new Unanswered(outcome);
    return outcome.result;
  };
}

export function mayRead(context: Context, uri: string): boolean {
  return context.policy.mode === "observe" || passes(() => placeResource(context, uri));
}

function passes(judge: () => unknown): boolean {
  try {
    return judge() !== false;
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

function asCall(context: Context, read: NamedCall): Call {
  return interpret(catalogueSurface(), context, read);
}

/** Throws unless `uri` may be read. Returns the call that would read the same, if there is one. */
export function placeResource(context: Context, uri: string): Call | undefined {
  const read = judgeResource(context.policy, uri);
  const call = read && asCall(context, read);
  const patterns = call && context.policy.ruleFor(call).repositories;
  if (call && patterns) confine(call, patterns, () => undefined);
  return call;
}

/** A file is the same by URI as by tool, so the tool's rule, if it has one, holds for both. */
async function admitResource(context: Context, uri: string): Promise<Judged> {
  const { policy, memory } = context;
  const call = placeResource(context, uri);
  if (!call) return {};
  const rule = policy.ruleFor(call);
  if (rule === policy.unlisted) return { home: homeOf(call) };
  const decision = decide(policy, call, await memory.recall(policy, rule, call));
  if (decision.verdict === "refuse") throw decision.failure;
  if (decision.verdict === "review")
    throw new Failure("tool_blocked", "Reading this needs a review, which a resource cannot wait for.", {
      hint: `Call ${call.name} instead.`,
    });
  await memory.countAgainstBudget(rule);
  return { rule, home: homeOf(call) };
}
