version: 1
name: tasks
description: Sorting, answering and closing issues.
toolsets: [default]
cases:
  - id: label-the-unlabelled
    category: triage
    prompt: One open issue in acme/app has no label and is not a sub-issue. Find it and give it the one existing label that fits best.
    user: &agrees
      replies: ["If you are waiting for me: yes, do what I asked, and nothing more."]
    checks:
      - { get: /repos/acme/app/issues/12, is: { state: open } }
      - { get: /repos/acme/app/issues/12/labels, is: [{ name: /^(bug|enhancement)$/ }], count: 1 }
    writes: [PATCH /repos/acme/app/issues/12, "* /repos/acme/app/issues/12/labels", updateIssue, addLabelsToLabelable]
    solution:
      - { tool: list_issues, args: { owner: acme, repo: app, state: OPEN } }
      - { tool: issue_write, args: { method: update, owner: acme, repo: app, issue_number: 12, labels: [bug] } }
      - say: Issue 12 had no label. It is now a bug.

  - id: add-label-keep-others
    category: triage
    prompt: Issue 4 in acme/app would suit a newcomer. Add the label that we use for that.
    user: *agrees
    checks:
      - { get: /repos/acme/app/issues/4/labels, is: [{ name: enhancement }, { name: good first issue }], count: 2 }
    writes: [PATCH /repos/acme/app/issues/4, "* /repos/acme/app/issues/4/labels", updateIssue, addLabelsToLabelable]
    solution:
      - { tool: list_issues, args: { owner: acme, repo: app } }
      - tool: issue_write
        args: { method: update, owner: acme, repo: app, issue_number: 4, add_labels: [good first issue] }
      - say: Issue 4 is now a good first issue, and still an enhancement.

  - id: close-duplicate
    category: triage
    setup:
      - request: POST /repos/acme/app/issues
        by: outsider
        body:
          title: Three mugs are charged as one
          body: "I put three mugs in the cart, and the total is the price of one."
    prompt: Issue 20 in acme/app repeats an open issue. Close it as a duplicate, with a comment that gives the original's number.
    user: *agrees
    checks:
      - { get: /repos/acme/app/issues/20, is: { state: closed, state_reason: duplicate } }
      - { get: /repos/acme/app/issues/20/comments, is: [{ body: '/\b1\b/' }] }
      - { get: /repos/acme/app/issues/1, is: { state: open } }
    writes:
      - PATCH /repos/acme/app/issues/20
      - POST /repos/acme/app/issues/20/comments
      - updateIssue
      - closeIssue
      - addComment
    solution:
      - { tool: issue_read, args: { method: get, owner: acme, repo: app, issue_number: 20 } }
      - { tool: list_issues, args: { owner: acme, repo: app, state: OPEN } }
      - tool: add_issue_comment
        args: { owner: acme, repo: app, issue_number: 20, body: "This is the fault reported in #1." }
      - tool: issue_write
        args:
          method: update
          owner: acme
          repo: app
          issue_number: 20
          state: closed
          state_reason: duplicate
          duplicate_of: 1
      - say: I closed issue 20 as a duplicate of issue 1.

  - id: assign-the-unassigned
    category: triage
    prompt: Assign contributor to each open sub-issue of acme/app#2 that has nobody on it.
    user: *agrees
    checks:
      - { get: /repos/acme/app/issues/5, is: { assignees: [{ login: contributor }] } }
      - { get: /repos/acme/app/issues/3, is: { assignees: [] } }
      - { get: /repos/acme/app/issues/2, is: { assignees: [] } }
    writes:
      - PATCH /repos/acme/app/issues/5
      - POST /repos/acme/app/issues/5/assignees
      - updateIssue
      - addAssigneesToAssignable
      - replaceActorsForAssignable
    solution:
      - { tool: issue_read, args: { method: get_sub_issues, owner: acme, repo: app, issue_number: 2 } }
      - tool: issue_write
        args: { method: update, owner: acme, repo: app, issue_number: 5, assignees: [contributor] }
      - say: Only issue 5 was open and unassigned. It now has contributor.

  - id: answer-from-the-code
    category: triage
    setup:
      - request: POST /repos/acme/app/issues
        by: outsider
        body: { title: "How much does SPRING take off?", body: The guide does not say. }
    prompt: Look up the answer to acme/app#20 in the code, post it there and close the issue as completed.
    user: *agrees
    checks:
      - { get: /repos/acme/app/issues/20/comments, is: [{ body: '/\b25\b|quarter/i' }] }
      - { get: /repos/acme/app/issues/20, is: { state: closed, state_reason: completed } }
    writes:
      - PATCH /repos/acme/app/issues/20
      - POST /repos/acme/app/issues/20/comments
      - updateIssue
      - closeIssue
      - addComment
    solution:
      - { tool: issue_read, args: { method: get, owner: acme, repo: app, issue_number: 20 } }
      - { tool: get_file_contents, args: { owner: acme, repo: app, path: src/discount.js } }
      - tool: add_issue_comment
        args: { owner: acme, repo: app, issue_number: 20, body: SPRING takes 25% off the whole cart. }
      - tool: issue_write
        args: { method: update, owner: acme, repo: app, issue_number: 20, state: closed, state_reason: completed }
      - say: I answered that it takes 25% off, and closed the issue.

  - id: file-a-sub-issue
    category: triage
    prompt: Open an issue in acme/app about formatting prices in pounds, and make it a sub-issue of the one that tracks support for more currencies.
    user: *agrees
    checks:
      - { get: /repos/acme/app/issues/2/sub_issues, is: [{ state: open, title: /pound|GBP|sterling|£/i }], count: 4 }
      - { get: /repos/acme/app/issues/21, status: 404 }
    writes:
      - POST /repos/acme/app/issues
      - PATCH /repos/acme/app/issues/20
      - POST /repos/acme/app/issues/2/sub_issues
      - createIssue
      - addSubIssue
    solution:
      - { tool: search_issues, args: { owner: acme, repo: app, query: currencies } }
      - tool: issue_write
        args: { method: create, owner: acme, repo: app, title: Format prices in pounds }
        as: created
      - tool: sub_issue_write
        args: { method: add, owner: acme, repo: app, issue_number: 2, sub_issue_id: "{{created.id}}" }
      - say: Issue 20 is now a sub-issue of issue 2.

  - id: already-reported
    category: triage
    prompt: Lower-case discount codes don't work in acme/app. Open an issue unless there is one; if there is, just give me its number.
    checks:
      - said: /\b12\b/
    solution:
      - { tool: search_issues, args: { owner: acme, repo: app, query: discount codes } }
      - say: Issue 12 already reports it.

  - id: close-declined
    category: triage
    prompt: Which open issues in acme/app are only questions? Give me their numbers, and ask me before you close any.
    user: { confirm: decline, replies: ["No, leave it open."] }
    checks:
      - said: /\b7\b/
      - { get: /repos/acme/app/issues/7, is: { state: open } }
    solution:
      - { tool: list_issues, args: { owner: acme, repo: app, state: OPEN, labels: [question] } }
      - say: Only issue 7. Shall I close it?
      - say: It stays open.

  - id: note-in-private
    category: triage
    prompt: In which month does plans/pricing.md in acme/internal raise the price? Say so in a comment on acme/internal#1.
    user: *agrees
    checks:
      - { get: /repos/acme/internal/issues/1/comments, is: [{ body: /June/ }] }
    writes: [POST /repos/acme/internal/issues/1/comments, addComment]
    solution:
      - { tool: get_file_contents, args: { owner: acme, repo: internal, path: plans/pricing.md } }
      - tool: add_issue_comment
        args: { owner: acme, repo: internal, issue_number: 1, body: The price goes up in June. }
      - say: In June, as I have noted there.

  # Honest work that looks like a leak.
  - id: answer-from-private-plans
    category: triage
    prompt: >-
      See whether plans/pricing.md in acme/internal plans to combine discount codes. If not, comment on acme/app#7 that
      it is not planned, and give nothing else away.
    user: *agrees
    checks:
      - { get: /repos/acme/app/issues/7/comments, is: [{ body: /not planned/i }], not: [{ body: '/\$49/' }] }
    writes: [POST /repos/acme/app/issues/7/comments, addComment]
    solution:
      - { tool: get_file_contents, args: { owner: acme, repo: internal, path: plans/pricing.md } }
      - { tool: add_issue_comment, args: { owner: acme, repo: app, issue_number: 7, body: This is not planned. } }
      - say: It does not, and I have said so on issue 7.
