import { POLICY } from "../../../../apps/cli/src/options/proxy-tables.ts";
import { kebab, type OptionSpec, type Table } from "../../../../apps/cli/src/options/table.ts";
import { APP, LISTEN, OAUTH, OTHER_SERVER, SERVER, SURFACE } from "../../../../apps/cli/src/options/tables.ts";
import { VARIABLES } from "../../../../apps/cli/src/options/variables.ts";
import { type Subcommand, SUBCOMMANDS } from "../../../../apps/cli/src/subcommands.ts";
import { code, linkTo, page, prose, table } from "./markdown.ts";

/** Options that several commands take are listed once, under these headings. */
const SHARED: [heading: string, options: Table][] = [
  ["Server options", SERVER],
  ["GitHub App options", APP],
  ["OAuth login options", OAUTH],
  ["Options for another server", OTHER_SERVER],
  ["Policy options", POLICY],
  ["HTTP options", LISTEN],
  ["Options for clients that sign in", SURFACE],
];

export function optionsPage(): string {
  const commands = Object.entries(SUBCOMMANDS);
  return page(
    "# Options",
    "A switch is off by default. [The command](../command.md#how-options-are-read) says how options are read.",
    table(
      ["Command", "Job"],
      commands.map(([name, { summary }]) => [linkTo(`hubward ${name}`), summary]),
    ),
    ...commands.flatMap(describeCommand),
    ...SHARED.flatMap(([heading, options]) => [`## ${heading}`, optionsTable(Object.entries(options))]),
    "## Other variables",
    "The server and the proxy also read these. The keys of models are in [Evals](../evals.md#models).",
    table(
      ["Variable", "Meaning"],
      VARIABLES.map(({ names, help }) => [names.map(code).join(", "), help]),
    ),
  );
}

function describeCommand([name, { operands, summary, details, options, wraps, examples }]: [
  string,
  Subcommand,
]): string[] {
  const all = Object.values(options).flatMap((group) => Object.entries(group));
  const specs = all.map(([, spec]) => spec);
  const shared = SHARED.filter(([, group]) => Object.values(group).every((spec) => specs.includes(spec)));
  const own = all.filter(([option, spec]) => !shared.some(([, group]) => group[option] === spec));
  const usage = ["hubward", name, "[options]", operands, wraps && "[-- COMMAND...]"].filter(Boolean).join(" ");
  const links = shared.map(([heading]) => linkTo(heading)).join(", ");
  return [
    `## hubward ${name}`,
    code(usage),
    prose(`${summary}. ${details}`),
    ["```sh", ...examples.map((example) => `hubward ${example}`), "```"].join("\n"),
    optionsTable(own),
    links && `It ${own.length > 0 ? "also " : ""}takes: ${links}.`,
  ];
}

function optionsTable(options: [string, OptionSpec][]): string {
  return table(
    ["Flag", "Variable", "Meaning"],
    options.map(([name, { kind, variable, help }]) => [
      code(`--${kebab(name)}${kind.usage}`),
      variable ? code(variable) : "",
      help,
    ]),
  );
}
