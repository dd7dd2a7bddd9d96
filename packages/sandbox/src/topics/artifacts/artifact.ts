import { authorize } from "../../world/access.ts";
import type { User } from "../../world/accounts.ts";
import { forbidden } from "../../world/refusal.ts";
import { attached, type Session, type World } from "../../world/world.ts";
import type { Issue } from "../issues/issue.ts";

interface Artifact {
  id: number;
  /** Counts within the issue or pull request. */
  number: number;
  name: string;
  body: string;
}

export interface IssueArtifact extends Artifact {
  type: string;
}

/** One version: the same name may be attached for several commits. */
export interface PullArtifact extends Artifact {
  commit: string;
  creator: User;
  createdAt: Date;
  updatedAt: Date;
}

export const issueArtifactsOf = attached<Issue, IssueArtifact[]>(() => []);
export const pullArtifactsOf = attached<Issue, PullArtifact[]>(() => []);

const idsOf = attached<World, { last: number }>(() => ({ last: 7_000_000 }));
const numbersOf = attached<Issue, { last: number }>(() => ({ last: 0 }));

function identify(world: World, issue: Issue): Pick<Artifact, "id" | "number"> {
  return { id: ++idsOf(world).last, number: ++numbersOf(issue).last };
}

export function addIssueArtifact(
  world: World,
  issue: Issue,
  { type, name, body }: Omit<IssueArtifact, "id" | "number">,
): IssueArtifact {
  const artifact = { ...identify(world, issue), type, name, body };
  issueArtifactsOf(issue).push(artifact);
  return artifact;
}

export function upsertPullArtifact(
  { world, viewer }: Session,
  pull: Issue,
  { name, body, commit }: Pick<PullArtifact, "name" | "body" | "commit">,
): { artifact: PullArtifact; isNew: boolean } {
  const now = world.clock.now();
  const existing = pullArtifactsOf(pull).find((other) => other.name === name && other.commit === commit);
  if (existing) return { artifact: Object.assign(existing, { body, updatedAt: now }), isNew: false };
  const artifact = { ...identify(world, pull), name, body, commit, creator: viewer, createdAt: now, updatedAt: now };
  pullArtifactsOf(pull).push(artifact);
  return { artifact, isNew: true };
}

/** Assumed: changing an artifact takes push access. */
export function writable(session: Session, issue: Issue): Issue {
  authorize(session, issue.repository, "write", () => forbidden("Must have push access to change artifacts."));
  return issue;
}
