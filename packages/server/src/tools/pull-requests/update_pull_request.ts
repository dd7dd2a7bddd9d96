import type { Inverse } from "@hubward/changes";
import type { PullRequest, UpdatePullRequestInput } from "@hubward/core";
import { invalidArguments, isObject, type JsonObject, resource } from "@hubward/core/internal";
import type { Writer } from "@hubward/github";
import { ConvertToDraftDocument, MarkReadyForReviewDocument } from "../../generated/graphql.ts";
import type { Context, Draft, Handler, Interrupted } from "../../operation.ts";
import { refuseBranchSlips } from "../commits/branch-slips.ts";
import { targetOf } from "../issues/issue.ts";
import { isSameText, revise } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import { cannotTell, editBaseline, isEdited } from "../shared/recovery.ts";
import { rewriteBody } from "../shared/rewrite.ts";
import { returned } from "../shared/returned.ts";
import { asStored, reversalOf, undoing } from "../shared/reversal.ts";
import { readPendingMerge } from "./pending-merge.ts";
import {
  pullNamed,
  pullParams,
  type Pull,
  type PullName,
  readPull,
  refusal,
  requireOpen,
  toPullRequest,
} from "./pull-request.ts";
import { isSameName, notRequested, requestReviewers, requireOwnTeams } from "./reviewers.ts";

const VERBS = { open: "Reopen", closed: "Close" };

interface Step {
  name: string;
  run: (writer: Writer) => Promise<Partial<Draft<PullRequest>>>;
}

export const updatePullRequest: Handler<"update_pull_request"> = async (input, context) => {
  const { github, warn, interrupted } = context;
  const pull = await readPull(input, github);
  const current = toPullRequest(pull);
  const rewrite = isEdited(pull.body, interrupted) ? {} : input;
  const { body, shownBody } = input.clear?.includes("body") ? { body: "" } : rewriteBody(pull.body, rewrite, context);
  const wanted = changesTo(pull, { ...input, body }, interrupted);
  const reviewers = notRequested(input.reviewers ?? [], current);
  requirePossible(pull, { ...input, ...wanted, reviewers });
  await refuseBranchSlips(github, { owner: input.owner, repo: input.repo }, [wanted.base]);
  const endsPendingMerge = wanted.draft === true || wanted.state === "closed" || wanted.base !== undefined;
  const resuming = endsPendingMerge ? await readPendingMerge(input, pull, context) : [];

  const { change, pins } = revise({ ...pull, base: pull.base.ref }, wanted, shownBody);
  const steps = stepsFor(pull, { ...input, ...wanted, reviewers }, warn);
  const [first, ...later] = steps;
  const resumes = interrupted !== undefined && steps.length < Number(interrupted.baseline.steps);
  if (resumes) requireUnmoved(pins, interrupted);
  const verb = wanted.state ? VERBS[wanted.state] : "Update";
  return {
    summary: `${verb} pull request #${pull.number}`,
    target: targetOf(pull),
    change: { ...change, after: { ...change.after, ...(reviewers.length > 0 && { request_reviews_from: reviewers }) } },
    pins: { [resource.issue(pull.number)]: pins },
    baseline: { steps: steps.length, pins, ...(input.edits && editBaseline(pull.body, body)) },
    resumes,
    unchanged: first ? undefined : current,
    ...undoing<PullRequest>(context, (result) => [
      ...(reviewers.length > 0 ? [inverse("withdraw_review_request", { ...pullNamed(input), reviewers })] : []),
      ...restoring(pullNamed(input), pull, {
        ...wanted,
        ...asStored({ title: wanted.title?.trim(), body: wanted.body }, result),
      }),
      ...resuming,
    ]),
    async commit(writer, attempt) {
      const result = { ...current, ...(await first?.run(writer)) };
      for (const { name, run } of later) Object.assign(result, await attempt(name, () => run(writer)));
      return result;
    },
  };
};

type Fields = Pick<UpdatePullRequestInput, "title" | "body" | "state" | "base" | "maintainer_can_modify" | "draft">;

