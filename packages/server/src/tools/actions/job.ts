import type { Page, PageRequest, Reader, Schemas } from "@hubward/github";
import type { RunName } from "./run.ts";

export type RawJob = Schemas["job"];

/** The jobs of a run's latest attempt. A matrix can fill several pages. */
export function jobsOf(github: Reader, { owner, repo, run_id }: RunName): Promise<RawJob[]> {
  const params = { owner, repo, run_id, filter: "latest" } as const;
  return allPages(
    (page) => github.page("GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs", params, page),
    ({ jobs }) => jobs,
  );
}

export function hasFailed({ conclusion }: { conclusion: string | null }): boolean {
  return conclusion === "failure" || conclusion === "timed_out";
}

/** As `Reader.all`, for the routes that keep their rows inside an object. */
export async function allPages<Data, Row>(
  fetch: (page: PageRequest) => Promise<Page<Data>>,
  rowsOf: (data: Data) => Row[],
): Promise<Row[]> {
  const rows: Row[] = [];
  const page: PageRequest = { size: 100, position: {} };
  while (page.position) {
    const { data, next } = await fetch(page);
    rows.push(...rowsOf(data));
    page.position = next;
  }
  return rows;
}
