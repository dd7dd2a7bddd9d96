import { READ_PRIVATE } from "@hubward/changes";
import { Failure, isObject, type JsonObject } from "@hubward/core/internal";
import type { Policy as Settings } from "@hubward/core/formats";
import type { ClientCapabilities, Host } from "@hubward/mcp";
import { canAnswer, type InputRequest, showsForms } from "@hubward/mcp/internal";
import { describeSightings, flowBlocked, flowMode, isLabelledPrivate, keptFrom } from "../decision/flow.ts";
import type { Policy } from "../policy/policy.ts";
import { type Context, logError, record, recordOutcome, redactForHost } from "./context.ts";
import type { HostChannel } from "./elicitations.ts";
import { mark } from "./learn.ts";
import { metaForServer } from "./results.ts";

type Feature = NonNullable<Settings["server_requests"]>[number];

/** What the server may be told of a host: all that it can do, as far as the policy lets that through. */
export function capabilitiesFor(policy: Policy, host: ClientCapabilities): ClientCapabilities {
  const { elicitation, roots, sampling } = host;
  const carries = (feature: Feature): boolean => policy.mode === "observe" || allows(policy, feature);
  const [form, url] = [showsForms(host), elicitation?.url && carries("url_elicitation")];
  return {
    ...((form || url) && { elicitation: { ...(form && { form: {} }), ...(url && { url: {} }) } }),
    ...(roots && carries("roots") && { roots: roots.listChanged ? { listChanged: true } : {} }),
    ...(sampling &&
      carries("sampling") && {
        sampling: { ...(sampling.context && { context: {} }), ...(sampling.tools && { tools: {} }) },
      }),
  };
}

export function guardChannel(context: Context, channel: HostChannel, about: string): HostChannel {
  const { host, onProgress } = channel;
  return {
    ...channel,
    host: host && guardHost(() => context, host, about),
    onProgress: onProgress && ((progress) => onProgress(redactForHost(context, progress))),
  };
}

/** `host` as the server may reach it: each request is judged and logged, and all that passes is redacted. */
export function guardHost(context: () => Context, host: Host, about = ""): Host {
  const { ask } = host;
  return {
    ...host,
    capabilities: capabilitiesFor(context().policy, host.capabilities),
    notify({ method, params }) {
      // The rest of a notice's `_meta` speaks of the server's own connection.
      const { _meta, ...rest } = params ?? {};
      const pass = (): void => host.notify({ method, params: redactForHost(context(), rest) });
      if (!isLabelledPrivate(_meta)) return pass();
      notePrivate(context(), method).then(pass, (error: unknown) =>
        logError(context(), "A notice was withheld", error),
      );
    },
    ask:
      ask &&
      (async (requests, signal) => {
        const now = context();
        const lines: number[] = [];
        let outcome: "ok" | "error" = "error";
        try {
          for (const request of Object.values(requests)) {
            const line = await admitRequest(now, host, request, about);
            if (line !== undefined) lines.push(line);
          }
          const responses = await ask(redactForHost(now, requests), signal);
          outcome = "ok";
          for (const [key, response] of Object.entries(responses)) {
            const own = { ...response, _meta: metaForServer(response._meta) };
            // What a person types into a form is meant for the server.
            responses[key] = requests[key]?.method === "elicitation/create" ? own : redactForHost(now, own);
          }
          return responses;
        } finally {
          for (const line of lines) await recordOutcome(now, line, { outcome });
        }
      }),
  };
}

/** Throws unless `request` may go to the host. Returns its line in the log; a form is part of its call, and has none. */
export async function admitRequest(
  context: Context,
  host: Pick<Host, "capabilities">,
  request: InputRequest,
  about: string,
): Promise<number | undefined> {
  const feature = featureOf(request);
  const refusal = await findRefusal(context, host, request);
  const isPassed = !refusal || (context.policy.mode === "observe" && canAnswer(host.capabilities, request));
  const params: JsonObject = isObject(request.params) ? request.params : {};
  const line =
    feature &&
    (await record(context, {
      request: request.method,
      tool: about || feature,
      arguments: params,
      effect: "read",
      ...(refusal
        ? { verdict: "refuse", code: refusal.code, reason: refusal.message }
        : { verdict: "allow", reason: "The policy allows it." }),
      dispatched: isPassed,
    }));
  if (!isPassed) throw refusal;
  if (isLabelledPrivate(params._meta)) await notePrivate(context, about || request.method);
  return line;
}

async function findRefusal(
  { policy, memory, server }: Context,
  { capabilities }: Pick<Host, "capabilities">,
  request: InputRequest,
): Promise<Failure | undefined> {
  const feature = featureOf(request);
  const hint = "Tell the user, and do not look for another way.";
  if (feature && !allows(policy, feature))
    return new Failure("forbidden", `The server asked for ${feature}, which the policy's \`server_requests\` lacks.`, {
      hint,
    });
  if (!canAnswer(capabilities, request))
    return new Failure("forbidden", `The host cannot answer this ${request.method}.`, { hint });
  // The model's reply may hold what it has read, goes to the server unseen, and cannot wait in the queue.
  const marks = feature === "sampling" && flowMode(policy) !== "allow" ? await memory.recallMarks(policy) : [];
  const kept = keptFrom(server, marks);
  return kept.length === 0
    ? undefined
    : flowBlocked(`${READ_PRIVATE} (${describeSightings(kept, server)}), so the server may not ask its model.`);
}

function notePrivate(context: Context, target: string): Promise<void> {
  return mark(context, { target, label: "private" });
}

function featureOf(request: InputRequest): Feature | undefined {
  if (request.method === "elicitation/create") return request.params.mode === "url" ? "url_elicitation" : undefined;
  return request.method === "roots/list" ? "roots" : "sampling";
}

function allows({ settings }: Policy, feature: Feature): boolean {
  return settings.server_requests?.includes(feature) ?? false;
}