/** Only what differs is sent: GitHub refuses a base for a closed pull request even when it is the present one. */
function changesTo(pull: Pull, input: Fields, interrupted: Interrupted | undefined): Fields {
  const ifNew = <Value>(value: Value | undefined, present: Value): Value | undefined =>
    value === present ? undefined : value;
  // What an interrupted attempt wrote, GitHub may have stored in its own spelling.
  const ifNewText = (text: string | undefined, present: string): string | undefined =>
    interrupted && isSameText(text, present) ? undefined : ifNew(text, present);
  return {
    title: ifNewText(input.title, pull.title),
    body: ifNewText(input.body, pull.body ?? ""),
    state: ifNew(input.state, pull.state),
    base: ifNew(input.base, pull.base.ref),
    maintainer_can_modify: ifNew(input.maintainer_can_modify, pull.maintainer_can_modify),
    draft: ifNew(input.draft, pull.draft ?? false),
  };
}

function restoring(name: PullName, pull: Pull, written: JsonObject): Inverse[] {
  const old = reversalOf({ ...pull, base: pull.base.ref, draft: pull.draft ?? false }, written);
  if (!old) return [];
  const { was, cleared, expects } = old;
  const fields = {
    title: was("title"),
    body: was("body"),
    clear: cleared("body"),
    state: was("state"),
    base: was("base"),
    maintainer_can_modify: was("maintainer_can_modify"),
    draft: was("draft"),
  };
  return [inverse("update_pull_request", { ...name, ...fields }, { [resource.issue(pull.number)]: expects })];
}

/** The steps that are left rest on what the interrupted attempt saw. */
function requireUnmoved(pins: Record<string, string>, { baseline }: Interrupted): void {
  const seen = isObject(baseline.pins) ? baseline.pins : {};
  const moved = Object.keys(pins).filter((name) => pins[name] !== seen[name]);
  if (moved.length > 0) throw cannotTell(`a part of it has, and its ${moved.join(" and ")} changed since`);
}

function requirePossible(pull: Pull, { state, base, draft, reviewers = [] }: UpdatePullRequestInput): void {
  if (base !== undefined && pull.stack)
    throw refusal(
      pull,
      "is part of a stack, which decides its base",
      "Ask the user to take the stack apart on GitHub first.",
    );
  const needsOpen = state === "open" ? pull.merged : base !== undefined || draft !== undefined;
  if (needsOpen) requireOpen(pull);
  requireOwnTeams(reviewers, pull.base.repo.owner.login);
  if (reviewers.some((name) => isSameName(pull.user.login, name)))
    throw invalidArguments("A review cannot be requested from the pull request's author");
}

/** GitHub has one route for the fields, another for drafts and a third for reviewers. */
function stepsFor(pull: Pull, input: UpdatePullRequestInput, warn: Context["warn"]): Step[] {
  const { title, body, state, base, maintainer_can_modify, draft, reviewers = [] } = input;
  const fields = { title, body, state, base, maintainer_can_modify };
  const steps: Step[] = [];
  if (draft !== undefined) steps.push({ name: "set the draft state", run: (writer) => setDraft(pull, draft, writer) });
  if (reviewers.length > 0)
    steps.push({ name: "request reviews", run: (writer) => requestReviewers(input, reviewers, writer, warn) });
  const edit = (name: string, wanted: Partial<typeof fields>): Step[] => {
    const request = { ...pullParams(input), ...wanted };
    const run: Step["run"] = (writer) =>
      writer.rest("PATCH /repos/{owner}/{repo}/pulls/{pull_number}", request).then(toPullRequest);
    return Object.values(wanted).some((value) => value !== undefined) ? [{ name, run }] : [];
  };
  // The other steps need it open, and a new base cannot go in the request that opens or closes it.
  if (state === undefined) return [...edit("edit the pull request", fields), ...steps];
  const whileOpen = [...edit("change the base", { base }), ...steps];
  const turning = edit("edit the pull request", { ...fields, base: undefined });
  return state === "closed" ? [...whileOpen, ...turning] : [...turning, ...whileOpen];
}

async function setDraft(pull: Pull, draft: boolean, writer: Writer): ReturnType<Step["run"]> {
  const { changed } = await writer.graphql(draft ? ConvertToDraftDocument : MarkReadyForReviewDocument, {
    id: pull.node_id,
  });
  // The merge state that was read before no longer holds.
  return { draft: returned(changed?.pullRequest).isDraft, mergeable_state: undefined };
}
