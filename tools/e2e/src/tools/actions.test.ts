import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { rebuild } from "../harness/rebuild.ts";
import { CI, scenario } from "./actions-scenario.ts";

const hub = await useHub({ scenario });

async function runOn(branch, place = CI) {
  const base = `/repos/${place.owner}/${place.repo}/actions/runs`;
  const [run] = (await hub.github(`GET ${base}?branch=${branch}`)).workflow_runs;
  const { jobs } = await hub.github(`GET ${base}/${run.id}/jobs`);
  return {
    run: { ...place, run_id: run.id },
    job: (name) => ({ ...place, job_id: jobs.find((job) => job.name === name).id }),
  };
}

const stateOf = ({ owner, repo, run_id }) => hub.github(`GET /repos/${owner}/${repo}/actions/runs/${run_id}`);

describe("reading", () => {
  test("takes per_page, and lists every job with a total", async () => {
    const { run } = await runOn("matrix");
    const args = { ...CI, method: "list_workflow_jobs", resource_id: run.run_id, per_page: 40 };
    const pages = await hub.pages("actions_list", args);
    expect(pages.map(({ items, total }) => [items.length, total])).toEqual([
      [40, 110],
      [40, 110],
      [30, 110],
    ]);
  });

  test("finds a workflow by id, file name or path, and names an id that is none", async () => {
    const get = (resource_id) => hub.call("actions_get", { ...CI, method: "get_workflow", resource_id });
    const workflow = await get("deploy.yml");
    expect([await get(workflow.id), await get(workflow.path)]).toEqual([workflow, workflow]);
    const error = await hub.fail("actions_get", { ...CI, method: "get_workflow_run", resource_id: "ci.yml" });
    expect(error).toMatchObject({ code: "invalid_arguments", message: expect.stringContaining("numeric") });
  });

  test("a job is the check run of its commit", async () => {
    const { job } = await runOn("sales-tax", APP);
    const { check_runs } = await hub.github("GET /repos/acme/app/commits/sales-tax/check-runs");
    expect(check_runs).toHaveLength(2);
    expect(check_runs.find(({ name }) => name === "test")).toMatchObject({
      id: job("test").job_id,
      conclusion: "failure",
    });
  });

  test("gives links to another origin that work only without a token, also by a former name", async () => {
    const { run, job } = await runOn("sales-tax", APP);
    const { logs_url } = await hub.call("get_job_logs", { ...job("test"), repo: "cart" });
    expect(new URL(logs_url).origin).not.toBe(hub.sandbox.url);
    expect((await fetch(logs_url, { headers: { authorization: `Bearer ${hub.sandbox.token}` } })).status).toBe(401);
    expect(await (await fetch(logs_url)).text()).toContain("0000Z \x1B[31m✖ failing tests:");

    const all = await hub.call("actions_get", { ...APP, method: "get_workflow_run_logs_url", resource_id: run.run_id });
    expect(await (await fetch(all.logs_url)).text()).toMatch(/^PK.*0_test\.txt.*NaN !== 100.*1_lint\.txt/s);
  });

  test("says that an artifact or a log has expired", async () => {
    const { run, job } = await runOn("expired");
    const { items } = await hub.call("actions_list", {
      ...CI,
      method: "list_workflow_run_artifacts",
      resource_id: run.run_id,
    });
    const expired = { code: "not_found", message: expect.stringContaining("expired") };
    expect(
      await hub.fail("actions_get", { ...CI, method: "download_workflow_run_artifact", resource_id: items[0].id }),
    ).toMatchObject(expired);
    expect(await hub.fail("get_job_logs", job("old"))).toMatchObject(expired);
  });
});

