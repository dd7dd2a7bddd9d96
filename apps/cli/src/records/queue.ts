import { messageOf, parseExactJson } from "@hubward/core/internal";
import { isPrivateChannel } from "@hubward/proxy/identity";
import { type Records, reportApproval, type ReportedApproval, requireHolder, unwrapKey } from "@hubward/proxy/records";
import { isAtTerminal } from "./person.ts";

type Verdict = "approved" | "denied";

/** The reviews of a store, or of a gateway. */
export interface Queue {
  list(options: { all: boolean }): Promise<ReportedApproval[]>;
  require(id: string): Promise<ReportedApproval>;
  /** Throws if whoever runs the command may give no such verdict at all. */
  prepare(
    verdict: Verdict,
  ): Promise<(id: string, reason: string | undefined, struck: string[]) => Promise<ReportedApproval>>;
}

const TIMEOUT_MS = 30_000;

export function queueInStore({ approvals, keys }: Records, key: string | undefined): Queue {
  async function identify(verdict: Verdict): Promise<Parameters<typeof approvals.decide>[2]> {
    if (key) {
      const { holder } = await requireHolder(keys, key);
      return { ...holder, isOperator: holder.role === "operator" };
    }
    const asking = verdict === "approved" ? keys.approver(key, { atTerminal: isAtTerminal() }) : keys.reviewer(key);
    return { name: await asking, isOperator: true };
  }

  return {
    list: async ({ all }) => (await approvals.list(all ? undefined : "pending")).map(reportApproval),
    require: async (id) => reportApproval(await approvals.require(id)),
    async prepare(verdict) {
      const reviewer = await identify(verdict);
      return async (id, reason, struck) =>
        reportApproval(await approvals.decide(id, verdict, reviewer, reason, struck));
    },
  };
}

/** `url` is the gateway's public address, its endpoint, its dashboard or a review's link. */
export function queueAtGateway(url: string, key: string | undefined): Queue {
  if (!key) throw new Error("--url needs a reviewer's key, in HUBWARD_REVIEWER_KEY.");
  const api = new URL(url);
  if (!isPrivateChannel(url)) throw new Error("--url must start with https://, or the key would be sent in the clear.");
  const base = api.origin + api.pathname.replace(/(?:\/dashboard|\/mcp)?\/*$/, "");
  const headers = { authorization: `Bearer ${unwrapKey(key)}`, "content-type": "application/json" };

  async function request<Reply>(path: string, body?: object): Promise<Reply> {
    const sent = body && { method: "POST", body: JSON.stringify(body) };
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(`${base}/dashboard/api/${path}`, {
      ...sent,
      headers,
      redirect: "manual",
      signal,
    }).catch((error: unknown) => {
      throw new Error(
        `${base} cannot be reached: ${messageOf(error instanceof Error ? (error.cause ?? error) : error)}`,
      );
    });
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the reply is typed by its route
    const reply = (isJson ? parseExactJson(await response.text()) : {}) as Reply & { error?: unknown };
    if (response.ok && isJson) return reply;
    if (typeof reply.error === "string") throw new Error(reply.error);
    throw new Error(`${base} has no dashboard (HTTP ${response.status}). Give the --public-url of a gateway.`);
  }

  const pathOf = (id: string): string => `approvals/${encodeURIComponent(id)}`;
  return {
    list: ({ all }) => request(all ? "approvals?all" : "approvals"),
    require: (id) => request(pathOf(id)),
    prepare: async (verdict) => (id, reason, struck) => request(pathOf(id), { verdict, reason, struck }),
  };
}
