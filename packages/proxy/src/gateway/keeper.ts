import {
  type ChangeSet,
  type Journal,
  type Keeper,
  type OwnRule,
  type Step,
  strongest,
  type ToolPlace,
} from "@hubward/changes";
import type { Tool } from "@hubward/core";
import { Failure } from "@hubward/core/internal";
import type { Host, ToolCall } from "@hubward/mcp";
import { failed, ProtocolError } from "@hubward/mcp/internal";
import { toolHidden } from "../decision/call.ts";
import type { Requester } from "../policy/policy.ts";
import { keeperFor, maxResultBytesOf } from "../relay/keeper.ts";
import { findOwnRule, toOwnRule } from "../relay/own-rule.ts";
import { asResult } from "../relay/server-errors.ts";
import { asRead, asWritten } from "./foreign.ts";
import type { Member } from "./member.ts";
import { findServer, fullName, GATEWAY } from "./names.ts";
import { termsOf } from "./offers.ts";

/** Where a call goes, and under which name. */
interface Route {
  member: Member;
  keeper: Keeper;
  name: string;
  isHubward: boolean;
}

/** All of a caller's servers as change sets and scripts see them. Each step takes the path of a call to its own server. */
export function gatewayKeeper(caller: Requester, members: Member[], journal: Journal): Keeper {
  async function routeTo(member: Member, name: string, host?: Host): Promise<Route> {
    const { isHubward } = await member.findSurface(host);
    const own = findServer([member], name) ? await member.findToolName(name, host) : name;
    return { member, keeper: keeperFor((await member.reach()).newContext), name: own, isHubward };
  }

  /** `find_tools` and the guides know a Hubward server's tools by their own names, which will do where there is one. */
  async function findRoute(name: string, host?: Host): Promise<Route> {
    const member = findServer(members, name) ?? only(await findHubwards(host));
    if (!member) throw toolHidden(name);
    return routeTo(member, name, host);
  }

  async function findHubwards(host?: Host, github?: string): Promise<Member[]> {
    const surfaces = await Promise.all(members.map((member) => member.findSurfaceInTime(host)));
    return members.filter((_, index) => surfaces[index]?.isHubward && (!github || surfaces[index].host === github));
  }

  /** An inverse goes to the server that has made the write. */
  async function routeStep(step: Step, { host }: ToolCall): Promise<Route & { terms: ReturnType<typeof termsOf> }> {
    const [write] = step.undoes ? await journal.find({ id: step.undoes.write }) : [];
    const member = write ? await findWriter(write, host) : members.find(({ name }) => name === step.server);
    if (!member) throw toolHidden(step.tool);
    const composed = step.undoes ? "undo_changes" : "apply_changes";
    const terms = termsOf(member.policy, caller, composed);
    if (!terms) throw toolHidden(`${composed} for ${member.name}`);
    return { ...(await routeTo(member, step.tool, host)), terms };
  }

  /** A write may be from another proxy on the store, or a server's own preview, so its GitHub counts before its name. */
  async function findWriter({ keeper, server, attempt }: ChangeSet, host?: Host): Promise<Member | undefined> {
    const github = attempt?.undo?.host ?? (keeper === "server" ? server : undefined);
    const named = members.find(({ name }) => keeper === "proxy" && name === server);
    if (named && (github === undefined || (await named.findSurface(host)).host === github)) return named;
    return github === undefined ? undefined : only(await findHubwards(host, github));
  }

  async function listFor(member: Member, request: ToolCall): Promise<Tool[]> {
    const surface = await member.findSurfaceInTime(request.host);
    if (!surface || !termsOf(member.policy, caller, "run_script", surface)) return [];
    const takesSteps = termsOf(member.policy, caller, "apply_changes") !== undefined;
    const tools = await keeperFor((await member.reach()).newContext).listTools(request);
    const usable = tools.filter(({ composed, effect }) => !composed && (takesSteps || effect === "read"));
    const isSole = surface.isHubward && only(await findHubwards(request.host)) !== undefined;
    const unlisted = isSole ? usable.filter((tool) => !surface.listed.some(({ name }) => name === tool.name)) : [];
    return [...usable.map((tool) => renamed(tool, fullName(member.name, tool.name))), ...unlisted];
  }

  /** A call is held to the budget and the argument rules of each server that it could reach. */
  async function joinOwnRules(reached: Member[], name: string): Promise<OwnRule> {
    const rules: OwnRule[] = [];
    for (const member of reached) {
      const rule = findOwnRule(member.policy, caller, name);
      const relay = (rule?.budget ?? rule?.argument_rules) && (await member.reachInTime());
      if (rule && relay) rules.push(toOwnRule(relay.newContext(), rule, name));
    }
    return {
      admit: async (args) => strongest(await Promise.all(rules.map((rule) => rule.admit(args)))),
      async count(transaction) {
        for (const rule of rules) await rule.count(transaction);
      },
    };
  }

  return {
    owner: () => ({ keeper: "proxy", server: GATEWAY, caller: caller.caller }),
    groups: () => caller.groups,
    openJournal: async () => journal,
    servers: {
      names: members.map(({ name }) => name),
      async locate(tool, { host }): Promise<ToolPlace> {
        const { member, name, isHubward } = await findRoute(tool, host);
        return { server: member.name, tool: isHubward ? name : tool, isForeign: !isHubward };
      },
      async nameOf(write, { host }) {
        const member = await findWriter(write, host);
        if (member && (await member.findSurface(host)).isHubward) return fullName(member.name, write.steps[0].tool);
        throw new Failure("conflict", `Change set ${write.id} is a call that was made alone.`, {
          hint: "Repeat that call unchanged.",
        });
      },
    },
    async findOffer(name, { host }) {
      const isScript = name === "run_script";
      const surfaces = isScript ? await Promise.all(members.map((member) => member.findSurfaceInTime(host))) : [];
      const reached = members.filter((one, index) => termsOf(one.policy, caller, name, surfaces[index]));
      const limits = reached.map(({ policy }) => findOwnRule(policy, caller, name) ?? policy.settings);
      if (reached.length === 0) return undefined;
      return { maxResultBytes: maxResultBytesOf(limits), isStructured: true, rule: await joinOwnRules(reached, name) };
    },
    listTools: async (request) => (await Promise.all(members.map((member) => listFor(member, request)))).flat(),
    async read(request) {
      const { keeper, name, isHubward } = await findRoute(request.name, request.host);
      const result = await keeper.read({ ...request, name });
      return isHubward ? result : asRead(result);
    },
    async judge(step, request, setting) {
      const { member, keeper, name, terms } = await routeStep(step, request);
      const judgement = await keeper.judge({ ...step, tool: name }, request, setting);
      if ("ask" in judgement) return judgement;
      const { preview, budget } = judgement;
      return {
        ...judgement,
        preview: { ...preview, summary: `${member.name}: ${preview.summary}` },
        // A rule that several servers go by gives each its own budget.
        budget: budget && { ...budget, key: JSON.stringify([member.name, budget.key]) },
        findNeed: async (takes) => strongest([await judgement.findNeed(takes), terms?.need ?? { of: "nobody" }]),
      };
    },
    async send(step, request, grant) {
      const { keeper, name, isHubward } = await routeStep(step, request);
      const answer = await keeper.send({ ...step, tool: name }, request, grant).catch((error: unknown) => {
        if (error instanceof ProtocolError) return asResult(error, true);
        if (error instanceof Failure) return failed(error);
        throw error;
      });
      return isHubward || "ask" in answer ? answer : asWritten(answer);
    },
  };
}

function only<Item>([first, ...others]: Item[]): Item | undefined {
  return others.length === 0 ? first : undefined;
}

/** A tool's schemas are made when first read, which a spread would do for all of them. */
function renamed(tool: Tool, name: string): Tool {
  return new Proxy(tool, { get: (target, key): unknown => (key === "name" ? name : Reflect.get(target, key)) });
}
