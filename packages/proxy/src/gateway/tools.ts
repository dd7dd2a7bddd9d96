import { type Journal, type Keeper, redactArguments } from "@hubward/changes";
import { Failure, redact } from "@hubward/core/internal";
import type { CallToolResult, Host, Service, Tool, ToolCall } from "@hubward/mcp";
import { failed } from "@hubward/mcp/internal";
import { toolHidden } from "../decision/call.ts";
import { catalogueSurface } from "../decision/surface.ts";
import type { Records } from "../records/index.ts";
import { hasReviews, noSuchApproval, RESUME_APPROVAL } from "../relay/resume.ts";
import { withFollowableHints } from "./hints.ts";
import type { Member } from "./member.ts";
import { findServer, fullName, GATEWAY } from "./names.ts";
import type { Resources } from "./resources.ts";

export interface ToolsOptions {
  caller: string;
  members: Member[];
  resources: Resources;
  /** Absent where nothing composes. */
  keeper: Keeper | undefined;
  journal: Journal;
  records: Records;
  secrets: readonly string[];
}

/** Each server's tools under its name, and once those that reach all of them. */
export function gatewayTools(options: ToolsOptions): Pick<Service, "listTools" | "findTool" | "callTool"> {
  const { members, resources } = options;
  return {
    async listTools(host) {
      const own = (await Promise.all(members.map((member) => listOwn(member, host)))).flat();
      const resume = members.some(({ policy }) => hasReviews(policy)) ? [RESUME_APPROVAL] : [];
      return [...own, ...(await listComposed(options, own, host)), ...resume];
    },
    async findTool(name) {
      const member = findServer(members, name);
      const own = await member?.findToolName(name).catch(() => undefined);
      const tool = own === undefined ? undefined : await (await member?.reachInTime())?.service.findTool?.(own);
      return tool && { ...tool, name };
    },
    async callTool(request) {
      try {
        const [member, name] = await route(options, request);
        const answer = await (await member.reach()).service.callTool({ ...request, name });
        if ("ask" in answer) return answer;
        resources.noteLinks(member, answer);
        return await withFollowableHints(answer, member.name, () => member.findSurfaceInTime(request.host));
      } catch (error) {
        if (error instanceof Failure) return refuse(options, request, error);
        throw error;
      }
    },
  };
}

async function listOwn(member: Member, host?: Host): Promise<Tool[]> {
  const tools = await member.list(member.tools, (service) => service.listTools(host));
  return tools
    .filter(({ name }) => name !== RESUME_APPROVAL.name || member.policy.mode === "observe")
    .map((tool) => ({ ...tool, name: fullName(member.name, tool.name) }));
}

async function listComposed({ keeper, members }: ToolsOptions, own: Tool[], host?: Host): Promise<Tool[]> {
  if (!keeper || own.length === 0) return [];
  const surfaces = await Promise.all(members.map((member) => member.findSurfaceInTime(host)));
  const hasUnlisted = surfaces.some((surface) => surface && surface.tools.size > surface.listed.length);
  const hasSteps = hasUnlisted || own.some(({ annotations }) => !annotations?.readOnlyHint);
  const offered: Tool[] = [];
  for (const { definition, github } of catalogueSurface().tools.values()) {
    if (!github?.composed || (github.effect !== "read" && !hasSteps)) continue;
    if (await keeper.findOffer(definition.name, { host })) offered.push(definition);
  }
  return offered;
}

async function route({ members, journal, caller }: ToolsOptions, request: ToolCall): Promise<[Member, name: string]> {
  const { name, host } = request;
  if (name === RESUME_APPROVAL.name) {
    const id = String(request.arguments.approval_id);
    const [set] = /^[\da-f]+$/.test(id) ? await journal.find({ id, caller }) : [];
    const member = members.find((one) => one.name === set?.server);
    if (!member) throw noSuchApproval();
    return [member, name];
  }
  const member = findServer(members, name);
  if (member) return [member, await member.findToolName(name, host)];
  const having = members.filter(({ tools }) => tools.items.some((tool) => tool.name === name));
  if (having.length === 0) throw toolHidden(name);
  const hint = `Call ${having.map((one) => fullName(one.name, name)).join(" or ")}.`;
  throw new Failure("tool_hidden", "A tool's name begins with that of its server here.", { hint });
}

/** A call that has reached no server's policy is logged here. */
async function refuse(
  { records, caller, members, secrets }: ToolsOptions,
  { name, arguments: args }: ToolCall,
  failure: Failure,
): Promise<CallToolResult> {
  const member = findServer(members, name);
  await records.audit
    .decision({
      server: member?.name ?? GATEWAY,
      caller,
      policy: (member ?? members[0])?.policy.version ?? "",
      tool: redact(name, secrets),
      arguments: redactArguments(args, secrets),
      verdict: "refuse",
      code: failure.code,
      reason: redact(failure.message, secrets),
      dispatched: false,
    })
    .catch(() => {});
  return failed(failure);
}