describe("runs by reference", () => {
  test("a run is named by its repository's present name, and carries no jobs", async () => {
    const { run_id } = (await runOn("sales-tax", APP)).run;
    const run = await hub.call("actions_get", {
      ...APP,
      repo: "cart",
      method: "get_workflow_run",
      resource_id: run_id,
    });
    expect(run.uri).toBe(`actions://acme/app/runs/${run_id}`);
    expect(run).not.toHaveProperty("jobs");
    expect((await hub.call("diagnose_ci", { ...APP, run_id })).runs).toMatchObject([
      { details_uri: `${String(run.uri)}/details` },
    ]);
  });

  test("a job and its steps say how long they took, once they have ended", async () => {
    const jobOn = async (branch) =>
      hub.call("actions_get", {
        ...APP,
        method: "get_workflow_job",
        resource_id: (await runOn(branch, APP)).job("test").job_id,
      });
    const secondsOf = (job) => [job, ...job.steps].map(({ duration_seconds }) => duration_seconds);
    expect(secondsOf(await jobOn("sales-tax"))).toEqual([48, 12, 12, 12, 12]);
    expect(secondsOf(await jobOn("gift-cards"))).toEqual([undefined, 12, 12, undefined]);
  });
});

describe("get_job_logs", () => {
  test("finds failed jobs past the first page", async () => {
    const { run } = await runOn("matrix");
    const { items, ...counts } = rebuild(
      await hub.pages("get_job_logs", { ...run, failed_only: true, return_content: true }),
    );
    expect(counts).toMatchObject({ total_jobs: 110, failed_jobs: 6 });
    expect(items.map(({ logs_content }) => /Error: in (\d+)/.exec(logs_content)[1])).toEqual([
      "104",
      "105",
      "106",
      "107",
      "108",
      "109",
    ]);
  });

  test("caps tail_lines by the content window, and says so", async () => {
    const { job } = await runOn("logs");
    const narrow = await hub.connect({ contentWindowSize: 3 });
    expect(await narrow.call("get_job_logs", { ...job("long"), return_content: true })).toMatchObject({
      logs_content: "noise\n##[error]Process completed with exit code 1.\nCleaning up orphan processes",
      original_length: 39_008,
      warnings: [expect.stringContaining("last 3 lines")],
    });
  });

  test("pages a tail that is over the limit", async () => {
    const { job } = await runOn("logs");
    const small = await hub.connect({ maxResultBytes: 8000 });
    const pages = await small.pages("get_job_logs", { ...job("long"), return_content: true, tail_lines: 3000 });
    expect(pages.length).toBeGreaterThan(2);
    expect(rebuild(pages).logs_content.split("\n")).toHaveLength(3000);
  });

  test("a missing log does not hide the others", async () => {
    const { run } = await runOn("unlogged");
    expect((await hub.call("get_job_logs", { ...run, failed_only: true, return_content: true })).items).toMatchObject([
      { job_name: "lost", error: expect.stringContaining("404") },
      { job_name: "kept", logs_content: expect.stringContaining("Error: kept") },
    ]);
  });
});

