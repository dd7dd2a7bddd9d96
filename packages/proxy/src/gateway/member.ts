import { FormatError } from "@hubward/core/formats";
import { Failure, messageOf } from "@hubward/core/internal";
import type { Host, ListName, Prompt, Resource, ResourceTemplate, Service, Tool } from "@hubward/mcp";
import type { Surface } from "../decision/surface.ts";
import type { Policy } from "../policy/policy.ts";
import type { ServerProxy } from "../proxy.ts";
import type { CallerRelay } from "../relay/caller.ts";
import { findSurface } from "../relay/context.ts";
import type { ProxyCaller } from "../relay/downstreams.ts";
import { findOwnName } from "./names.ts";
import { Listing, within } from "./patience.ts";

export interface MemberOptions {
  name: string;
  proxy: ServerProxy;
  caller: ProxyCaller;
  waitMs: number;
  announce: (list: ListName) => void;
  /** Hears why the server is of no use. */
  report: (problem: string) => void;
}

export interface Reached extends Pick<CallerRelay, "newContext"> {
  service: Service;
}

interface Attempt {
  outcome: Promise<Reached>;
  /** The same, unless it fails or is late. All who wait share its deadline. */
  inTime: Promise<Reached | undefined>;
}

const LISTS: ListName[] = ["tools", "resources", "prompts"];
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 5 * 60_000;

/** One of a gateway's servers, as one caller has it. Whatever is wrong with it stays here. */
export class Member {
  readonly name: string;
  readonly tools: Listing<Tool>;
  readonly prompts: Listing<Prompt>;
  readonly resources: Listing<Resource>;
  readonly templates: Listing<ResourceTemplate>;
  readonly #surfaces: Listing<Surface>;
  readonly #options: MemberOptions;
  readonly #followers = new Set<(reached: Reached) => void>();
  #pending: Attempt | undefined;
  #failure: { error: unknown; retryAt: number } | undefined;
  #failures = 0;
  #wasMissed = false;

  constructor(options: MemberOptions) {
    const { name, waitMs, announce } = (this.#options = options);
    this.name = name;
    this.tools = new Listing(waitMs, () => announce("tools"));
    this.#surfaces = new Listing(waitMs, () => {});
    this.prompts = new Listing(waitMs, () => announce("prompts"));
    this.resources = new Listing(waitMs, () => announce("resources"));
    this.templates = new Listing(waitMs, () => announce("resources"));
  }

  get policy(): Policy {
    return this.#options.proxy.live.current;
  }

  /** Why the policy cannot be kept for this server's tools, if the last attempt has found that. */
  get policyFault(): FormatError | undefined {
    const error = this.#failure?.error;
    return error instanceof FormatError ? error : undefined;
  }

  /** What the caller must bring first. A server may not even start without it. */
  get lack(): ProxyCaller["lacksCredential"] {
    return this.policy.member?.isGitHub ? this.#options.caller.lacksCredential : undefined;
  }

  /** For a request that is for this server alone. It throws a `Failure`. */
  async reach(): Promise<Reached> {
    return this.#attempt().outcome.catch((error: unknown) => {
      const { lack } = this;
      if (lack) throw new Failure(lack.code, lack.message, { hint: lack.hint });
      // Only the operator may see a policy's text.
      const cause = error instanceof FormatError ? "Its policy has a fault." : messageOf(error);
      throw new Failure("unavailable", `${this.name} cannot be reached. ${cause}`, {
        hint: "Nothing was sent to it. The other servers' tools still work. Tell the user if it keeps failing.",
      });
    });
  }

  /** For a request that is for all servers, and goes on without this one. */
  async reachInTime(): Promise<Reached | undefined> {
    // One that has failed is tried again without keeping anybody waiting.
    this.retry();
    const reached = this.#failure ? undefined : await this.#attempt().inTime;
    this.#wasMissed ||= !reached;
    return reached;
  }

  retry(): void {
    if (this.#failure && this.#failure.retryAt <= performance.now()) this.#attempt();
  }

  /** Calls `listener` once the server has been reached, unless the returned function is called first. */
  whenReached(listener: (reached: Reached) => void): () => void {
    this.#followers.add(listener);
    void this.reachInTime();
    return () => this.#followers.delete(listener);
  }

  async list<Item>(
    listing: Listing<Item>,
    fetch: (service: Service) => Item[] | Promise<Item[]> | undefined,
  ): Promise<Item[]> {
    const reached = await this.reachInTime();
    if (!reached) return [];
    return listing.refresh(async () => {
      try {
        return (await fetch(reached.service)) ?? [];
      } catch (error) {
        this.#options.report(messageOf(error));
        return [];
      }
    });
  }

  async findSurface(host?: Host): Promise<Surface> {
    return findSurface((await this.reach()).newContext(host));
  }

  async findSurfaceInTime(host?: Host): Promise<Surface | undefined> {
    if (!(await this.reachInTime())) return undefined;
    // It would wait for the very list that is late.
    if (!this.tools.isOverdue)
      await this.#surfaces.refresh(() =>
        this.findSurface(host).then(
          (surface) => [surface],
          () => [],
        ),
      );
    return this.#surfaces.items[0];
  }

  findToolName(full: string, host?: Host): Promise<string> {
    return findOwnName(this.name, full, async () => (await this.findSurface(host)).tools.keys());
  }

  /** The proxy lets go of a caller who is idle, so it is asked each time. */
  #attempt(): Attempt {
    if (this.#pending) return this.#pending;
    const outcome = this.#connect().finally(() => (this.#pending = undefined));
    return (this.#pending = { outcome, inTime: within(this.#options.waitMs, outcome).catch(() => undefined) });
  }

  async #connect(): Promise<Reached> {
    const { proxy, caller, announce, report } = this.#options;
    try {
      const relay = await proxy.openRelay(caller);
      if (caller.credential ?? caller.lacksCredential) await refuseLending(relay);
      const reached = { service: await relay.service, newContext: relay.newContext };
      const wasMissed = this.#wasMissed;
      [this.#failure, this.#failures, this.#wasMissed] = [undefined, 0, false];
      for (const follower of this.#followers) follower(reached);
      this.#followers.clear();
      if (wasMissed) LISTS.forEach((list) => announce(list));
      return reached;
    } catch (error) {
      const pauseMs = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
      [this.#failure, this.#wasMissed] = [{ error, retryAt: performance.now() + pauseMs }, true];
      report(messageOf(error));
      throw error;
    }
  }
}

/** Its entry's credential may reach further than the caller's own, which it has not been given. */
async function refuseLending({ newContext }: CallerRelay): Promise<void> {
  const context = newContext();
  if (context.policy.member?.isGitHub || !(await findSurface(context)).isHubward) return;
  throw new Error('It works on GitHub, and gets a caller\'s own credential only if its entry says `"github": true`.');
}
