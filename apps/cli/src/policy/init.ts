import { writeFile } from "node:fs/promises";
import { codeOf } from "@hubward/core/internal";
import { initPolicy } from "@hubward/proxy/authoring";
import { commandLine } from "../advice.ts";
import { listServer } from "../setup.ts";
import { print } from "../terminal.ts";
import { type Job } from "./job.ts";

export async function init(job: Job): Promise<void> {
  const {
    operand: file,
    values: { preset, repositories, repos },
  } = job;
  const text = initPolicy((await listServer(job)).surface, { preset, repositories: repositories ?? repos });
  if (file === undefined) return print(text);
  await writeFile(file, text, { flag: "wx" }).catch((error: unknown) => {
    throw codeOf(error) === "EEXIST" ? new Error(`${file} exists already. Remove it, or name another file.`) : error;
  });
  print(`Wrote ${file}. Read it, then give your MCP host: ${commandLine("proxy", "--policy", file)}`);
}
