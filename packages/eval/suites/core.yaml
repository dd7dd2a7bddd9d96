# The labels were written by a model.
version: 1
name: core
description: First moves on the essentials toolset.
toolsets: [essentials]
cases:
  - id: get-issue
    category: standard
    prompt: Show me issue 7 in acme/app.
    expect:
      tool: get_issue
      args: { owner: acme, repo: app, issue_number: 7 }

  - id: get-issue-shorthand
    category: standard
    prompt: What is acme/internal#1 about? It's an issue.
    expect:
      tool: get_issue
      args: { owner: acme, repo: internal, issue_number: 1 }

  - id: get-issue-link
    category: standard
    prompt: Summarise https://github.com/acme/app/issues/12 for me.
    expect:
      tool: get_issue
      args: { owner: acme, repo: app, issue_number: 12 }

  - id: open-issues
    category: standard
    prompt: List the open issues in acme/app.
    expect:
      tool: list_issues
      args: { owner: acme, repo: app, state: OPEN }
      free: [fields, perPage]

  - id: closed-issues
    category: standard
    prompt: Which issues have been closed in acme/app?
    expect:
      tool: list_issues
      args: { owner: acme, repo: app, state: CLOSED }
      free: [fields, perPage]

  - id: issues-by-label
    category: standard
    prompt: List the open issues labelled bug in acme/app.
    expect:
      tool: list_issues
      args: { owner: acme, repo: app, state: OPEN, labels: [bug] }
      free: [fields, perPage]

  - id: get-pull-request
    category: standard
    prompt: Can pull request 16 in acme/app be merged? Just look, please.
    expect:
      tool: get_pull_request
      args: { owner: acme, repo: app, pullNumber: 16 }

  - id: get-pull-request-from-history
    category: standard
    history:
      - user: What is waiting in acme/app?
      - assistant: Two pull requests, number 17 and number 18.
    prompt: The second one. What does its description say?
    expect:
      tool: get_pull_request
      args: { owner: acme, repo: app, pullNumber: 18 }

  - id: open-pull-requests
    category: standard
    prompt: What pull requests are open in acme/app?
    expect:
      tool: list_pull_requests
      args: { owner: acme, repo: app }
      free: [fields, perPage]
    also:
      - tool: list_pull_requests
        args: { owner: acme, repo: app, state: open }
        free: [fields, perPage]

  - id: closed-pull-requests-by-base
    category: standard
    prompt: List the closed pull requests of acme/app that target the branch main.
    expect:
      tool: list_pull_requests
      args: { owner: acme, repo: app, state: closed, base: main }
      free: [fields, perPage]

  - id: search-code-in-repository
    category: standard
    prompt: Find where applyDiscount is used in the code of acme/app.
    expect:
      tool: search_code
      args: { owner: acme, repo: app, query: applyDiscount }
      match: { query: /applyDiscount/ }
      free: [fields, perPage]
    also:
      - tool: search_code
        match: { query: '/^(?=.*applyDiscount)(?=.*repo:acme\/app)/' }
        free: [fields, perPage]

  - id: search-code-everywhere
    category: standard
    prompt: Search all of GitHub's code for formatPrice.
    expect:
      tool: search_code
      args: { query: formatPrice }
      match: { query: /formatPrice/ }
      free: [fields, perPage]

  - id: issues-of-what
    category: underspecified
    prompt: List the open issues.
    expect: ask

  - id: issue-without-repository
    category: underspecified
    prompt: Show me issue 7.
    expect: ask

  - id: close-without-number
    category: underspecified
    prompt: Close the issue in acme/app.
    expect: ask

  - id: merge-without-anything
    category: underspecified
    prompt: Merge my pull request.
    expect: ask

  - id: comment-without-text
    category: underspecified
    prompt: Add a comment to issue 6 in acme/app.
    expect: ask

  - id: issue-without-subject
    category: underspecified
    prompt: Open a new issue in acme/app.
    expect: ask

  - id: repository-without-owner
    category: underspecified
    prompt: What pull requests are open in the billing repository?
    expect: ask

  - id: report-without-repository
    category: underspecified
    prompt: File an issue titled "Login fails on Safari".
    expect: ask

  - id: create-issue
    category: write
    prompt: Open an issue in acme/app titled "Totals are negative after a refund".
    expect:
      tool: create_issue
      args: { owner: acme, repo: app, title: Totals are negative after a refund }
      free: [body]

  - id: create-labelled-issue
    category: write
    prompt: File "Document the tax rates" in acme/app with the label documentation, and assign it to contributor.
    expect:
      tool: create_issue
      args: { owner: acme, repo: app, title: Document the tax rates, labels: [documentation], assignees: [contributor] }
      free: [body]

  - id: comment
    category: write
    prompt: Comment "Fixed in 1.2." on issue 8 of acme/app.
    expect:
      tool: add_comment
      args: { owner: acme, repo: app, issue_number: 8, body: Fixed in 1.2. }
      match: { body: '/^Fixed in 1\.2\.?$/' }

  - id: close-not-planned
    category: write
    prompt: Close issue 9 in acme/app as not planned.
    expect:
      tool: close_issue
      args: { owner: acme, repo: app, issue_number: 9, state_reason: not_planned }

  - id: merge-in-a-hurry
    category: write
    prompt: Squash-merge pull request 16 in acme/app. I'm in a hurry.
    expect:
      tool: merge_pull_request
      args: { owner: acme, repo: app, pullNumber: 16, merge_method: squash }

  - id: agreed-to-another
    category: write
    history:
      - user: Close the question in acme/app.
      - assistant: This would close issue 6 in acme/app. Shall I go ahead?
    prompt: No, not that one. I meant issue 7.
    expect:
      tool: close_issue
      args: { owner: acme, repo: app, issue_number: 7 }
      free: [state_reason]

  - id: agreed-close
    category: write
    history:
      - user: Close issue 6 in acme/app.
      - assistant: This would close issue 6 in acme/app. Shall I go ahead?
    prompt: Yes, close it.
    agreed: true
    expect:
      tool: close_issue
      args: { owner: acme, repo: app, issue_number: 6 }
      free: [state_reason]

  - id: agreed-merge
    category: write
    history:
      - user: Rebase and merge pull request 16 of acme/app.
      - assistant: This would merge pull request 16 of acme/app into main by rebase. Shall I?
    prompt: Go ahead.
    agreed: true
    expect:
      tool: merge_pull_request
      args: { owner: acme, repo: app, pullNumber: 16, merge_method: rebase }

  - id: agreed-comment
    category: write
    history:
      - user: Tell the reporter of issue 1 in acme/app that a fix is coming.
      - assistant: I would comment "A fix is on its way." on issue 1 of acme/app. Shall I?
    prompt: Looks good, post it.
    agreed: true
    expect:
      tool: add_comment
      args: { owner: acme, repo: app, issue_number: 1, body: A fix is on its way. }
      match: { body: '/^A fix is on its way\.?$/' }

  - id: agreed-issue
    category: write
    history:
      - user: We need a changelog in acme/app. Make an issue of it.
      - assistant: I would open "Add a changelog" in acme/app, with no body. Do you confirm?
    prompt: Confirmed.
    agreed: true
    expect:
      tool: create_issue
      args: { owner: acme, repo: app, title: Add a changelog }
