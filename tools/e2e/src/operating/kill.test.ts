import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { verifyChain } from "@hubward/changes";
import { defaultScenario } from "@hubward/sandbox";
import fc from "fast-check";
import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { SEED } from "../harness/seed.ts";
import { fleetOn } from "./fleet.ts";

const KILLS = Number(process.env.HUBWARD_TEST_KILLS ?? 3);
const POSTGRES = process.env.HUBWARD_TEST_POSTGRES;
const BRANCHES = ["one", "two", "three", "four"];
const NAME = /^Write \d+$/;

/** Emits `request` when the sandbox has carried one out, and before it answers. */
const github = new EventEmitter();
const hub = await useHub({
  scenario: { ...defaultScenario, rateLimits: { core: 1e6, graphql: 1e6 } },
  observe: ({ request, route }) => github.emit("request", { writes: request.method !== "GET" && route !== "/graphql" }),
});

/** GitHub would take each of these twice, but for the file: there a second try would find nothing to change. */
const WRITES = [
  (name) => ["add_issue_comment", { ...APP, issue_number: 6, body: name }],
  (name) => ["issue_write", { ...APP, method: "create", title: name }],
  (name, branch) => ["push_files", { ...APP, branch, message: name, files: [{ path: "log.txt", content: name }] }],
];

async function readAll(list) {
  const rows = [];
  for (let page = 1; rows.length === (page - 1) * 100; page++)
    rows.push(...(await hub.github(`GET /repos/acme/app/${list}&per_page=100&page=${page}`)));
  return rows;
}

async function readEffects() {
  const commits = await Promise.all(BRANCHES.map((branch) => readAll(`commits?sha=${branch}`)));
  return [
    ...(await readAll("issues/6/comments?")).map(({ body }) => body),
    ...(await readAll("issues?state=all")).map(({ title }) => title),
    ...commits.flat().map(({ commit }) => commit.message.trim()),
  ].filter((text) => NAME.test(text));
}

/** Each attempt that the log has, with its last word on it. */
async function readAttempts(audit) {
  const attempts = new Map();
  for await (const { number, event } of audit.events()) {
    if (event.type === "decision" && event.dispatched) attempts.set(number, { approval: event.approval });
    if (event.type === "outcome") attempts.get(event.decision).written = event.written;
  }
  return [...attempts.values()];
}

/** Lets some requests pass. Every third kill then cuts off the reply to a write, and the others fall anywhere. */
async function killSoon({ child }, kill, [requests, delayMs]) {
  for (let passed = 0; passed < requests; passed++) await once(github, "request");
  if (kill % 3 === 0) while (!(await once(github, "request"))[0].writes);
  else await setTimeout(delayMs);
  child.kill("SIGKILL");
}

test.for([["SQLite", undefined], ...(POSTGRES ? [["PostgreSQL", POSTGRES]] : [])])(
  `on %s, a busy proxy that is killed ${KILLS} times makes every approved write exactly once`,
  { timeout: 60_000 + 20_000 * KILLS },
  async ([, store], { annotate }) => {
    const { records, proxy } = await fleetOn(hub.sandbox, store);
    const { object } = await hub.github("GET /repos/acme/app/git/ref/heads/main");
    for (const branch of BRANCHES)
      await hub.github("POST /repos/acme/app/git/refs", { ref: `refs/heads/${branch}`, sha: object.sha });
    const agents = BRANCHES.map((branch) => ({ branch, job: undefined }));
    const jobs = [];

    function newJob({ branch }) {
      const [number, name] = [jobs.length, `Write ${jobs.length}`];
      jobs.push({ name, call: WRITES[number % WRITES.length](name, branch), resumes: number % 2 === 0, tries: 0 });
      return jobs.at(-1);
    }

    /** Has the agent's write approved and made, from wherever the last kill left it. */
    async function finishJob(agent, { call }) {
      const { job } = agent;
      if (!job.id) {
        const queued = await call(...job.call);
        expect(queued, job.name).toMatchObject({ error: { code: "review_required" } });
        job.id = (await records.approvals.decide(queued.error.approval_id, "approved", "reviewer")).id;
      }
      job.tries += 1;
      const result = await (job.resumes ? call("resume_approval", { approval_id: job.id }) : call(...job.call));
      expect(result.error ?? result.written, job.name).toBe(true);
      agent.job = undefined;
    }

    async function workUntilKilled(agent, replica) {
      try {
        for (;;) {
          agent.job ??= newJob(agent);
          await finishJob(agent, replica);
        }
      } catch (error) {
        if (!replica.child.killed || error.name === "AssertionError") throw error;
      }
    }

    const moments = fc.sample(fc.tuple(fc.noBias(fc.nat(60)), fc.noBias(fc.nat(30))), { seed: SEED, numRuns: KILLS });
    for (const [kill, moment] of moments.entries()) {
      const replica = await proxy();
      const work = agents.map((agent) => workUntilKilled(agent, replica));
      await Promise.all([killSoon(replica, kill, moment), replica.ended, ...work]);
    }
    const last = await proxy();
    await Promise.all(agents.filter(({ job }) => job).map((agent) => finishJob(agent, last)));

    const [names, ids] = [jobs.map(({ name }) => name).toSorted(), jobs.map(({ id }) => id).toSorted()];
    expect((await readEffects()).toSorted()).toEqual(names);
    const attempts = await readAttempts(records.audit);
    expect(
      attempts.flatMap(({ approval, written }) => (written === false ? [] : [[approval, written]])).toSorted(),
    ).toEqual(ids.map((id) => [id, true]));
    const approvals = await records.approvals.list();
    expect(approvals.map(({ id, state, outcome }) => [id, state, outcome?.written]).toSorted()).toEqual(
      ids.map((id) => [id, "spent", true]),
    );
    expect(await verifyChain(records.audit.texts())).toMatchObject({ intact: true });
    const cutOff = jobs.filter(({ tries }) => tries > 1).length;
    expect(cutOff).toBeGreaterThan(0);
    await annotate(
      `${jobs.length} writes, ${cutOff} of them cut off; ${attempts.length - jobs.length} attempts were made again`,
    );
  },
);
