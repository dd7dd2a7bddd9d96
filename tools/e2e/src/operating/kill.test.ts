import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { verifyChain } from "@hubward/proxy/records";
import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { fleetOn } from "./fleet.ts";

const hub = await useHub({ toolsets: ["essentials"] });
const KILLS = Number(process.env.HUBWARD_TEST_KILLS ?? 3);

test(
  `a proxy that is killed ${KILLS} times under load loses nothing that it acknowledged, and writes nothing twice`,
  { timeout: 20_000 * KILLS },
  async ({ annotate }) => {
    const { records, proxy } = await fleetOn(hub.sandbox);
    const [queued, written, unanswered] = [new Set(), new Map(), []];
    let comments = 0;

    /** Queues, approves and resumes comments, starting with those whose answer an earlier kill cut off. */
    async function work({ call }, onWritten) {
      for (;;) {
        let job = unanswered.pop();
        if (!job) {
          const body = `Comment ${comments++}`;
          job = { body, id: (await call("add_issue_comment", { ...APP, issue_number: 6, body })).error.approval_id };
          queued.add(job.id);
          await records.approvals.decide(job.id, "approved", "reviewer");
        }
        const result = await call("resume_approval", { approval_id: job.id }).catch((error) => {
          unanswered.push(job);
          throw error;
        });
        if (!result.written) continue;
        written.set(job.id, job.body);
        onWritten();
      }
    }

    for (let kill = 0; kill < KILLS; kill++) {
      const replica = await proxy();
      const progress = new EventEmitter();
      const workers = Promise.allSettled([1, 2, 3, 4].map(() => work(replica, () => progress.emit("written"))));
      await once(progress, "written");
      await setTimeout((kill * 37) % 100);
      replica.child.kill("SIGKILL");
      await Promise.all([workers, replica.ended]);
    }

    const posted = (
      await hub
        .connect({ toolsets: ["issues"] })
        .then(({ pages }) => pages("issue_read", { ...APP, issue_number: 6, method: "get_comments", perPage: 100 }))
    ).flatMap(({ items }) => items.map(({ body }) => body));
    expect(new Set(posted).size).toBe(posted.length);
    expect([...written.values()].filter((body) => !posted.includes(body))).toEqual([]);

    const logged = { review: new Set(), dispatched: [] };
    for await (const { event } of records.audit.events()) {
      if (event.type === "decision" && event.dispatched) logged.dispatched.push(event.arguments.body);
      else if (event.type === "decision") logged.review.add(event.approval);
    }
    const kept = new Set((await records.approvals.list()).map(({ id }) => id));
    expect([...queued].filter((id) => !kept.has(id) || !logged.review.has(id))).toEqual([]);
    expect(posted.filter((body) => !logged.dispatched.includes(body))).toEqual([]);
    expect(await verifyChain(records.audit.texts())).toMatchObject({ intact: true });
    await annotate(
      `${queued.size} approvals, ${posted.length} writes, ${posted.length - written.size} of them unacknowledged`,
    );
  },
);
