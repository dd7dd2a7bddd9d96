import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT } from "../command.ts";
import { median } from "../median.ts";
import { interleave } from "./report.ts";
import { APP } from "./scenario.ts";
import type { Stage } from "./stage.ts";
import { StdioServer } from "./stdio.ts";

const POLICY = { version: "hubward-policy/v1", rules: [{ tools: "*", policy_input_mode: "allow" }] };
const ISSUE = { ...APP, issue_number: 1 };

let serial = 0;
const CALLS: Record<string, { rounds: number; call: (server: StdioServer) => Promise<unknown> }> = {
  "A read": { rounds: 3000, call: (server) => server.call("issue_read", { ...ISSUE, method: "get_comments" }) },
  "A new title": {
    rounds: 300,
    call: (server) => write(server, "issue_write", { method: "update", title: `${serial++}` }),
  },
  "A comment": { rounds: 60, call: (server) => write(server, "add_issue_comment", { body: `${serial++}` }) },
};

async function write(server: StdioServer, tool: string, args: object): Promise<void> {
  const [text] = await server.call(tool, { ...ISSUE, ...args, confirm: true });
  assert(text?.includes('"written":true'), text);
}

/** What the journal and the memory of private reads cost under default settings, beside another build if one is given. */
export async function measureJournal(stage: Stage, otherBuild: string | undefined): Promise<string> {
  const policy = join(stage.home, "policy.json");
  writeFileSync(policy, JSON.stringify(POLICY));
  const setUps = {
    server: ["stdio"],
    "server, --store memory": ["stdio", "--store", "memory"],
    proxy: ["proxy", "--policy", policy],
  };
  const subjects = Object.entries({ this: BUILT, other: otherBuild }).flatMap(([build, bundle]) =>
    Object.entries(setUps).flatMap(([name, args]) =>
      bundle ? { label: `${build} build, ${name}`, args: [bundle, ...args] } : [],
    ),
  );
  const servers = await Promise.all(
    subjects.map(({ args }) =>
      StdioServer.start({ name: "hubward", stdio: [process.execPath, ...args], http: undefined }, stage, {
        HUBWARD_CONFIRM: "all",
        HUBWARD_HOME: mkdtempSync(join(stage.home, "home-")),
      }),
    ),
  );
  const lines: string[] = [];
  try {
    for (const [name, { rounds, call }] of Object.entries(CALLS)) {
      const series = await interleave(servers, rounds, async (server) => {
        const start = performance.now();
        await call(server);
        return performance.now() - start;
      });
      lines.push(
        `${name}, median of ${rounds}`,
        ...series.map((times, index) => `  ${median(times).toFixed(2)} ms  ${subjects[index]?.label}`),
      );
    }
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
  return lines.join("\n");
}
