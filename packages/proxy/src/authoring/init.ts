import { parseRepositoryPatterns } from "@hubward/core/internal";
import { selectionsOf } from "../decision/exposure.ts";
import { type Offered, type Surface, withoutGitHub } from "../decision/surface.ts";
import { prefixOf } from "../gateway/names.ts";
import { withLabels } from "./labels.ts";
import { type Draft, draftsByName, draftsOf, type Preset } from "./presets.ts";

export interface InitOptions {
  preset?: Preset;
  repositories?: string[];
}

/** One of a gateway's servers. */
export interface ListedServer {
  name: string;
  surface: Surface;
  isGitHub: boolean;
  /** Each caller would get a process of it. */
  isChild?: boolean;
  /** The folders among its arguments. */
  folders: string[];
}

const TITLE_CHARACTERS = 70;
const FIRST_MATCH = "# The first rule that matches a call decides it. A tool that no rule matches is hidden.";
const CHILD_LINES = [
  "    # Under --listen each caller gets a process of it. One will do, if all may see what it keeps for the others:",
  "    # shared: true",
];

/** A commented policy, in YAML, for the tools that a server offers. */
export function initPolicy(surface: Surface, options: InitOptions): string {
  const { preset } = options;
  const opening = openingLines(options, surface.isHubward);
  const rules = draftsOf(preset, surface).flatMap((draft) => ruleLines(draft, surface));
  if (rules.length === 0)
    throw new Error(
      `The server offers none of the tools${preset ? ` of the ${preset} preset` : " that a policy could name"}.`,
    );
  return [...opening, FIRST_MATCH, "rules:", ...rules].join("\n");
}

/** The same for a gateway, with an entry for each server. A preset is for those that are GitHub's. */
export function initGatewayPolicy(servers: ListedServer[], options: InitOptions): string {
  const githubs = servers.filter(({ isGitHub, surface }) => isGitHub || surface.isHubward);
  if (options.preset && githubs.length === 0) throw new Error("A preset is for GitHub's tools, which no server has.");
  return [
    ...openingLines(
      options,
      githubs.every(({ surface }) => surface.isHubward),
    ),
    FIRST_MATCH,
    "servers:",
    ...servers.flatMap((server) => entryLines(server, options.preset)),
    "# These come after a server's own. A server without an entry goes by them alone.",
    "rules:",
    "  # Each call that a script makes meets its own rule.",
    "  - name: scripts",
    "    tools: [run_script]",
    "    policy_input_mode: allow",
    "",
  ].join("\n");
}

function entryLines(
  { name, surface: listed, isGitHub, isChild, folders }: ListedServer,
  preset: Preset | undefined,
): string[] {
  const own = isGitHub ? listed : withoutGitHub(listed);
  const surface = { ...own, tools: new Map([...own.tools].filter(([, { github }]) => !github?.composed)) };
  const drafts =
    isGitHub || listed.isHubward
      ? draftsOf(preset, surface)
      : withLabels(draftsByName(surface, { allowsWrites: preset === "contributor" }), {
          surface,
          folders,
          anchor: `${prefixOf(name)}-paths`,
        });
  const rules = drafts.flatMap((draft) => ruleLines(draft, surface));
  return [
    `  # Agents see these tools as ${prefixOf(name)}__TOOL.`,
    `  - server_id: ${JSON.stringify(name)}`,
    ...(isChild ? CHILD_LINES : []),
    ...(rules.length > 0 ? ["    tools:", ...rules.map((line) => line && `    ${line}`)] : [""]),
  ];
}

function openingLines({ preset, repositories = [] }: InitOptions, isHubward: boolean): string[] {
  if (preset === "read-issues" && repositories.length === 0)
    throw new Error("The read-issues preset needs --repositories OWNER/NAME.");
  return [
    `# A policy for \`hubward proxy\`${preset ? `, from the ${preset} preset` : ""}. After an edit, run \`hubward policy check\`.`,
    "version: hubward-policy/v1",
    "",
    "# Every call, search and resource stays within these. What cannot be placed in one is refused.",
    repositories.length > 0
      ? `repositories: ${JSON.stringify(parseRepositoryPatterns(repositories))}`
      : '# repositories: ["acme/app"]',
    "",
    ...(preset === "contributor"
      ? contributorLines(isHubward)
      : ["# Resources and prompts are hidden unless named here.", '# resources: ["**"]', '# prompts: ["*"]']),
    "",
  ];
}

function contributorLines(isHubward: boolean): string[] {
  return [
    "# The person at the host decides reviews. With `queue`, or a host that cannot ask, they wait for `hubward approvals`.",
    "reviewer: user",
    "",
    "# Once the agent has read private content, a write to a public or unknown place is reviewed.",
    "flow:",
    "  policy_input_mode: review_required",
    '  # private_repositories: ["acme/internal"]',
    ...(isHubward
      ? []
      : [
          "  # This server may not say what is private. Remove the next line once it does, or once the list above is whole.",
          "  unlabelled: private",
        ]),
    "",
    'resources: ["**"]',
    'prompts: ["*"]',
  ];
}

function ruleLines({ comment, name, tools, effects, lines }: Draft, surface: Surface): string[] {
  const named = tools?.flatMap((tool) => surface.tools.get(tool) ?? []);
  if (named?.length === 0) return [];
  const covered = [...surface.tools.values()].flatMap((tool) => callsOf(tool, effects ?? []));
  return [
    `  # ${comment}`,
    ...(covered.length > 0
      ? (`Now: ${covered.join(", ")}`.match(/\S.{0,110}(?:, |$)|\S{1,110}/g) ?? []).map((line) => `  # ${line.trim()}`)
      : []),
    `  - name: ${name}`,
    ...(effects ? [`    effects: [${effects.join(", ")}]`] : []),
    ...(named ? ["    tools:", ...named.map(toolLine)] : []),
    ...lines.map((line) => `    ${line}`),
    "",
  ];
}

/** The tool's name if all its calls have one of `effects`, and otherwise the methods that do. */
function callsOf(tool: Offered, effects: string[]): string[] {
  const all = selectionsOf(tool, { caller: "" });
  const some = all.filter(({ effect }) => effects.includes(effect));
  const name = oneLine(tool.definition.name);
  if (some.length === 0) return [];
  const methods = [...new Set(some.map(({ method }) => oneLine(method ?? "some calls")))];
  return [some.length === all.length ? name : `${name} (${methods.join(" ")})`];
}

function toolLine({ definition: { name, title, annotations, description } }: Offered): string {
  // The name is the server's text, and must become neither YAML nor a glob.
  const literal = /^[a-z]\w*_\w+$/i.test(name) ? name : JSON.stringify(name.replaceAll(/[^\w./ -]/g, String.raw`\$&`));
  const about = oneLine(title ?? annotations?.title ?? description ?? "").slice(0, TITLE_CHARACTERS);
  return `      - ${literal}${about && ` # ${about}`}`;
}

function oneLine(text: string): string {
  return text.replaceAll(/[\s\p{C}]+/gu, " ").trim();
}
