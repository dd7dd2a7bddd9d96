import { describeQuorums, isParticular } from "@hubward/changes";
import { Failure, type JsonObject } from "@hubward/core/internal";
import type { PolicyExample } from "@hubward/core/formats";
import { subjectsOf } from "../decision/bindings.ts";
import { interpret } from "../decision/call.ts";
import { decide } from "../decision/decide.ts";
import { homeOf } from "../decision/places.ts";
import { catalogueSurface, type Surface } from "../decision/surface.ts";
import { findServer, fullName, ownNameIn } from "../gateway/names.ts";
import type { Policy } from "../policy/policy.ts";
import { type Trial, withEscapesBlocked } from "./check.ts";

export interface Explanation {
  /** `allow`, or the code that the agent would get. */
  outcome: string;
  reason: string;
  /** Which of a gateway's servers it goes to. */
  server?: string;
  rule?: string;
  line?: number;
  effect?: string;
  /** What the server would be sent. */
  arguments?: JsonObject;
  /** What the caller must have read. */
  read_first?: string[];
}

/** What the proxy would make of a call, by the very function that it uses. Nothing is sent or stored. */
export function explainCall(policy: Policy, surface: Surface, example: Omit<PolicyExample, "expect">): Explanation {
  const {
    tool: name,
    arguments: args = {},
    caller = "",
    groups,
    has_read_target = true,
    has_read_private = false,
  } = example;
  try {
    const call = interpret(withEscapesBlocked(policy, surface), { caller, groups }, { name, arguments: args });
    const decision = decide(policy, call, {
      seen: (key) => (has_read_target ? { key, version: {} } : undefined),
      homeOfId: () => (has_read_target ? homeOf(call) : undefined),
      spent: 0,
      sightings: has_read_private ? [{ target: "assumed", label: "private" }] : [],
    });
    const { rule, reason } = decision;
    const line = rule.path.length > 0 ? policy.place({ path: rule.path, problem: "" }).line : undefined;
    const about = { reason, rule: rule.name, line, effect: call.effect };
    if (decision.verdict === "refuse") return { outcome: decision.failure.code, ...about };
    const subjects = subjectsOf(call, rule)?.map(({ key }) => key) ?? [];
    const outcome = decision.verdict === "allow" ? "allow" : "review_required";
    const isNamed = decision.verdict === "review" && decision.quorums.some(isParticular);
    if (isNamed) about.reason += ` It needs ${describeQuorums(decision.quorums)}.`;
    return { outcome, ...about, arguments: decision.args, ...(subjects.length > 0 && { read_first: subjects }) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return {
      outcome: error.code,
      reason: error.code === "tool_hidden" ? `The server has no tool called ${name}.` : error.message,
    };
  }
}

/** The same for a gateway. A tool's own name will do where only one server has it. */
export function explainAcross(servers: Trial[], example: Omit<PolicyExample, "expect">): Explanation {
  const { tool } = example;
  if (catalogueSurface().tools.get(tool)?.github?.composed) {
    const all = servers.map(({ name, policy }) => ({
      ...explainCall(policy, catalogueSurface(), example),
      server: name,
    }));
    const explanation = all.find(({ outcome }) => outcome !== "tool_hidden") ?? all[0];
    if (explanation) return explanation;
  }
  const named = findServer(servers, tool);
  const [server, ...others] = named ? [named] : servers.filter(({ surface }) => surface.tools.has(tool));
  if (!server) return { outcome: "tool_hidden", reason: `No server has a tool called ${tool}.` };
  if (others.length > 0)
    throw new Error(
      `Say whose ${tool} is meant: ${[server, ...others].map(({ name }) => fullName(name, tool)).join(" or ")}.`,
    );
  const own = ownNameIn(server.name, tool, server.surface.tools.keys());
  return { ...explainCall(server.policy, server.surface, { ...example, tool: own }), server: server.name };
}
