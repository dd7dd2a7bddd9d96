import type { Route, Routes } from "../chat.ts";
import { REVIEW, STALE_COMMENT } from "../shop.ts";

const bash =
  (command: string): Route =>
  (chat) =>
    chat.call("bash", { command });

const API = "gh api repos/acme/shop";
const RAW = "-H Accept:application/vnd.github.raw";
const TOP = "sort | uniq -c | sort -rn | head -1";

/** Every job is one command, right at the first try. */
export const ghRoutes: Routes = {
  issue: bash(
    "gh issue view 44 --json title,state,author,body,comments -q '.title,.state,(.,.comments[]|.author.login+\": \"+.body)'",
  ),
  failure: bash(
    "gh run view $(gh run list -b $(gh pr view 300 --json headRefName -q .headRefName) -L1 --json databaseId -q '.[0].databaseId') --log-failed | tail -30 | cut -f3 | cut -c30-",
  ),
  readiness: bash(
    "gh pr view 300 --json mergeable,mergeStateStatus,reviewDecision,isDraft; gh pr checks 300 | cut -f1,2",
  ),
  release: bash("gh release view --json tagName,body"),
  queue: bash("gh pr list -S review-requested:@me | cut -f1,2"),

  churn: bash(
    `${API}/commits?per_page=100 -q '.[].sha' | xargs -P16 -I% ${API}/commits/% -q '.files[].filename' | ${TOP}`,
  ),
  reporter: bash(`gh issue list -s all -L 9999 --json author -q '.[].author.login' | ${TOP}`),
  failing: bash("gh pr list -S status:failure | cut -f1"),
  touching: bash(
    `gh pr list -L 999 --json number,files -q '.[]|select(any(.files[];.path=="src/payments/module-6.ts")).number'`,
  ),
  leadTime: bash(
    "gh pr list -s merged -L 9999 --json createdAt,mergedAt -q 'map((.mergedAt|fromdate)-(.createdAt|fromdate))|sort|.[length/2|floor]/3600|round'",
  ),

  usages: bash(`${API}/tarball/main | tar xz --strip-components=1 && grep -rn roundToCents *`),
  excerpt: bash(`${API}/contents/src/handlers.ts ${RAW} | sed -n '/function applyCoupon/,/^}/p'`),
  origin: bash(
    `${API}/commits?path=src/config.ts --paginate -q '.[].sha' | xargs -I% ${API}/commits/% -q 'select(any(.files[];.patch|test("\\\\+.*MAX_RETRIES = 5")))|.sha,.commit.message'`,
  ),
  diff: bash("gh pr diff 300"),
  files: bash("gh pr diff 301 --name-only"),

  reopen: bash(
    "for n in $(gh issue list -s closed -S ECONNRESET -L 999 | cut -f1); do gh issue reopen $n; gh issue edit $n --add-label regression >/dev/null; done",
  ),
  stale: bash(
    `for n in $(gh issue list -l needs-info -S 'created:<2025-06-01' -L 999 | cut -f1); do gh issue close $n -r 'not planned' -c '${STALE_COMMENT}'; done`,
  ),
  fix: bash(
    [
      `F=repos/acme/shop/contents/src/config.ts`,
      `${API}/git/refs -f ref=refs/heads/fewer-retries -f sha=$(${API}/commits/main -q .sha) --silent`,
      `gh api -X PUT $F -f branch=fewer-retries -f message='Retry less' -f sha=$(gh api $F -q .sha) -f content=$(gh api $F ${RAW} | sed 's/MAX_RETRIES = 5/MAX_RETRIES = 3/' | base64 -w0) --silent`,
      "gh pr create -H fewer-retries -B main -t 'Retry less' -b '' -l bug",
    ].join(" && "),
  ),
  review: bash(
    `${API}/pulls/300/reviews --input - -q .state <<<'${JSON.stringify({ event: "REQUEST_CHANGES", ...REVIEW })}'`,
  ),
  ship: bash("gh pr merge 302 -s && gh issue close 44 -r completed -c 'Explained in #302.'"),
};
