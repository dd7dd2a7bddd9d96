import { digest } from "@hubward/core/internal";
import type { AuditDecision, AuditEvent, AuditOutcome } from "@hubward/core/formats";
import type { Line } from "@hubward/store";
import type { Logs } from "@hubward/store/internal";
import { seal } from "./chain.ts";
import { isTooLongToKeep } from "./size.ts";
import { parseStored } from "./stored.ts";

const LOG = "audit";
const PAGE = 200;
const MAX_NAME_CHARACTERS = 2048;

/** The lines that a reader was to get next have been pruned since it began. */
export class Overtaken extends Error {
  override message = "The log was pruned while it was being read. Run the command again.";
}

/** The hash-chained log. A method that has returned has stored its line; one that cannot, throws. */
export class Audit {
  readonly #store: Logs;
  readonly #now: () => number;

  constructor(store: Logs, now: () => number) {
    this.#store = store;
    this.#now = now;
  }

  /** To be awaited before dispatch. Returns the line's number, which its outcome names. */
  decision(decision: Omit<AuditDecision, "type">): Promise<number> {
    return this.append({ type: "decision", ...decision });
  }

  async outcome(decision: number, outcome: Omit<AuditOutcome, "type" | "decision">): Promise<void> {
    await this.append({ type: "outcome", decision, ...outcome });
  }

  async append(event: AuditEvent["event"]): Promise<number> {
    const bounded = event.type === "decision" ? bound(event) : event;
    const { number } = await this.#store.append(LOG, (last) =>
      seal(bounded, new Date(this.#now()).toISOString(), last),
    );
    return number;
  }

  /** Every line as it is stored, oldest first. It throws `Overtaken` rather than leave a gap that looks like tampering. */
  async *texts(): AsyncGenerator<string> {
    let last: number | undefined;
    for await (const { number, text } of this.#lines("after", 0)) {
      if (last !== undefined && number > last + 1 && (await this.start()) > last) throw new Overtaken();
      last = number;
      yield text;
    }
  }

  async *events(order: "oldest first" | "newest first" = "oldest first"): AsyncGenerator<AuditEvent> {
    const lines = order === "oldest first" ? this.#lines("after", 0) : this.#lines("before", Infinity);
    for await (const { text } of lines) yield parseStored<AuditEvent>(text);
  }

  /** The lines that follow a number, oldest first. Each has the number that it is stored under, even if altered. */
  async page(after: number, limit: number): Promise<AuditEvent[]> {
    return (await this.#store.read(LOG, { after, limit })).map(toEvent);
  }

  async pick(numbers: number[]): Promise<Map<number, AuditEvent>> {
    return new Map((await this.#store.pick(LOG, numbers)).map((line) => [line.number, toEvent(line)]));
  }

  async line(number: number): Promise<AuditEvent | undefined> {
    return (await this.page(number - 1, 1)).find((line) => line.number === number);
  }

  /** The number of the oldest line, which is 1 until the log is pruned. */
  async start(): Promise<number> {
    const [first] = await this.#store.read(LOG, { after: 0, limit: 1 });
    return first?.number ?? 1;
  }

  /** Removes the lines before a number. The log verifies afterwards only if a later line says that they were pruned. */
  trim(before: number): Promise<void> {
    return this.#store.trim(LOG, before);
  }

  /** The number of the last line. Pruning never lowers it. */
  async length(): Promise<number> {
    const [last] = await this.#store.read(LOG, { before: Infinity, limit: 1 });
    return last?.number ?? 0;
  }

  async *#lines(side: "after" | "before", start: number): AsyncGenerator<Line> {
    for (let from: number | undefined = start; from !== undefined;) {
      const page: Line[] = await this.#store.read(
        LOG,
        side === "after" ? { after: from, limit: PAGE } : { before: from, limit: PAGE },
      );
      yield* page;
      from = page.at(-1)?.number;
    }
  }
}

function toEvent({ number, text }: Line): AuditEvent {
  return { ...parseStored<AuditEvent>(text), number };
}

function bound(decision: AuditDecision): AuditDecision {
  const isHuge = isTooLongToKeep(decision.arguments);
  return {
    ...decision,
    tool: decision.tool.slice(0, MAX_NAME_CHARACTERS),
    target: decision.target?.slice(0, MAX_NAME_CHARACTERS),
    ...(isHuge && { arguments: undefined, arguments_digest: digest(decision.arguments) }),
  };
}
