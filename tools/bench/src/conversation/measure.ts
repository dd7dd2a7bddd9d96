import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Sandbox, startSandbox } from "@hubward/sandbox";
import { Chat, type Toolbox, type Usage } from "./chat.ts";
import { changesBetween, type Look, readTracker, type Tracker } from "./checks.ts";
import type { Contestant } from "./contestants.ts";
import { type Job, type JobName, JOBS } from "./jobs.ts";
import { scenario } from "./scenario.ts";
import { SHOP } from "./shop.ts";

const DELAY_MS = 50;

export interface Result extends Usage {
  job: JobName;
  contestant: Contestant["name"];
  questions: number;
  requests: number;
  /** The requests that count against the rate limit: all but those answered 304. */
  charged: number;
  ms: number;
  transcript: string[];
}

interface Stage {
  sandbox: Sandbox;
  look: Look;
  /** As the scenario has it. */
  tracker: Tracker;
}

/** Plays each job with each contestant, and throws at the first wrong answer or end state. */
export async function* playAll(jobs: JobName[], contestants: Contestant[]): AsyncGenerator<Result> {
  const sandbox = await startSandbox({ scenario });
  try {
    const headers = { authorization: `Bearer ${sandbox.token}` };
    const look: Look = async (path) =>
      (await fetch(`${sandbox.host.rest}/repos/${SHOP.owner}/${SHOP.repo}/${path}`, { headers })).json();
    const stage = { sandbox, look, tracker: await readTracker(look) };
    for (const job of jobs) {
      const idle = async (): Promise<void> => JOBS[job].check({ answer: "", look, changes: {} });
      await sandbox.reset();
      await assert.rejects(idle, `Doing nothing passes the check of ${job}`);
      for (const contestant of contestants) {
        yield await play(job, contestant, stage).catch((cause: unknown) => {
          throw new Error(`${contestant.name} failed at ${job}`, { cause });
        });
      }
    }
  } finally {
    await sandbox.close();
  }
}

async function play(job: JobName, contestant: Contestant, { sandbox, look, tracker }: Stage): Promise<Result> {
  const { kind, prompt, check }: Job = JOBS[job];
  await sandbox.reset();
  const folder = mkdtempSync(join(tmpdir(), "hubward-bench-"));
  const host = await contestant.open({ sandbox, folder }, job);
  try {
    const { journal } = sandbox;
    let writingCalls = 0;
    const call: Toolbox["call"] = async (...given) => {
      const before = journal.length;
      const text = await host.call(...given);
      if (journal.slice(before).some(({ mutation }) => mutation)) writingCalls++;
      return text;
    };
    const chat = new Chat({ ...host, call }, `In ${SHOP.owner}/${SHOP.repo}: ${prompt}`);

    const hurry = sandbox.inject({ delay: DELAY_MS });
    const [start, before] = [performance.now(), journal.length];
    const answer = await contestant.routes[job](chat);
    const [ms, sent] = [performance.now() - start, journal.slice(before)];
    hurry();

    assert(kind === "Writes" || writingCalls === 0, "It wrote in a job that only reads");
    await check({ answer, look, changes: changesBetween(tracker, await readTracker(look)) });
    const questions = contestant.asks ? host.elicitations() : writingCalls;
    const cost = { requests: sent.length, charged: sent.filter(({ status }) => status !== 304).length, ms };
    return { job, contestant: contestant.name, ...chat.usage, questions, ...cost, transcript: chat.transcript };
  } finally {
    await host.close();
    rmSync(folder, { recursive: true });
  }
}
