import type { Notification } from "@hubward/core";
import { splitFullName } from "@hubward/core/internal";
import type { Page, PageRequest, Params, Reader, Schemas } from "@hubward/github";
import type { Draft, Plan } from "../../operation.ts";

type Thread = Schemas["thread"];

/** Lower than on other lists. */
const MAX_PAGE_SIZE = 50;

/** A page of the user's inbox, or of one repository's part of it. */
export function threadsPage(
  github: Reader,
  { owner, repo, ...filters }: Params<"GET /notifications"> & { owner?: string; repo?: string },
  { size = MAX_PAGE_SIZE, position }: PageRequest = {},
): Promise<Page<Thread[]>> {
  return owner !== undefined && repo !== undefined
    ? github.page("GET /repos/{owner}/{repo}/notifications", { owner, repo, ...filters }, { size, position })
    : github.page("GET /notifications", filters, { size: Math.min(size, MAX_PAGE_SIZE), position });
}

export function toNotification(thread: Thread): Draft<Notification> {
  return { ...thread, repository: thread.repository.full_name, subject: subjectOf(thread) };
}

/** A thread as what a plan acts on. Anyone may have written its title, and GitHub does not say who. */
export function actingOn(thread: Thread): Required<Pick<Plan<object>, "repository" | "public" | "target">> {
  return {
    public: false,
    repository: splitFullName(thread.repository.full_name),
    target: { ...subjectOf(thread), user: undefined, unread: thread.unread },
  };
}

/** Other tools take a number or a SHA, which GitHub gives only inside an API URL. Some subjects have a null one. */
function subjectOf({ subject: { type, title, url } }: Thread): NonNullable<Notification["subject"]> {
  const number = /\/(?:issues|pulls|discussions)\/(\d+)$/.exec(url)?.[1];
  return {
    type,
    title,
    number: number === undefined ? undefined : Number(number),
    sha: /\/commits\/(\w+)$/.exec(url)?.[1],
  };
}
