import { randomBytes } from "node:crypto";
import { Failure, type JsonObject } from "@hubward/core/internal";
import type { Store } from "@hubward/store";
import type { Audit } from "./audit.ts";
import { Refusal } from "./refusal.ts";
import { parseStored } from "./stored.ts";

const DAY_MS = 24 * 60 * 60_000;
const MAX_PENDING = 100;
const REVISION = "approvals-revision";

/** `pending` becomes `approved` or `denied`, and `approved` becomes `spent`. The last two end one that is still open. */
export type ApprovalState = "pending" | "approved" | "denied" | "spent" | "expired" | "withdrawn";

export interface ApprovalRequest {
  server: string;
  caller: string;
  tool: string;
  /** Whole, as they will be sent. */
  arguments: JsonObject;
  /** Equal for calls that ask for the same thing. */
  digest: string;
  /** The state that the call rests on. The proxy compares it before it spends the approval. */
  pins: JsonObject;
  effect?: string;
  rule: string;
  /** Why it needs a review. */
  reason: string;
  /** The policy's version. */
  policy: string;
  /** A Hubward server's dry run. */
  preview?: JsonObject;
}

export interface Approval extends ApprovalRequest {
  id: string;
  state: ApprovalState;
  created_at: string;
  expires_at: string;
  review?: { reviewer: string; reason?: string; time: string };
}

type CallKey = Pick<ApprovalRequest, "server" | "caller" | "digest">;

/** The queue of calls that wait for a person. Every change of state is one swap, so a race has one winner. */
export class Approvals {
  readonly #store: Store;
  readonly #audit: Audit;
  readonly #now: () => number;

  constructor(store: Store, audit: Audit, now: () => number) {
    this.#store = store;
    this.#audit = audit;
    this.#now = now;
  }

  /** The approval that stands for this call (pending, approved or denied), or else a new, pending one. */
  async request(request: ApprovalRequest, lifetimeMs = DAY_MS): Promise<Approval> {
    const earlier = await this.#store.get(callKey(request));
    const standing = await this.#standing(earlier);
    if (standing) return standing;
    await this.#requireRoom(request.caller);

    const id = randomBytes(6).toString("hex");
    const approval: Approval = {
      id,
      state: "pending",
      ...request,
      created_at: this.#time(),
      expires_at: this.#time(lifetimeMs),
    };
    await this.#store.put(`approval:${id}`, JSON.stringify(approval), this.#retention(approval));
    if (await this.#store.swap(callKey(request), earlier, id, lifetimeMs)) return this.#changed(approval);
    await this.#store.take(`approval:${id}`);
    return this.request(request, lifetimeMs);
  }

  /** The approval that stands for this call, if one does. */
  async find(call: CallKey): Promise<Approval | undefined> {
    return this.#standing(await this.#store.get(callKey(call)));
  }

  /** Anyone's: check `server` and `caller` before showing it to an agent. */
  async get(id: string): Promise<Approval | undefined> {
    const stored = await this.#store.get(`approval:${id}`);
    return stored === undefined ? undefined : this.#parse(stored);
  }

  async require(id: string): Promise<Approval> {
    const approval = await this.get(id);
    if (approval) return approval;
    throw new Refusal("not_found", `There is no approval ${id}.`);
  }

  /** Oldest first. An approval stays listed for a day after it expires. */
  async list(): Promise<Approval[]> {
    const approvals = (await this.#store.list("approval")).map((stored) => this.#parse(stored));
    return approvals.toSorted((a, b) => a.created_at.localeCompare(b.created_at));
  }

  /** Changes whenever an approval is added or moved, though not when one expires. */
  revision(): Promise<string | undefined> {
    return this.#store.get(REVISION);
  }

  async decide(id: string, verdict: "approved" | "denied", reviewer: string, reason?: string): Promise<Approval> {
    const approval = await this.require(id);
    if (verdict === "approved" && approval.caller === reviewer) {
      throw new Refusal("forbidden", `This call was made by ${reviewer}, so someone else must approve it.`);
    }
    // An approval that has not been used can still be taken back.
    const from: ApprovalState[] = verdict === "denied" ? ["pending", "approved"] : ["pending"];
    const decided = await this.#move(id, from, { state: verdict, review: { reviewer, reason, time: this.#time() } });
    if (!decided) throw new Refusal("conflict", `Approval ${id} is already ${(await this.get(id))?.state}.`);
    const { server, caller, tool, policy } = decided;
    await this.#audit.append({ type: "review", server, caller, tool, policy, approval: id, reviewer, verdict, reason });
    return decided;
  }

  /** True once, for one caller. Dispatch only after that. */
  async spend(id: string): Promise<boolean> {
    return (await this.#move(id, ["approved"], { state: "spent" })) !== undefined;
  }

  /** Ends an approval whose pins have moved, so that the call can be queued afresh. */
  async withdraw(id: string): Promise<void> {
    await this.#move(id, ["pending", "approved"], { state: "withdrawn" });
  }

  async #move(
    id: string,
    from: ApprovalState[],
    change: Pick<Approval, "state" | "review">,
  ): Promise<Approval | undefined> {
    const stored = await this.#store.get(`approval:${id}`);
    const approval = stored === undefined ? undefined : this.#parse(stored);
    if (!approval || !from.includes(approval.state)) return undefined;
    const moved = { ...approval, ...change };
    const won = await this.#store.swap(`approval:${id}`, stored, JSON.stringify(moved), this.#retention(moved));
    return won ? this.#changed(moved) : this.#move(id, from, change);
  }

  async #changed(approval: Approval): Promise<Approval> {
    await this.#store.count(REVISION, Infinity);
    return approval;
  }

  async #standing(id: string | undefined): Promise<Approval | undefined> {
    const approval = id === undefined ? undefined : await this.get(id);
    return approval && ["pending", "approved", "denied"].includes(approval.state) ? approval : undefined;
  }

  async #requireRoom(caller: string): Promise<void> {
    const waiting = (await this.list()).filter((one) => one.state === "pending" && one.caller === caller);
    if (waiting.length < MAX_PENDING) return;
    throw new Failure(
      "rate_limited",
      `${MAX_PENDING} of your calls are waiting for review, so this one was not queued.`,
      {
        hint: "Stop, and ask the user to review them.",
      },
    );
  }

  #parse(stored: string): Approval {
    const approval = parseStored<Approval>(stored);
    const isOpen = approval.state === "pending" || approval.state === "approved";
    return isOpen && Date.parse(approval.expires_at) <= this.#now() ? { ...approval, state: "expired" } : approval;
  }

  #retention({ expires_at }: Approval): number {
    return Date.parse(expires_at) + DAY_MS - this.#now();
  }

  #time(laterMs = 0): string {
    return new Date(this.#now() + laterMs).toISOString();
  }
}

/** A line to tell approvals apart by. It is not enough to decide on. */
export function summaryOf({ preview, arguments: args }: Approval): string {
  return (typeof preview?.summary === "string" ? preview.summary : JSON.stringify(args)).slice(0, 200);
}

function callKey({ server, caller, digest }: CallKey): string {
  return `approval-of:${JSON.stringify([server, caller, digest])}`;
}
