import { compose } from "@hubward/compose";
import { localUser, messageOf } from "@hubward/core/internal";
import { resolveHost } from "@hubward/github";
import { type Surface, surfaceOf } from "@hubward/proxy/authoring";
import { createServer } from "@hubward/server";
import { type ScopeReport, scopeReport } from "@hubward/server/internal";
import { loadCustomTools } from "../custom-tools.ts";
import { listServer, type Setup } from "../setup.ts";
import { version } from "../version.ts";
import { assertWritable } from "./files.ts";
import { failed, type Finding, ok, warning } from "./finding.ts";

export interface ServerFinding extends Finding {
  /** Its tools, if it could be asked for them. */
  surface?: Surface;
  /** What the built-in server's tools need of a token. */
  scopes?: ScopeReport;
}

/** Whether the built-in server would start with these options. It asks GitHub nothing, so any host will do. */
export async function checkBuiltIn({ values, lifetime }: Setup): Promise<ServerFinding> {
  const warnings: string[] = [];
  const log = (message: string): void => void warnings.push(message);
  const host = resolveHost();
  const customTools = await loadCustomTools(values.customTools);
  const server = await lifetime.own(
    createServer({ ...values, customTools, compose, store: undefined, sandbox: false, host, version, log }),
  );
  const tools = await server.serviceFor({ id: localUser() }).listTools();
  const finding =
    warnings.length > 0
      ? warning(warnings.join("\n"), "Correct the name; `hubward tools --toolsets all` lists them.")
      : ok(`It offers ${tools.length} tools.`);
  return { ...finding, surface: surfaceOf(true, tools), scopes: scopeReport({ ...values, customTools }) };
}

export async function checkOther(setup: Setup): Promise<ServerFinding> {
  return answers((await listServer(setup)).surface);
}

export function answers(surface: Surface): ServerFinding {
  return { ...ok(`It answers, and offers ${surface.tools.size} tools.`), surface };
}

export function checkLogFile(file: string): Finding {
  try {
    assertWritable(file);
    return ok(`${file} can be written.`);
  } catch (error) {
    return failed(
      `${file} cannot be written: ${messageOf(error)}`,
      "Create its folder, or give --log-file another path.",
    );
  }
}
