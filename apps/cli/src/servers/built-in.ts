import { resolve } from "node:path";
import { Command } from "commander";
import { addOptions, readOptions } from "../options/table.ts";
import { isSwitch } from "../options/kinds.ts";
import { APP, OAUTH, SERVER, SERVER_STORE } from "../options/tables.ts";
import { readWords, specOf, spell } from "../options/words.ts";
import type { WrappingValues } from "../wrapped.ts";
import type { Launch } from "./entries.ts";
import { hubwardWords } from "./recognise.ts";

const STDIO = { ...SERVER, ...SERVER_STORE, ...APP, ...OAUTH };

export interface BuiltInEntry {
  values: WrappingValues;
  env: NodeJS.ProcessEnv;
}

/** The settings of an entry that runs `hubward stdio`, which needs no process of its own. */
export function readBuiltIn(launch: Launch, ambient = process.env): BuiltInEntry | undefined {
  const words = readWords(hubwardWords(launch) ?? [], (flag) => {
    const spec = specOf(flag, STDIO);
    return spec !== undefined && !isSwitch(spec.kind);
  });
  if (words.find((word) => typeof word === "string") !== "stdio") return undefined;

  const command = new Command()
    .exitOverride()
    .configureOutput({ outputError() {} })
    .argument("stdio");
  addOptions(command, "", STDIO);
  command.parse(
    words.map((word) => spell(word, STDIO)),
    { from: "user" },
  );
  const env = { ...ambient, ...launch.env };
  const values = readOptions(STDIO, command, env);
  const { sandbox, customTools, appPrivateKeyPath: key } = values;
  const located = (path: string): string => resolve(launch.cwd, path);
  return {
    values: {
      ...values,
      sandbox: typeof sandbox === "string" ? located(sandbox) : sandbox,
      customTools: customTools && located(customTools),
      appPrivateKeyPath: key && located(key),
    },
    env,
  };
}
