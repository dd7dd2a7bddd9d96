import { catalogue } from "@hubward/core";
import { truthOf } from "../options/kinds.ts";
import type { Table } from "../options/table.ts";
import { type Flag, readWords, specOf, type Word } from "../options/words.ts";
import type { ToolWords } from "../subcommands.ts";

/**
 * Divides the words of `call` between the command and the tool. Those before the tool's name are the command's and
 * those after `--` are the tool's. In between, a flag is the command's if it has one of that name. The tool's schema
 * cannot decide, since these very flags say where to get it.
 */
export function divide(words: Word[], afterDashes: string[], options: Table): { own: Word[]; tool: ToolWords } {
  const at = words.findIndex((word) => typeof word === "string");
  const before = words.slice(0, at);
  const name = words.find((word) => typeof word === "string") ?? "";
  const between = words.slice(at + 1).filter(isFlag);
  const after = readWords(afterDashes, () => true);

  const hasServer = names(before).includes("url") || names(words).some((flag) => NAMES_SERVER.test(flag));
  function isOwn(flag: Flag): boolean {
    // The server's --confirm takes a level; a tool's is true or false.
    if (flag.name === "confirm") return truthOf(flag.value ?? "true") === undefined;
    if (flag.name === "url") return !hasServer && catalogue.get(name)?.input.properties?.url === undefined;
    return specOf(flag, options) !== undefined;
  }

  const taken = between.filter(isOwn);
  const operands = [...words, ...after].filter((word) => !isFlag(word));
  return {
    own: [...before.filter(isNotHelp), ...taken, ...operands],
    tool: {
      flags: [...between.filter((flag) => !isOwn(flag) && isNotHelp(flag)), ...after.filter(isFlag)],
      taken,
      help: !words.every(isNotHelp),
    },
  };
}

const NAMES_SERVER = /^(sandbox|stdio[-_]server[-_]cmd)$/;

function isFlag(word: Word): word is Flag {
  return typeof word !== "string";
}

function isNotHelp(word: Word): boolean {
  return !isFlag(word) || word.name !== "help";
}

function names(words: Word[]): string[] {
  return words.filter(isFlag).map(({ name }) => name);
}
