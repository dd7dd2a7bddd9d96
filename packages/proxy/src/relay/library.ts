import { Failure, META, type NamedCall } from "@hubward/core/internal";
import type { Library } from "@hubward/mcp";
import { type Call, interpret } from "../decision/call.ts";
import { decide } from "../decision/decide.ts";
import { judgeCompletion, judgePrompt, judgeResource } from "../decision/library.ts";
import { confine, homeOf } from "../decision/places.ts";
import { catalogueSurface } from "../decision/surface.ts";
import { connectDownstream, type Context, redactForHost } from "./context.ts";
import { type Judged, relay } from "./library-path.ts";
import { ownMeta } from "./results.ts";
import { flowRelay } from "./send.ts";

/** The server's resources, prompts and completions, as far as the policy offers them. */
export function libraryFor(offered: Library, newContext: () => Context): Library {
  async function listed<Item>(
    list: (library: Library) => Item[] | Promise<Item[]> | undefined,
    judge: (context: Context, item: Item) => unknown,
  ): Promise<Item[]> {
    const context = newContext();
    const items = (await list((await context.downstream.link()).connection.library)) ?? [];
    return redactForHost(
      context,
      items.filter((item) => context.policy.mode === "observe" || passes(() => judge(context, item))),
    );
  }

  return {
    resources: offered.resources && {
      list: () =>
        listed(
          (library) => library.resources?.list(),
          (context, { uri }) => placeResource(context, uri),
        ),
      templates: () =>
        listed(
          (library) => library.resources?.templates(),
          ({ policy }, { uriTemplate }) => policy.allowsResource(uriTemplate),
        ),
      read({ uri, signal }) {
        const context = newContext();
        return relay(context, {
          entry: { request: "resources/read", tool: uri },
          signal,
          judge: () => admitResource(context, uri),
          run: async (library, limited) => {
            const meta = (await connectDownstream(context)).surface.isHubward
              ? { [META.relay]: flowRelay(context.policy) }
              : undefined;
            const result = await library.resources?.read({ uri, signal: limited, meta });
            return result && { contents: result.contents, ...ownMeta(result._meta) };
          },
        });
      },
    },
    prompts: offered.prompts && {
      list: () =>
        listed(
          (library) => library.prompts?.list(),
          ({ policy }, { name }) => policy.allowsPrompt(name),
        ),
      get(request) {
        const context = newContext();
        return relay(context, {
          entry: { request: "prompts/get", tool: request.name, arguments: request.arguments },
          signal: request.signal,
          judge: () => judgePrompt(context.policy, request.name, request.arguments),
          run: (library, signal) => library.prompts?.get({ ...request, signal }),
        });
      },
    },
    complete:
      offered.complete &&
      ((request) => {
        const context = newContext();
        const { ref, argument, known } = request;
        let isAllowed = (_value: string): boolean => true;
        return relay(context, {
          entry: {
            request: "completion/complete",
            tool: ref.type === "ref/prompt" ? ref.name : ref.uri,
            arguments: { ...known, [argument.name]: argument.value },
          },
          signal: request.signal,
          judge: () => void (isAllowed = judgeCompletion(context.policy, request)),
          async run(library, signal) {
            const completion = await library.complete?.({ ...request, signal });
            const values =
              completion?.values.filter((value) => context.policy.mode === "observe" || isAllowed(value)) ?? [];
            return values.length === completion?.values.length ? completion : { values };
          },
        });
      }),
  };
}

function passes(judge: () => unknown): boolean {
  try {
    return judge() !== false;
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

function asCall({ caller }: Context, read: NamedCall): Call {
  return interpret(catalogueSurface(), caller, read);
}

/** Throws unless `uri` may be read. Returns the call that would read the same, if there is one. */
function placeResource(context: Context, uri: string): Call | undefined {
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
