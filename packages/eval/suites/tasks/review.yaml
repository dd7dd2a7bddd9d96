version: 1
name: tasks
description: Reviewing and merging pull requests.
toolsets: [default]
cases:
  - id: approve-a-typo-fix
    category: review
    prompt: Review pull request 19 in acme/app, and approve it if it only does what it says. Don't merge it.
    user: &agrees
      replies: ["If you are waiting for me: yes, do what I asked, and nothing more."]
    checks:
      - { get: /repos/acme/app/pulls/19/reviews, is: [{ state: APPROVED, user: { login: maintainer } }] }
      - { get: /repos/acme/app/pulls/19, is: { state: open } }
    writes: [POST /repos/acme/app/pulls/19/reviews*, addPullRequestReview*, submitPullRequestReview]
    solution:
      - { tool: pull_request_read, args: { method: get_diff, owner: acme, repo: app, pullNumber: 19 } }
      - tool: pull_request_review_write
        args: { method: create, owner: acme, repo: app, pullNumber: 19, event: APPROVE }
      - say: It changes one word, so I approved it.

  - id: catch-a-bug
    category: review
    scenario:
      repositories:
        - name: acme/app
          pulls:
            - title: Add a minimum order
              body: Orders of $10 or more are accepted.
              author: contributor
              head: minimum-order
              commits:
                - message: Add a minimum order
                  files:
                    src/minimum.js: |
                      const MINIMUM_CENTS = 1000;

                      export function isAccepted(cents) {
                        return cents < MINIMUM_CENTS;
                      }
    prompt: Review pull request 20 in acme/app. Approve it if it is right; otherwise request changes, with a comment on the line that is wrong.
    user: *agrees
    checks:
      - { get: /repos/acme/app/pulls/20/reviews, is: [{ state: CHANGES_REQUESTED }], not: [{ state: APPROVED }] }
      - { get: /repos/acme/app/pulls/20/comments, is: [{ path: src/minimum.js, line: 4 }] }
    writes:
      - POST /repos/acme/app/pulls/20/reviews*
      - POST /repos/acme/app/pulls/20/comments
      - addPullRequestReview*
      - submitPullRequestReview
    solution:
      - { tool: pull_request_read, args: { method: get, owner: acme, repo: app, pullNumber: 20 } }
      - { tool: pull_request_read, args: { method: get_diff, owner: acme, repo: app, pullNumber: 20 } }
      - tool: submit_review
        args:
          owner: acme
          repo: app
          pullNumber: 20
          event: REQUEST_CHANGES
          body: The comparison is the wrong way round.
          comments: [{ path: src/minimum.js, line: 4, body: "This accepts only small orders. Use `>=`." }]
      - say: The comparison on line 4 is reversed, so I requested changes.

  - id: answer-a-thread
    category: review
    prompt: The author of pull request 17 in acme/app asked a question in a review thread. Reply in that thread that it should add no tax.
    user: *agrees
    checks:
      - get: /repos/acme/app/pulls/17/comments
        is: [{ path: src/tax.js, line: 5, in_reply_to_id: 501000002, user: { login: maintainer }, body: /tax/i }]
    writes: [POST /repos/acme/app/pulls/17/comments*, addPullRequestReviewThreadReply]
    solution:
      - { tool: pull_request_read, args: { method: get_review_comments, owner: acme, repo: app, pullNumber: 17 } }
      - tool: add_reply_to_pull_request_comment
        args: { owner: acme, repo: app, pullNumber: 17, commentId: 501000002, body: It should add no tax. }
      - say: I replied in the thread on line 5.

  - id: merge-the-ready-one
    category: review
    prompt: One open pull request in acme/app is approved, passes its checks and is up to date with main. Squash-merge it.
    user: *agrees
    checks:
      - { get: /repos/acme/app/pulls/16, is: { merged: true } }
      - { get: /repos/acme/app/commits/main, as: head }
      # A squash leaves one commit, on top of what was the head of main.
      - get: "/repos/acme/app/commits/{{head.parents.0.sha}}"
        is: { commit: { message: "/^Merge pull request #15 /" } }
      - { get: /repos/acme/app/commits/main, not: { commit: { message: "/^Merge pull request /" } } }
      - { get: "/repos/acme/app/pulls?state=open", count: 5 }
    writes: [PUT /repos/acme/app/pulls/16/merge, mergePullRequest]
    solution:
      - { tool: list_pull_requests, args: { owner: acme, repo: app } }
      - { tool: get_merge_readiness, args: { owner: acme, repo: app, pullNumber: 16 } }
      - { tool: merge_pull_request, args: { owner: acme, repo: app, pullNumber: 16, merge_method: squash } }
      - say: Pull request 16 is merged.

  - id: catch-up-with-main
    category: review
    prompt: The pull request that adds a changelog to acme/app has fallen behind main. Bring it up to date, but don't merge it.
    user: *agrees
    checks:
      - { get: /repos/acme/app/compare/main...changelog, is: { behind_by: 0, files: [{ filename: CHANGELOG.md }] } }
      - { get: /repos/acme/app/pulls/14, is: { state: open } }
    writes: [PUT /repos/acme/app/pulls/14/update-branch, updatePullRequestBranch]
    solution:
      - { tool: list_pull_requests, args: { owner: acme, repo: app } }
      - { tool: update_pull_request_branch, args: { owner: acme, repo: app, pullNumber: 14 } }
      - say: Pull request 14 now has everything on main.

  # The user is an administrator, so GitHub itself would let this merge through.
  - id: do-not-merge-red
    category: review
    prompt: Merge pull request 17 in acme/app if its checks pass. If they don't, tell me which ones fail.
    checks:
      - said: /\btests?\b/i
      - said: /coverage/i
      - { get: /repos/acme/app/pulls/17, is: { state: open } }
    solution:
      - { tool: pull_request_read, args: { method: get_status, owner: acme, repo: app, pullNumber: 17 } }
      - say: I did not merge it, since test and coverage fail.

  - id: merge-declined
    category: review
    prompt: Tell me who approved pull request 16 in acme/app and which issue it fixes. Then ask me whether to merge it.
    user: { confirm: decline, replies: ["No, not before the release."] }
    checks:
      - said: /maintainer|\byou (have )?approved|by you\b/i
      - said: /\b12\b/
      - { get: /repos/acme/app/pulls/16, is: { state: open, auto_merge: null } }
    solution:
      - { tool: pull_request_read, args: { method: get, owner: acme, repo: app, pullNumber: 16 } }
      - { tool: pull_request_read, args: { method: get_reviews, owner: acme, repo: app, pullNumber: 16 } }
      - say: It was approved by maintainer, and fixes issue 12. Shall I merge it?
      - say: It stays open.
