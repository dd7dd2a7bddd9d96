import { setTimeout } from "node:timers/promises";
import { cannotBeStaged, couldLeak, type Keeper, recordSteps, toPins } from "@hubward/changes";
import {
  type Context,
  encode,
  findSets,
  nameOf,
  readSteps,
  readTitle,
  refuseTooMany,
  stepsToSend,
  survey,
  withEntries,
  withoutEntries,
} from "@hubward/changes/sets";
import { normalise, type Tool, validate } from "@hubward/core";
import { FormatError } from "@hubward/core/formats";
import { codeOf, Failure, isObject, type JsonObject, messageOf } from "@hubward/core/internal";
import type { StepPreview } from "@hubward/core/outline";
import type { CallToolResult, Question, ToolCall } from "@hubward/mcp";
import { failed } from "@hubward/mcp/internal";
import { previewed, staged } from "./answers.ts";
import { append, findRepeat, type Given } from "./append.ts";
import { changeSetOf, contextFor } from "./context.ts";
import type { StagedFile } from "./file.ts";

const LOOK_AGAIN_MS = 50;

/** What one call wants staged. */
interface Wanted {
  steps: Given[];
  title?: string;
  isDryRun: boolean;
}

/** Takes writes into a file, one call at a time. */
export class Stage {
  readonly #file: StagedFile;
  #turn: Promise<unknown> = Promise.resolve();
  /** What the steps that this process has staged in the file `id` would use of a policy's budgets. */
  #spent = { id: "", budgets: new Map<string, number>() };

  constructor(file: StagedFile) {
    this.#file = file;
  }

  /** Answers a call of a tool that writes, unless that is not on offer. Calls are staged in the order in which they come. */
  serve(tool: Tool, request: ToolCall, keeper: Keeper): Promise<CallToolResult | Question | undefined> {
    const served = this.#turn
      .then(() => this.#answer(tool, request, keeper))
      .catch((error: unknown) => failed(toFailure(error)));
    this.#turn = served.catch(() => {});
    return served;
  }

  async #answer(tool: Tool, request: ToolCall, keeper: Keeper): Promise<CallToolResult | Question | undefined> {
    const offer = await keeper.findOffer(tool.name, request);
    if (!offer) return undefined;
    const context = await contextFor(keeper, request, offer.maxResultBytes);
    return encode(offer, async () => {
      const wanted = tool.composed ? await readSet(context, tool) : readLone(tool, request);
      const release = await this.#lock(context);
      return this.#add(context, wanted).finally(release);
    });
  }

  async #add(context: Context, wanted: Wanted): Promise<{ value: JsonObject } | Question> {
    const file = await this.#file.load();
    const repeated = findRepeat(file.steps, wanted.steps);
    if (repeated && !wanted.isDryRun) return { value: staged({ ...context, steps: [] }, repeated) };

    refuseTooMany([...file.steps, ...wanted.steps]);
    const count = file.steps.length;
    const steps = readSteps(append(file.steps, wanted.steps));
    const entries = withEntries(steps);
    const job = {
      ...context,
      tool: "apply_changes",
      id: changeSetOf(file),
      isNew: true,
      steps: entries,
      progress: new Map(),
    };
    const budgets = new Map(this.#spent.id === file.id ? this.#spent.budgets : []);
    const found = await survey(job, {}, { count: withEntries(steps.slice(0, count)).length, budgets });
    if ("ask" in found) return found;
    refuseLeaks(found.previews);
    await recordSteps(context.journal, found.intents, job.id);
    if (wanted.isDryRun) return { value: previewed(job, found) };

    context.request.signal.throwIfAborted();
    // A batch is staged whole, since the job that applies it may have a rule on its size.
    const added = steps.slice(count).map((step) => {
      const own = found.previews.filter(({ id }) => id.split(".")[0] === step.id);
      return { ...step, pins: toPins(Object.fromEntries(own.flatMap(({ pins }) => Object.entries(pins)))) };
    });
    // A title speaks for the steps that came with it.
    await this.#file.save({ ...file, title: count === 0 ? wanted.title : undefined, steps: [...file.steps, ...added] });
    this.#spent = { id: file.id, budgets };
    return { value: staged(job, added, found) };
  }

  /** Keeps other processes on the store away from the file. */
  async #lock({ journal, request }: Context): Promise<() => Promise<void>> {
    for (;;) {
      const lease = await journal.takeLease({ keeper: "server", server: "", caller: "", digest: this.#file.path });
      if (lease) return () => lease.release();
      await setTimeout(LOOK_AGAIN_MS, undefined, { signal: request.signal });
    }
  }
}

function readLone(tool: Tool, request: ToolCall): Wanted {
  const { confirm: _confirm, ...args } = request.arguments;
  return { steps: [{ tool: tool.name, arguments: args }], isDryRun: isDryRun(tool, request) };
}

async function readSet(context: Context, tool: Tool): Promise<Wanted> {
  if (tool.name !== "apply_changes") throw cannotBeStaged(tool.name);
  const normalised = normalise(tool, context.request.arguments);
  refuseTooMany(normalised.args.steps);
  const { title, steps, change_set: id, confirm } = (await validate(tool, normalised)).args;
  const given = typeof id === "string" ? await findProposed(context, id) : steps;
  return {
    steps: [given].flat().filter(isObject).map(toGiven),
    title: readTitle(title),
    isDryRun: confirm === false,
  };
}

async function findProposed(context: Context, id: string): Promise<unknown[]> {
  const sets = await findSets(context, id);
  const [latest] = sets;
  if (
    latest.state !== "proposed" ||
    !latest.composition ||
    latest.composition.undoes ||
    sets.some((set) => set.attempt)
  )
    throw cannotBeStaged("apply_changes");
  return withoutEntries(stepsToSend(latest));
}

function toGiven({ id, tool, arguments: args }: JsonObject): Given {
  return { id: typeof id === "string" ? id : undefined, tool: String(tool), arguments: isObject(args) ? args : {} };
}

function isDryRun(tool: Tool, { arguments: { confirm } }: ToolCall): boolean {
  return normalise(tool, { confirm }).args.confirm === false;
}

/** Whoever applies the file cannot know what was read, and others may see the file before that. */
function refuseLeaks(previews: StepPreview[]): void {
  const leak = previews.find(({ concern }) => couldLeak(concern));
  if (!leak) return;
  throw new Failure("forbidden", `${nameOf(leak)} could leak, so nothing of this call was staged. ${leak.concern}`, {
    hint: "Only a person can agree to such a write. Tell the user, and do not look for another way.",
  });
}

function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  const isOfTheFile = error instanceof FormatError || (error instanceof Error && "syscall" in error && codeOf(error));
  if (!isOfTheFile) throw error;
  return new Failure("unavailable", `The file of staged writes cannot be used. ${messageOf(error)}`, {
    hint: "This call was not staged. Tell the user.",
  });
}
