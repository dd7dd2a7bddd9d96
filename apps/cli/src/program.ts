import { Command, CommanderError } from "commander";
import type { Lifetime } from "./lifetime.ts";
import { isSwitch } from "./options/kinds.ts";
import { addOptions, givenFlags, kebab, readOptions, type Table } from "./options/table.ts";
import { type Flag, readWords, specOf, spell, type Word } from "./options/words.ts";
import { type Subcommand, SUBCOMMANDS, type ToolWords } from "./subcommands.ts";
import { version } from "./version.ts";

export async function run(argv: string[], lifetime: Lifetime): Promise<void> {
  const { args, tool, wrapped } = await arrange(argv);
  const program = new Command("hubward")
    .description("Lets AI agents work on GitHub safely and cheaply.")
    .version(version, "-v, --version", "Print the version")
    .helpOption("-h, --help", "Print this help")
    .helpCommand("help [COMMAND]", "Print a command's help")
    .configureOutput({ outputError: () => {} })
    .addHelpText("after", examples(Object.values(SUBCOMMANDS).flatMap(({ examples }) => examples.slice(0, 1))))
    .exitOverride();

  for (const [name, subcommand] of Object.entries(SUBCOMMANDS)) {
    const { operands = "", summary, details, options } = subcommand;
    const command = program.command(`${name} ${operands}`.trim()).summary(summary);
    if (subcommand.wraps) command.usage(`[options] ${operands} [-- COMMAND...]`.replace("  ", " "));
    command.description(`${summary}. ${details}`).addHelpText("after", examples(subcommand.examples));
    // All the subcommands' flags together are enough to slow a start.
    if (args.includes(name))
      for (const [heading, table] of Object.entries(options)) addOptions(command, heading, table);
    command.allowExcessArguments().action(async () => {
      refuseStray(command.args[command.registeredArguments.length]);
      if (wrapped.length > 0) refuseBesideCommand(subcommand.wraps, command);
      const code = await subcommand.load();
      await code.run({
        operands: command.args,
        options: (table) => readOptions(table, command),
        flags: (table) => givenFlags(table, command),
        lifetime,
        tool,
        wrapped,
      });
    });
  }

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // The help and the version have been printed by now.
    if (error.exitCode === 0 || error.code === "commander.help") process.exitCode = error.exitCode;
    else
      throw new Error(
        error.message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase()).replace("\n", " "),
      );
  }
}

/** Puts the subcommand first, since flags may stand on either side of it, and sets aside what is not its own. */
async function arrange(argv: string[]): Promise<{ args: string[]; tool: ToolWords; wrapped: string[] }> {
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const words = readWords(argv.slice(0, end), takesValue);
  const [name, toolName] = operandsOf(words);
  const table = optionsOf(name);
  if (name !== undefined) words.splice(words.indexOf(name), 1);

  const wraps = name !== undefined && SUBCOMMANDS[name]?.wraps !== undefined;
  const { own, tool } =
    name === "call" && toolName !== undefined
      ? (await import("./call/divide.ts")).divide(words, argv.slice(end + 1), table)
      : { own: [...words, ...(wraps ? [] : argv.slice(end))], tool: { flags: [], taken: [], help: false } };
  // With no subcommand, commander's best answer is the help or the version, whatever else was given.
  const kept = name === undefined ? own.filter((word) => typeof word === "string" || !specOf(word, table)) : own;
  return {
    args: [name ?? [], kept.map((word) => spell(word, table))].flat(),
    tool,
    wrapped: wraps ? argv.slice(end + 1) : [],
  };
}

function takesValue(flag: Flag, before: Word[]): boolean {
  const [name, toolName] = operandsOf(before);
  const spec = specOf(flag, optionsOf(name));
  return spec ? !isSwitch(spec.kind) : flag.name !== "help" && toolName !== undefined;
}

function operandsOf(words: Word[]): string[] {
  return words.filter((word) => typeof word === "string");
}

/** Until the subcommand is known, a flag may be any subcommand's. */
function optionsOf(name: string | undefined): Table {
  const known: Subcommand | undefined = Object.hasOwn(SUBCOMMANDS, name ?? "") ? SUBCOMMANDS[name ?? ""] : undefined;
  const tables = (known ? [known] : Object.values(SUBCOMMANDS)).flatMap(({ options }) => Object.values(options));
  return Object.fromEntries(tables.flatMap((table) => Object.entries(table)));
}

function refuseStray(word: string | undefined): void {
  if (word === undefined) return;
  const advice = "Quote a value that has spaces, and join a switch to its value with =, as in --sandbox=FILE.";
  throw new Error(`Unexpected word ${JSON.stringify(word)}. ${advice}`);
}

function refuseBesideCommand(table: Table = {}, command: Command): void {
  const name = Object.keys(table).find((option) => command.getOptionValue(option) !== undefined);
  if (name !== undefined)
    throw new Error(
      `--${kebab(name)} does nothing for the command after \`--\`. Put that command's own flags after it.`,
    );
}

function examples(lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  hubward ${line}`).join("\n")}`;
}
