import { catalogue, normalise, type Preview, type Tool } from "@hubward/core";
import {
  isObject,
  type JsonObject,
  operationOf,
  readableFilesOfPatch,
  repositoryOf,
  resource,
} from "@hubward/core/internal";
import type { Pins } from "../pins.ts";
import { toPins } from "../relay.ts";
import type { SetStep } from "./job.ts";

/** The things that a step's arguments name, as pins name them, in lower case. */
export interface Footprint {
  repository?: string;
  uses: string[];
  /** Those of them that it changes or makes. */
  changes: string[];
  /** Those that it takes commits or files from. */
  sources: string[];
  /** The name of the repository that it makes. Whose that will be, only GitHub may know. */
  makesRepository?: string;
}

const ISSUE = /^(?:(?:related_)?issue_number|pullNumber|pull_(?:request_)?number|duplicate_of)$/;
const REF = /^(?:(?:from_)?branch|head|base|(?:base_)?ref|target|(?:previous_)?tag)$/;
const LABEL = /^(?:add_|remove_)?labels$/;
const ID = /(?:_id|I[Dd]|_number|Number)$/;

export function footprintOf(step: SetStep): Footprint {
  const tool = catalogue.get(step.tool);
  if (!tool) return { uses: [], changes: [], sources: [] };
  const { args } = normalise(tool, step.arguments);
  const home = repositoryOf(tool, args);
  const repository = home && `${home.owner}/${home.repo}`.toLowerCase();
  const place = (name: string): string => `${repository ?? ""}${name}`.toLowerCase();
  const changes = changedBy(tool, args).map(place);
  const restored = [args.files]
    .flat()
    .filter(isObject)
    .map(({ restore }) => restore);
  const sources = namesIn({ ref: [tool.commitsLike && args.commits, restored] }).map(place);
  const made = args[tool.target?.destination?.[1] ?? ""];
  return {
    repository,
    uses: [...new Set([...namesIn(args).map(place), ...changes, ...sources])],
    changes,
    sources,
    makesRepository: typeof made === "string" ? made.toLowerCase() : undefined,
  };
}

/** The resources that pins are for, without repositories and branches, which a write may rest on without changing them. */
export function resourcesIn(pins: Pins): string[] {
  return Object.entries(pins)
    .filter(([name, values]) => !("repository_id" in values) && !name.includes("@"))
    .map(([name]) => name.toLowerCase());
}

/** Whether a write is pinned to an issue's labels, which move when one of them is renamed, deleted or brought back. */
export function restsOnLabels({ pins }: Pick<Preview, "pins">): boolean {
  return Object.values(toPins(pins)).some((values) => "labels" in values);
}

/** The branch of a file, and any other resource as it is. */
export function withoutPath(name: string): string {
  return name.toLowerCase().replace(/(@[^:]*):.*/s, "$1");
}

function changedBy(tool: Tool, args: JsonObject): string[] {
  const { ref = "", number = "" } = tool.target ?? {};
  if (tool.name === "label_write") return namesIn({ labels: [args.name, args.new_name] });
  // A pull request or a workflow run names a branch too, but leaves it as it is.
  if (typeof args[ref] === "string" && operationOf(tool, args).needs?.permissions?.includes("contents") && !number) {
    const files = [args, args.files, readableFilesOfPatch(args)].flat().filter(isObject);
    const paths = files.flatMap(({ path, from }) => [path, from]).filter((path) => typeof path === "string");
    return [resource.branch(args[ref]), ...paths.map((path) => resource.file(String(args[ref]), path))];
  }
  const named = args[number] === undefined ? args : { [number]: args[number] };
  return namesIn(named).filter((name) => !/^(?:@|\/labels\/|\/project_number\/)/.test(name));
}

function namesIn(value: unknown, argument = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => namesIn(item, argument));
  if (isObject(value)) return Object.entries(value).flatMap(([name, member]) => namesIn(member, name));
  if (typeof value !== "string" && typeof value !== "number") return [];
  if (ISSUE.test(argument)) return [resource.issue(Number(value))];
  if (REF.test(argument)) return [resource.branch(String(value).replace(/^(?:.*:|refs\/(?:heads|tags)\/)/, ""))];
  if (argument === "gist_id") return [resource.elsewhere("gist", value)];
  if (LABEL.test(argument)) return [resource.inRepository("labels", value)];
  return ID.test(argument) ? [resource.inRepository(argument, value)] : [];
}
