import { randomBytes, randomInt } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { JsonObject } from "@hubward/core/internal";
import { type Records, recordsIn } from "@hubward/proxy";
import { verifyChain } from "@hubward/proxy/records";
import { defaultScenario, type Sandbox, startSandbox } from "@hubward/sandbox";
import { openStore } from "@hubward/store";
import pg from "pg";
import { z } from "zod";
import { type Inbox, openInbox } from "./inbox.ts";
import { type Answer, type Replica, startReplica } from "./replica.ts";

const POLICY = { version: "hubward-policy/v1", rules: [{ effects: "write", policy_input_mode: "review_required" }] };
const ISSUE = { owner: "acme", repo: "app", issue_number: 6 };
const PATIENCE_MS = 90_000;

export interface Trial {
  agents: number;
  kills: number;
  /** A database in which a schema may be made. Without one, the replicas share a SQLite file. */
  postgres?: string;
}

interface Job {
  body: string;
  verdict: "approved" | "denied";
  review?: string;
}

export interface Findings {
  counts: Record<"reviews" | "callsCutOff" | "messagesRepeated", number>;
  /** All of these must be 0. */
  faults: Record<
    "decisionsLost" | "writesLost" | "writesDoubled" | "writesNotApproved" | "notificationsWrong" | "logsBroken",
    number
  >;
}

/** Agents have comments reviewed and wait for them, at either of two replicas, of which one after another is killed. */
export async function runTrial({ agents, kills, postgres }: Trial): Promise<Findings> {
  const folder = mkdtempSync(join(tmpdir(), "hubward-replicas-"));
  const github = new EventEmitter();
  const sandbox = await startSandbox({
    scenario: { ...defaultScenario, rateLimits: { core: 1e7, graphql: 1e7 } },
    observe: ({ request, route }) => {
      if (request.method === "POST" && route !== "/graphql") github.emit("write");
    },
  });
  const schema = `trial_${randomBytes(6).toString("hex")}`;
  if (postgres) await query(postgres, `create schema ${schema}`);
  const location = postgres ? withSchema(postgres, schema) : join(folder, "store.db");
  const [store, inbox] = [await openStore(location), await openInbox()];
  const records = recordsIn(store);
  const key = await records.keys.add({ name: "agent", role: "caller" });
  writeFileSync(join(folder, "policy.json"), JSON.stringify(POLICY));
  const env = {
    ...inbox.env,
    GITHUB_HOST: sandbox.url,
    GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token,
    HUBWARD_HOME: folder,
    HUBWARD_POLICY: join(folder, "policy.json"),
    HUBWARD_RATE_LIMIT: "0",
    HUBWARD_STORE: location,
  };
  const replicas = new Set<Replica>();
  const addReplica = async (): Promise<unknown> => replicas.add(await startReplica(env, key));
  const jobs: Job[] = [];
  let [callsCutOff, isOver] = [0, false];

  /** Repeats the call as its hints say, at any replica that is up, until it has an answer that `isFinal`. */
  async function call(name: string, args: JsonObject, isFinal: (answer: Answer) => boolean): Promise<Answer> {
    for (const deadline = Date.now() + PATIENCE_MS; ; await setTimeout(50)) {
      const answer = await [...replicas][randomInt(replicas.size)]?.call(name, args);
      if (!answer) callsCutOff++;
      else if (isFinal(answer)) return answer;
      if (Date.now() > deadline) throw new Error(`${name} keeps answering ${JSON.stringify(answer)}`);
    }
  }

  async function work(): Promise<void> {
    for (; !isOver;) {
      const job: Job = { body: `Write ${jobs.length}`, verdict: jobs.length % 5 === 4 ? "denied" : "approved" };
      jobs.push(job);
      const queued = await call(
        "add_issue_comment",
        { ...ISSUE, body: job.body },
        ({ error }) => error?.code === "review_required",
      );
      const id = (job.review = String(queued.error?.approval_id));
      await Promise.all([
        setTimeout(randomInt(100)).then(() => records.approvals.decide(id, job.verdict, "reviewer")),
        call(
          "resume_approval",
          { approval_id: id, wait_seconds: 45 },
          ({ error }) => !error || ![undefined, "pending", "approved"].includes(error.state),
        ),
      ]);
    }
  }

  /** In turn: when a write has landed and is not answered yet, when a notification has, and at any moment. */
  async function killInTurn(): Promise<void> {
    const moments = [() => once(github, "write"), () => inbox.nextMessage(), () => setTimeout(randomInt(500))];
    for (let kill = 0; kill < kills; kill++) {
      await once(github, "write");
      await moments[kill % moments.length]?.();
      const victim = [...replicas][randomInt(replicas.size)];
      if (victim) replicas.delete(victim);
      await victim?.kill();
      await addReplica();
    }
    isOver = true;
  }

  try {
    await Promise.all([addReplica(), addReplica()]);
    await Promise.all([killInTurn(), ...Array.from({ length: agents }, work)]);
    const deadline = Date.now() + PATIENCE_MS;
    while (!jobs.every((job) => isAnnounced(job, inbox)) && Date.now() < deadline) await setTimeout(100);
    const counts = { reviews: jobs.length, callsCutOff, messagesRepeated: inbox.countRepeats() };
    return { counts, faults: await findFaults(jobs, records, sandbox, inbox) };
  } finally {
    isOver = true;
    await Promise.all(Array.from(replicas, (replica) => replica.kill()));
    inbox.close();
    await Promise.all([store.close(), sandbox.close()]);
    if (postgres) await query(postgres, `drop schema ${schema} cascade`);
    rmSync(folder, { recursive: true });
  }
}

function isAnnounced({ review = "", verdict }: Job, { events }: Inbox): boolean {
  return events.get(review)?.join() === `review.pending,review.${verdict}`;
}

async function findFaults(
  jobs: Job[],
  { approvals, audit }: Records,
  sandbox: Sandbox,
  inbox: Inbox,
): Promise<Findings["faults"]> {
  const comments = await readComments(sandbox);
  const states = new Map((await approvals.summaries()).map(({ id, state }) => [id, state]));
  const count = (isFault: (job: Job, writes: number) => boolean): number =>
    jobs.filter((job) => isFault(job, comments.filter((body) => body === job.body).length)).length;
  return {
    decisionsLost: count(
      ({ review = "", verdict }) => states.get(review) !== (verdict === "denied" ? verdict : "spent"),
    ),
    writesLost: count(({ verdict }, writes) => verdict === "approved" && writes === 0),
    writesDoubled: count((_job, writes) => writes > 1),
    writesNotApproved: count(({ verdict }, writes) => verdict === "denied" && writes > 0),
    notificationsWrong: count((job) => !isAnnounced(job, inbox)) + Math.max(0, inbox.events.size - jobs.length),
    logsBroken: Number(!(await verifyChain(audit.texts())).intact),
  };
}

async function readComments({ url, token }: Sandbox): Promise<string[]> {
  const bodies: string[] = [];
  for (let page = 1; bodies.length === (page - 1) * 100; page++) {
    const path = `/api/v3/repos/acme/app/issues/${ISSUE.issue_number}/comments?per_page=100&page=${page}`;
    const response = await fetch(new URL(path, url), { headers: { authorization: `Bearer ${token}` } });
    bodies.push(
      ...z
        .array(z.object({ body: z.string() }))
        .parse(await response.json())
        .map(({ body }) => body),
    );
  }
  return bodies;
}

function withSchema(postgres: string, schema: string): string {
  const url = new URL(postgres);
  url.searchParams.set("options", `-csearch_path=${schema}`);
  return url.href;
}

async function query(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
