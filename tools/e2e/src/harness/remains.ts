import { compareStates, type State } from "./state.ts";

/** Whether a fact may differ after an undo. */
type Excuse = (name: string, before: State, after: State) => boolean;

const isNew = (name: string, before: State): boolean => !(name in before);

function isOfClosedNewIssue(name: string, before: State, after: State): boolean {
  const issue = /^\S+#\d+/.exec(name)?.[0];
  return issue !== undefined && isNew(`${issue} state`, before) && after[`${issue} state`] === '"closed"';
}

function isOfNewReview(state: string): Excuse {
  return (name, before, after) => {
    const review = /^\S+ review \d+/.exec(name)?.[0];
    return review !== undefined && isNew(`${review} state`, before) && after[`${review} state`] === `"${state}"`;
  };
}

function isCopilotsWork(name: string, before: State, after: State): boolean {
  const pull = /^\S+#\d+/.exec(name)?.[0];
  return isNew(name, before) && (name.includes("@copilot/") || after[`${pull} author`] === '"copilot-swe-agent[bot]"');
}

/** What each `undo_leaves` excuses. One that is not here, such as of notifications, excuses nothing that can be read. */
const EXCUSES: [RegExp, Excuse][] = [
  [/closed, not deleted/, isOfClosedNewIssue],
  [/new to the repository/, (name, before) => /^[^\s#]+ label /.test(name) && isNew(name, before)],
  [/verdict is dismissed/, isOfNewReview("DISMISSED")],
  [
    /its comments stay/,
    (name, before) => / review pending /.test(name) || (/ (thread|review comment) /.test(name) && isNew(name, before)),
  ],
  [/work that it has begun/, isCopilotsWork],
  // GitHub makes each reply a review of its own, which stays behind empty.
  [/text/, (name, before, after) => name.endsWith(" state") && isOfNewReview("COMMENTED")(name, before, after)],
  [/due date/, (name) => name.endsWith(" due_on")],
];

/** What an undo has not put back, although none of the previews' `undo_leaves` said so. */
export function findRemains(before: State, after: State, leaves: unknown[]): ReturnType<typeof compareStates> {
  const excuses = EXCUSES.filter(([words]) => leaves.some((text) => words.test(String(text))));
  const differences = Object.entries(compareStates(before, after));
  return Object.fromEntries(differences.filter(([name]) => !excuses.some(([, excuse]) => excuse(name, before, after))));
}
