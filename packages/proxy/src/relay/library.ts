import { Failure, META, type NamedCall } from "@hubward/core";
import type { Library } from "@hubward/mcp";
import { type Call, interpret } from "../decision/call.ts";
import { decide } from "../decision/decide.ts";
import { judgeCompletion, judgePrompt, judgeResource } from "../decision/library.ts";
import { confine, homeOf } from "../decision/places.ts";
import { catalogueSurface, type Surface } from "../decision/surface.ts";
import { type Desk, outward } from "./desk.ts";
import { type Judged, relay } from "./library-path.ts";
import { ownMeta } from "./results.ts";

let github: Surface | undefined;

/** The server's resources, prompts and completions, as far as the policy offers them. */
export function libraryFor(offered: Library, open: () => Desk): Library {
  async function listed<Item>(
    list: (library: Library) => Item[] | Promise<Item[]> | undefined,
    judge: (desk: Desk, item: Item) => unknown,
  ): Promise<Item[]> {
    const desk = open();
    const items = (await list((await desk.downstream.link()).connection.library)) ?? [];
    return outward(
      desk,
      items.filter((item) => desk.policy.mode === "observe" || passes(() => judge(desk, item))),
    );
  }

  return {
    resources: offered.resources && {
      list: () =>
        listed(
          (library) => library.resources?.list(),
          (desk, { uri }) => placeResource(desk, uri),
        ),
      templates: () =>
        listed(
          (library) => library.resources?.templates(),
          ({ policy }, { uriTemplate }) => policy.allowsResource(uriTemplate),
        ),
      read({ uri, signal }) {
        const desk = open();
        return relay(desk, {
          entry: { request: "resources/read", tool: uri },
          signal,
          judge: () => admitResource(desk, uri),
          run: async (library, limited) => {
            const meta = desk.policy.settings.flow && { [META.flowLabels]: true };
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
        const desk = open();
        return relay(desk, {
          entry: { request: "prompts/get", tool: request.name, arguments: request.arguments },
          signal: request.signal,
          judge: () => judgePrompt(desk.policy, request.name, request.arguments),
          run: (library, signal) => library.prompts?.get({ ...request, signal }),
        });
      },
    },
    complete:
      offered.complete &&
      ((request) => {
        const desk = open();
        const { ref, argument, known } = request;
        let isAllowed = (_value: string): boolean => true;
        return relay(desk, {
          entry: {
            request: "completion/complete",
            tool: ref.type === "ref/prompt" ? ref.name : ref.uri,
            arguments: { ...known, [argument.name]: argument.value },
          },
          signal: request.signal,
          judge: () => void (isAllowed = judgeCompletion(desk.policy, request)),
          async run(library, signal) {
            const completion = await library.complete?.({ ...request, signal });
            const values =
              completion?.values.filter((value) => desk.policy.mode === "observe" || isAllowed(value)) ?? [];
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

function asCall({ caller }: Desk, read: NamedCall): Call {
  return interpret((github ??= catalogueSurface()), caller, read);
}

function placeResource(desk: Desk, uri: string): void {
  const read = judgeResource(desk.policy, uri);
  const call = read && asCall(desk, read);
  const patterns = call && desk.policy.ruleFor(call).repositories;
  if (call && patterns) confine(call, patterns, () => undefined);
}

/** A file is the same by URI as by tool, so the tool's rule, if it has one, holds for both. */
async function admitResource(desk: Desk, uri: string): Promise<Judged> {
  const { policy, memory } = desk;
  placeResource(desk, uri);
  const read = judgeResource(policy, uri);
  if (!read) return {};
  const call = asCall(desk, read);
  const rule = policy.ruleFor(call);
  if (rule === policy.unlisted) return { home: homeOf(call) };
  const decision = decide(policy, call, await memory.recall(policy, rule, call));
  if (decision.verdict === "refuse") throw decision.failure;
  if (decision.verdict === "review")
    throw new Failure("tool_blocked", "Reading this needs a review, which a resource cannot wait for.", {
      hint: `Call ${call.name} instead.`,
    });
  await memory.reserve(rule, call);
  return { rule, home: homeOf(call) };
}
