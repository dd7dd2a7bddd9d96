import { type Context, refuseTooMany } from "@hubward/changes/sets";
import { normalise, type Tool } from "@hubward/core";
import {
  Failure,
  fold,
  identifiersOnly,
  invalidArguments,
  isObject,
  type JsonObject,
  type JsonSchema,
  LIST_MEMBERS,
  mapValues,
  outputsOf,
  parseJson,
  resembles,
  stringifyJson,
} from "@hubward/core/internal";
import { failureIn, jsonIn } from "@hubward/mcp/internal";
import pLimit from "p-limit";
import { type CallMessage, LIMITS, type Reply } from "./protocol.ts";
import { shapeOfResult, toShape } from "./shape.ts";

/** A read can make several requests, and GitHub allows a hundred at once. */
const AT_ONCE = 16;
const MAX_PAGE = 100;
/** A list that is gathered from pages must fit in the script's memory, as objects. */
const MAX_LIST_CHARACTERS = LIMITS.memoryBytes / 4;

/** Answers the calls of one script. A read is made as if it were called alone, and a write becomes a step. */
export class Calls {
  readonly steps: { tool: string; arguments: JsonObject; line?: number }[] = [];
  readonly warnings = new Set<string>();
  readonly #context: Context;
  readonly #tools: ReadonlyMap<string, Tool>;
  readonly #limit = pLimit(AT_ONCE);
  #made = 0;

  constructor(context: Context, tools: ReadonlyMap<string, Tool>) {
    this.#context = context;
    this.#tools = tools;
  }

  async answer({ tool: name, arguments: json, wanted, line }: CallMessage, signal: AbortSignal): Promise<Reply> {
    try {
      const [tool, given] = [this.#find(name), parseJson(json)];
      if (!isObject(given)) throw invalidArguments("Its arguments must be one object");
      // Members that are left out to spare a model's context would read as `undefined`.
      const args = tool.input.properties?.minimal_output ? { minimal_output: false, ...given } : given;
      if (wanted !== undefined) return await this.#gather(tool, args, wanted, signal);
      if (tool.effect !== "read") return this.#propose(tool, args, line);
      return { value: await this.#read(tool, args, signal), shape: shapeOfResult(tool, normalise(tool, args).args) };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { error: { message: `${name}: ${error.message}`, code: error.code, hint: error.hint } };
    }
  }

  #find(name: string): Tool {
    const tool = this.#tools.get(name);
    if (tool) return tool;
    const like = [...this.#tools.keys()].filter((other) => resembles(other, name));
    throw new Failure("not_found", "There is no such tool on offer.", {
      hint:
        like.length > 0 ? `Did you mean ${like.join(" or ")}?` : `There are: ${[...this.#tools.keys()].join(", ")}.`,
    });
  }

  #read({ name }: Tool, args: JsonObject, signal: AbortSignal): Promise<JsonObject> {
    return this.#limit(async () => {
      const { keeper, request, reportProgress } = this.#context;
      if (this.steps.length > 0 && stringifyJson(args).includes("{{hubward:"))
        throw invalidArguments(
          "A write's result cannot go into a read",
          "Writes are made only after the script. Read in a second one, after apply_changes.",
        );
      if (signal.aborted) throw new Failure("unavailable", "The script has ended.", { hint: "Nothing was read." });
      if ((this.#made += 1) > LIMITS.calls)
        throw new Failure("script_failed", `A script may make ${LIMITS.calls} calls, and each page is one.`, {
          hint: "Filter, or give `max`.",
        });
      const result = await keeper.read({ ...request, name, arguments: args, signal });
      reportProgress({ done: this.#made, message: "Calls made" });
      if (result.isError) throw failureIn(result);
      const value = jsonIn(result);
      for (const warning of Array.isArray(value.warnings) ? value.warnings : [])
        this.warnings.add(`${name}: ${String(warning)}`);
      return value;
    });
  }

  async #gather(tool: Tool, given: JsonObject, wanted: number, signal: AbortSignal): Promise<Reply> {
    const { args: known } = normalise(tool, given);
    const { members = {} } = shapeOfResult(tool, known);
    const list = LIST_MEMBERS.find((name) => members[name]);
    if (tool.effect !== "read" || !list)
      throw invalidArguments("It gives no list", `Call it as \`tools.${tool.name}(…)\`.`);
    const { perPage: size } = tool.input.properties ?? {};
    const isSized = Object.keys(given).some((name) => fold(name) === "perpage");
    const perPage = Math.min(Math.max(Math.ceil(wanted), 1), Number(size?.maximum ?? MAX_PAGE));
    const args = size && !isSized ? { ...given, perPage } : given;

    const items: unknown[] = [];
    let characters = 0;
    for (let next: unknown = {}; isObject(next) && items.length < wanted;) {
      const page = await this.#read(tool, { ...args, ...next }, signal);
      const rows = page[list] ?? (list === "files" ? [] : undefined);
      if (!Array.isArray(rows))
        throw invalidArguments("This call gives no list", `Call it as \`tools.${tool.name}(…)\`.`);
      if (page.continues !== undefined || (characters += JSON.stringify(rows).length) > MAX_LIST_CHARACTERS)
        throw new Failure("too_large", "Its items are too large for a script.", {
          hint: "Filter, give `max`, or name fewer `fields`.",
        });
      for (const row of rows) items.push(row);
      next = page.next;
    }
    return { value: items.slice(0, wanted), shape: members[list] ?? {} };
  }

  #propose(tool: Tool, args: JsonObject, line: number | undefined): Reply {
    const id = this.steps.push({ tool: tool.name, arguments: args, line });
    refuseTooMany(this.steps);
    const [known = {}] = outputsOf(tool, normalise(tool, args).args).map((shape) => identifiersOnly(shape));
    const refer = ({ properties }: JsonSchema, path: string): unknown =>
      properties ? mapValues(properties, (member, name) => refer(member, `${path}.${name}`)) : `{{hubward:${path}}}`;
    return { value: refer({ properties: {}, ...known }, String(id)), shape: toShape(known) };
  }
}
