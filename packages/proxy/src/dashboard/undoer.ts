import { setTimeout } from "node:timers/promises";
import { type ChangeStep, type History, Refusal, type Reviewer, SIGN_OF_A_PERSON } from "@hubward/changes";
import type { NotUndone } from "@hubward/core";
import { digest, isObject, type JsonObject } from "@hubward/core/internal";
import { type CallToolResult, type Question, type Service, type ToolCall, UnknownTool } from "@hubward/mcp";
import { failureIn, jsonIn } from "@hubward/mcp/internal";

/**
 * Gives a Hubward server that journals in the dashboard's store, asks about every write, works on a set to its end, and
 * lets `reviewer` undo anyone's.
 */
export type OpenServer = (reviewer: Reviewer) => Promise<Service>;

export interface UndoPreview {
  /** Of the set that would take the other back. There is none if nothing can be. */
  id?: string;
  steps: ChangeStep[];
  not_undone: NotUndone[];
  /** Confirming must bring it back, so that only what was shown runs. */
  digest: string;
}

/** A longer undo goes on by itself, and the page follows it in the journal. */
const ANSWER_WITHIN_MS = 3000;

type Reply = CallToolResult | Question;

/** Undoes change sets for the person at the dashboard, through the server's own gate. */
export class Undoer {
  readonly #history: History;
  readonly #open: OpenServer | undefined;
  readonly #stopping = new AbortController();
  readonly #running = new Set<Promise<unknown>>();

  constructor(history: History, open: OpenServer | undefined) {
    this.#history = history;
    this.#open = open;
  }

  /** Writes nothing. */
  async preview(changeSet: string, reviewer: Reviewer): Promise<UndoPreview> {
    const call = await this.#connect(reviewer, "undo_changes");
    const { change_set: id, not_undone: named } = valueOf(await call({ change_set: changeSet, confirm: false }));
    const steps = await this.#loadStepsLeft(String(id));
    const not_undone = [named]
      .flat()
      .filter(isObject)
      .map(({ step, reason }) => ({ step: String(step), reason: String(reason) }));
    return { id: steps.length > 0 ? String(id) : undefined, steps, not_undone, digest: digestOf(steps) };
  }

  /** Runs the undo `id`, unless it is no longer as it was `shown`. */
  async confirm(id: string, shown: string, reviewer: Reviewer): Promise<void> {
    const call = await this.#connect(reviewer, "apply_changes");
    const requireAsShown = async (): Promise<void> => {
      const steps = await this.#loadStepsLeft(id);
      if (steps.length > 0 && digestOf(steps) === shown) return;
      throw new Refusal(
        "conflict",
        "Something has changed since this preview, so nothing was undone. Preview it again.",
      );
    };
    // One that has begun goes on without a question.
    await requireAsShown();
    const args = { change_set: id };
    const work = async (): Promise<void> => {
      let reply = await call(args, { canAsk: true });
      if (!("content" in reply)) {
        await requireAsShown();
        reply = await call(args, { canAsk: true, answer: accept(reply) });
      }
      valueOf(reply);
    };
    await this.#follow(id, work());
  }

  /** Lets each running undo finish the step that it is at. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.allSettled(this.#running);
  }

  /** Waits until `work` has ended, or has begun to write. What goes wrong after that is in the journal. */
  async #follow(id: string, work: Promise<void>): Promise<void> {
    const ended = work.then(() => true).finally(() => this.#running.delete(ended));
    this.#running.add(ended);
    while (!(await Promise.race([ended, setTimeout(ANSWER_WITHIN_MS, false, { ref: false })])))
      if ((await this.#history.get(id))?.counts.done) return;
  }

  async #loadStepsLeft(id: string): Promise<ChangeStep[]> {
    const change = await this.#history.get(id);
    const steps = change?.undoes === undefined ? [] : change.steps;
    return steps.filter(({ status }) => !["done", "unchanged", "skipped"].includes(status));
  }

  async #connect(
    reviewer: Reviewer,
    name: string,
  ): Promise<(args: JsonObject, more?: Partial<ToolCall>) => Promise<Reply>> {
    if (!this.#open) throw new Refusal("forbidden", "This dashboard was started without a way to reach GitHub.");
    const service = await this.#open(reviewer);
    const { signal } = this.#stopping;
    return (args, more) =>
      service
        .callTool({ name, arguments: args, canAsk: false, isByOperator: true, signal, ...more })
        .catch((error: unknown) => {
          throw error instanceof UnknownTool
            ? new Refusal("forbidden", `The dashboard's options rule out ${name}.`)
            : error;
        });
  }
}

function digestOf(steps: ChangeStep[]): string {
  return digest(
    steps.map(({ tool, arguments: args, pins, warnings, concern }) => [tool, args, pins, warnings, concern]),
  );
}

/** The reviewer has proved to be a person, which is all that a set's question has them type a word for. */
function accept({ state, ask }: Question): ToolCall["answer"] {
  return {
    state,
    action: "accept",
    content: Object.fromEntries((ask.required ?? []).map((name) => [name, SIGN_OF_A_PERSON])),
  };
}

function valueOf(reply: Reply): JsonObject {
  if (!("content" in reply))
    throw new Refusal("conflict", "A step has a question of its own. Undo this in a terminal.");
  if (!reply.isError) return jsonIn(reply);
  // Its hint is written for a model.
  throw new Refusal("conflict", failureIn(reply).message);
}
