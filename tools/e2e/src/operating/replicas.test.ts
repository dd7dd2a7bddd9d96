import { verifyChain } from "@hubward/proxy/records";
import { describe, expect, test } from "vitest";
import { policyText, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { THOROUGH } from "../harness/seed.ts";
import { fleetOn } from "./fleet.ts";

const hub = await useHub({ toolsets: ["essentials"] });
const POSTGRES = process.env.HUBWARD_TEST_POSTGRES;
const ROUNDS = 10;
const comment = (round) => ({ ...APP, issue_number: 1, body: `Round ${round}` });
/** A call that comes just after the winner's is given the same result. */
const commentsIn = (results) => [...new Set(results.filter(({ written }) => written).map(({ id }) => id))];

describe.for([["SQLite", undefined], ...(POSTGRES ? [["PostgreSQL", POSTGRES]] : [])])(
  "two replicas on %s",
  ([, store]) => {
    test("of the server honour each other's questions once, also in a race", async () => {
      const fleet = await fleetOn(hub.sandbox, store);
      const [one, other] = await Promise.all([fleet.server(), fleet.server()]);
      for (let round = 0; round < ROUNDS; round++) {
        const { requestState, inputRequests } = await one.send("add_issue_comment", comment(round));
        const answer = { requestState, inputResponses: { [Object.keys(inputRequests)[0]]: { action: "accept" } } };
        const racers = round === 0 ? [other] : [one, other, one, other];
        const reply = ({ call }) => call("add_issue_comment", comment(round), answer);
        expect(commentsIn(await Promise.all(racers.map(reply)))).toHaveLength(1);
        await expect.poll(() => reply(one), { timeout: 20_000 }).toMatchObject({ error: { code: "stale" } });
      }
      expect(hub.mutations()).toHaveLength(ROUNDS);
    });

    test.runIf(THOROUGH).for(["SIGTERM", "SIGKILL"])(
      "of the proxy answer each other's relayed questions, and ask afresh what one asked before %s",
      { timeout: 90_000 },
      async (signal) => {
        const { proxy } = await fleetOn(hub.sandbox, store);
        const args = ["--policy", scratchFile("allow.json", policyText({ rules: [{ policy_input_mode: "allow" }] }))];
        const [one, other] = await Promise.all([proxy(args), proxy(args)]);
        async function askAt({ send }, round) {
          const { requestState, inputRequests } = await send("add_issue_comment", comment(round));
          const answer = { requestState, inputResponses: { [Object.keys(inputRequests)[0]]: { action: "accept" } } };
          return () => other.call("add_issue_comment", comment(round), answer);
        }
        expect(await (await askAt(one, 1))()).toMatchObject({ written: true });
        const answerLate = await askAt(one, 2);
        one.child.kill(signal);
        await one.ended;
        expect(await answerLate()).toMatchObject({ error: { code: "stale" } });
        expect(await (await askAt(other, 2))()).toMatchObject({ written: true });
        expect(hub.mutations()).toHaveLength(2);
      },
    );

    test("of the proxy honour each other's approvals once, also in a race, and keep one log", async () => {
      const { records, proxy } = await fleetOn(hub.sandbox, store);
      const [one, other] = await Promise.all([proxy(), proxy()]);
      for (let round = 0; round < ROUNDS; round++) {
        const { approval_id } = (await one.call("add_issue_comment", comment(round))).error;
        await records.approvals.decide(approval_id, "approved", "reviewer");
        const racers = round === 0 ? [other] : [one, other, one, other];
        expect(
          commentsIn(await Promise.all(racers.map(({ call }) => call("resume_approval", { approval_id })))),
        ).toHaveLength(1);
      }
      expect(hub.mutations()).toHaveLength(ROUNDS);
      expect(await verifyChain(records.audit.texts())).toMatchObject({ intact: true });
    });
  },
);
