import { expect, test } from "vitest";
import { readRunDetails } from "./run-details.ts";

const at = (minute) => `2026-01-05T09:0${minute}:00Z`;

function detailsOf(status) {
  const repository = { name: "app", owner: { login: "acme" } };
  const github = {
    rest: async () => ({ id: 7, status, run_started_at: at(0), repository }),
    page: async (_route, _params, { position }) =>
      position.page
        ? { data: { jobs: [{ started_at: at(2), completed_at: at(3) }] } }
        : { data: { jobs: [{ started_at: at(1), completed_at: at(5) }] }, next: { page: "2" } },
  };
  return readRunDetails({ owner: "acme", repo: "app", run_id: 7 }, { github });
}

test("a run's details have the jobs of every page, and end with the last of them", async () => {
  expect(await detailsOf("completed")).toMatchObject({
    uri: "actions://acme/app/runs/7",
    duration_seconds: 300,
    jobs: [{ duration_seconds: 240 }, { duration_seconds: 60 }],
  });
  expect((await detailsOf("in_progress")).duration_seconds).toBeUndefined();
});
