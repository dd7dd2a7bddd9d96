/** What a request does without saying so in its body, by GitHub's descriptions: a preview's promise, and the request. */
export const IMPLIED: [promise: RegExp, request: RegExp][] = [
  [/^removal=/, /^(DELETE |delete|unmark)/],
  [/^removal=/, /^PATCH \/gists/],
  [/^state=DISMISSED$/, /\/dismissals$/],
  [/^(logs|state)=deleted$/, /^DELETE /],
  [/^(status=queued|jobs=)/, /\/rerun/],
  [/^conclusion=cancelled$/, /\/cancel$/],
  [/^name_key=/, /^PUT .*\/artifacts\//],
  // Submitting a pending review publishes what it holds.
  [/^(commit_id=|\d+\. )/, /\/reviews\/\{review_id\}\/events$/],
  [/^state=merged$/, /\/merge$/],
  [/^commits_behind=0$/, /\/update-branch$/],
  [/^draft=true$/, /^convertPullRequestToDraft$/],
  [/^draft=false$/, /^markPullRequestReadyForReview$/],
  [/^auto_merge=true$/, /^enablePullRequestAutoMerge$/],
  [/^auto_merge=false$/, /^disablePullRequestAutoMerge$/],
  [/^queued=true$/, /^enqueuePullRequest$/],
  [/^queued=false$/, /^dequeuePullRequest$/],
  [/^is_resolved=true$/, /^resolveReviewThread$/],
  [/^is_resolved=false$/, /^unresolveReviewThread$/],
  [/^starred=true$/, /^PUT \/user\/starred/],
  [/^starred=false$/, /^DELETE \/user\/starred/],
  [/^state=done$/, /^DELETE \/notifications\/threads/],
  [/^unread=0$/, /^PUT .*\/notifications$/],
  [/^subscribed=false$/, /^PUT \/notifications\/threads/],
  [/^(owner=maintainer|private=false)$/, /\/forks$/],
  [/^owner=maintainer$/, /^POST \/user\/repos$/],
];

/** Sent values that change nothing, or are GitHub's defaults. */
export const UNREMARKABLE: string[] = [
  "return_run_details=true",
  "side=RIGHT",
  "startSide=RIGHT",
  "subjectType=LINE",
  "subjectType=FILE",
];

/** GitHub's name for a switch or an account, and the preview's. */
export const ALIASES: Record<string, string> = { make_latest: "latest", "copilot-swe-agent": "Copilot" };