describe("actions_run_trigger", () => {
  const DEPLOY = { ...CI, method: "run_workflow", workflow_id: "deploy.yml", ref: "main", inputs: { stage: "live" } };

  test("previews the inputs, starts the workflow and names its run", async () => {
    const { preview } = await hub.call("actions_run_trigger", { ...DEPLOY, confirm: false });
    expect(preview).toMatchObject({ effect: "risky", change: { after: { ref: "main", inputs: { stage: "live" } } } });
    const { run_id, uri, details_uri } = await hub.write("actions_run_trigger", DEPLOY);
    expect([uri, details_uri]).toEqual([
      `actions://acme/ci/runs/${Number(run_id)}`,
      `actions://acme/ci/runs/${Number(run_id)}/details`,
    ]);
    expect(await stateOf({ ...CI, run_id })).toMatchObject({
      name: "Deploy",
      event: "workflow_dispatch",
      status: "queued",
      head_sha: preview.pins["acme/ci@main"].head_sha,
    });
  });

  test("starts nothing when the branch has moved since the preview", async () => {
    await hub.call("actions_run_trigger", { ...DEPLOY, confirm: false });
    await hub.github("PUT /repos/acme/ci/contents/new", { message: "Move on", content: "eA==" });
    expect((await hub.fail("actions_run_trigger", { ...DEPLOY, confirm: true })).code).toBe("stale");
    expect(hub.mutations()).toEqual([]);
  });

  test.for([
    [{ inputs: {} }, "Required input 'stage'"],
    [{ inputs: { stage: "moon" } }, "allowed values"],
    [{ inputs: { stage: "live", more: 1 } }, "Unexpected inputs"],
    [{ workflow_id: "ci.yml" }, "workflow_dispatch"],
  ])("passes on why GitHub refuses %j", async ([args, reason]) => {
    expect((await hub.fail("actions_run_trigger", { ...DEPLOY, ...args, confirm: true })).message).toContain(reason);
    expect(hub.mutations()).toHaveLength(1);
  });

  test("starts a workflow on a host that knows no run details", async () => {
    hub.sandbox.inject({
      method: "POST",
      times: 1,
      status: 422,
      body: { message: '"return_run_details" is not a permitted key.' },
    });
    const result = await hub.write("actions_run_trigger", DEPLOY);
    expect(result).toMatchObject({ written: true, warnings: [expect.stringContaining("actions_list")] });
    expect((await hub.github("GET /repos/acme/ci/actions/workflows/deploy.yml/runs")).total_count).toBe(1);
  });

  test("re-runs only what failed, in a new attempt", async () => {
    const { run } = await runOn("sales-tax", APP);
    const args = { ...run, method: "rerun_failed_jobs" };
    expect((await hub.call("actions_run_trigger", { ...args, confirm: false })).preview.change.after.jobs).toEqual([
      "test",
    ]);
    await hub.write("actions_run_trigger", args);
    expect(await stateOf(run)).toMatchObject({ run_attempt: 2, conclusion: null });
    const jobs = (filter) =>
      hub.call("actions_list", {
        ...APP,
        method: "list_workflow_jobs",
        resource_id: run.run_id,
        workflow_jobs_filter: { filter },
      });
    expect((await jobs("latest")).items).toMatchObject([
      { name: "test", status: "queued" },
      { name: "lint", conclusion: "success" },
    ]);
    expect((await jobs("all")).total).toBe(4);
  });

  test("does not act on an attempt that the preview did not show", async () => {
    const { run } = await runOn("sales-tax", APP);
    const args = { ...run, method: "delete_workflow_run_logs" };
    await hub.call("actions_run_trigger", { ...args, confirm: false });
    await hub.github(`POST /repos/acme/app/actions/runs/${run.run_id}/rerun`);
    expect((await hub.fail("actions_run_trigger", { ...args, confirm: true })).code).toBe("stale");
  });

  test.for([
    ["rerun_workflow_run", "gift-cards", "has not finished"],
    ["rerun_failed_jobs", "any-case-codes", "no failed jobs"],
    ["cancel_workflow_run", "sales-tax", "has finished"],
  ])("refuses %s on %s before anyone is asked", async ([method, branch, reason]) => {
    const { run } = await runOn(branch, APP);
    expect(await hub.fail("actions_run_trigger", { ...run, method })).toMatchObject({
      code: "conflict",
      message: expect.stringContaining(reason),
    });
  });

  test("cancels once", async () => {
    const args = { ...(await runOn("gift-cards", APP)).run, method: "cancel_workflow_run" };
    await hub.write("actions_run_trigger", args);
    expect(await stateOf(args)).toMatchObject({ status: "completed", conclusion: "cancelled" });
    expect(await hub.write("actions_run_trigger", args)).toMatchObject({ written: false, reason: "unchanged" });
  });

  test("deleting logs is destructive, and needs push access", async () => {
    const { run, job } = await runOn("sales-tax", APP);
    const args = { ...run, method: "delete_workflow_run_logs" };
    const outsider = await hub.connect({ as: "outsider" });
    expect((await outsider.confirmed("actions_run_trigger", args)).value.error.code).toBe("forbidden");
    expect((await hub.call("actions_run_trigger", { ...args, confirm: false })).preview.effect).toBe("destructive");
    await hub.write("actions_run_trigger", args);
    expect((await hub.fail("get_job_logs", job("test"))).code).toBe("not_found");
  });
});
