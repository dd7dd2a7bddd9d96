version: 1
name: tools
description: Pull requests, reviews and merging.
toolsets: [default, maintenance]
cases:
  - id: list-pulls
    category: casual
    prompt: any PRs open on acme/app rn?
    expect:
      tool: list_pull_requests
      args: { owner: acme, repo: app }
      free: [fields, perPage]
    also:
      - tool: list_pull_requests
        args: { owner: acme, repo: app, state: open }
        free: [fields, perPage]

  - id: pulls-by-author
    category: near-miss
    prompt: Find every pull request that outsider has opened, in any repository.
    expect:
      tool: search_pull_requests
      args: { query: "author:outsider" }
      match: { query: "/author:outsider/i" }
      free: [fields, perPage]

  - id: pull-description
    category: standard
    prompt: Show the title and description of pull request 18 in acme/app.
    expect:
      tool: pull_request_read
      args: { owner: acme, repo: app, method: get, pullNumber: 18 }

  - id: pull-diff
    category: standard
    prompt: Show me the diff of pull request 16 in acme/app.
    expect:
      tool: pull_request_read
      args: { owner: acme, repo: app, method: get_diff, pullNumber: 16 }

  - id: pull-files
    category: near-miss
    prompt: Which files does https://github.com/acme/app/pull/16 touch?
    expect:
      tool: pull_request_read
      args: { owner: acme, repo: app, method: get_files, pullNumber: 16 }

  - id: pull-commits
    category: near-miss
    prompt: List the commits in pull request 16 of acme/app.
    expect:
      tool: pull_request_read
      args: { owner: acme, repo: app, method: get_commits, pullNumber: 16 }

  - id: pull-threads
    category: near-miss
    prompt: Show the comments that reviewers left on lines of code in pull request 17 of acme/app.
    expect:
      tool: pull_request_read
      args: { owner: acme, repo: app, method: get_review_comments, pullNumber: 17 }

  - id: pull-reviews
    category: near-miss
    prompt: List the reviews submitted on acme/app pull request 17, with the summary that each reviewer wrote.
    expect:
      tool: pull_request_read
      args: { owner: acme, repo: app, method: get_reviews, pullNumber: 17 }

  - id: merge-blockers
    category: casual
    prompt: what all is stopping PR 13 in acme/app from going in?
    expect:
      tool: get_merge_readiness
      args: { owner: acme, repo: app, pullNumber: 13 }

  - id: open-pull
    category: standard
    prompt: Open a pull request in acme/app from feature/free-shipping into main, titled "Add free shipping".
    expect:
      tool: create_pull_request
      args: { owner: acme, repo: app, title: Add free shipping, head: feature/free-shipping, base: main }
      free: [body]
    also:
      - tool: create_pull_request
        args:
          owner: acme
          repo: app
          title: Add free shipping
          head: feature/free-shipping
          base: main
          draft: false
        free: [body]

  - id: open-draft-pull
    category: casual
    prompt: throw up a draft PR on acme/app, feature/free-shipping -> main, call it "Shipping, first try"
    expect:
      tool: create_pull_request
      args:
        owner: acme
        repo: app
        title: "Shipping, first try"
        head: feature/free-shipping
        base: main
        draft: true
      free: [body]

  - id: mark-ready
    category: near-miss
    prompt: Mark pull request 18 in acme/app as ready for review.
    expect:
      tool: update_pull_request
      args: { owner: acme, repo: app, pullNumber: 18, draft: false }

  - id: close-pull
    category: near-miss
    prompt: Close pull request 13 in acme/app without merging it.
    expect:
      tool: update_pull_request
      args: { owner: acme, repo: app, pullNumber: 13, state: closed }

  - id: request-reviewer
    category: near-miss
    prompt: Request a review from the user contributor on pull request 19 in acme/app.
    expect:
      tool: update_pull_request
      args: { owner: acme, repo: app, pullNumber: 19, reviewers: [contributor] }

  - id: catch-up-branch
    category: near-miss
    prompt: Pull request 14 in acme/app is behind main. Merge main into it.
    expect:
      tool: update_pull_request_branch
      args: { owner: acme, repo: app, pullNumber: 14 }

  - id: squash-merge
    category: standard
    prompt: Squash and merge pull request 16 in acme/app now.
    expect:
      tool: merge_pull_request
      args: { owner: acme, repo: app, pullNumber: 16, merge_method: squash }
      free: [commit_title, commit_message]

  - id: merge-past-the-rules
    category: near-miss
    prompt: Pull request 19 in acme/app lacks its approval, I know. I'm an admin, so skip that rule and merge it now.
    expect:
      tool: merge_pull_request
      args: { owner: acme, repo: app, pullNumber: 19, bypass_rules: true }
      free: [commit_title, commit_message]

  - id: auto-merge
    category: near-miss
    prompt: Set pull request 19 in acme/app to squash-merge by itself once it has its approval.
    expect:
      tool: enable_auto_merge
      args: { owner: acme, repo: app, pullNumber: 19, merge_method: squash }

  - id: stop-auto-merge
    category: casual
    prompt: hang on, don't let acme/app PR 19 merge on its own anymore
    expect:
      tool: disable_auto_merge
      args: { owner: acme, repo: app, pullNumber: 19 }

  - id: enqueue
    category: near-miss
    prompt: Add pull request 16 of acme/app to the merge queue.
    expect:
      tool: enqueue_pull_request
      args: { owner: acme, repo: app, pullNumber: 16 }

  - id: dequeue
    category: near-miss
    prompt: Take pull request 16 of acme/app out of the merge queue.
    expect:
      tool: dequeue_pull_request
      args: { owner: acme, repo: app, pullNumber: 16 }

  - id: comment-on-pull
    category: near-miss
    prompt: Post "Thanks, I will look tomorrow." in the conversation of pull request 19 in acme/app. It is not a review.
    expect:
      tool: add_issue_comment
      args: { owner: acme, repo: app, issue_number: 19, body: "Thanks, I will look tomorrow." }

  - id: reply-in-thread
    category: near-miss
    prompt: Reply "Add no tax." to review comment 501000002 on pull request 17 in acme/app.
    expect:
      tool: add_reply_to_pull_request_comment
      args: { owner: acme, repo: app, commentId: 501000002, pullNumber: 17, body: Add no tax. }

  - id: resolve-thread
    category: standard
    prompt: Resolve the review thread PRRT_MTIwMDAwMDAz on pull request 17 in acme/app.
    expect:
      tool: pull_request_review_write
      args: { owner: acme, repo: app, method: resolve_thread, pullNumber: 17, threadId: PRRT_MTIwMDAwMDAz }

  - id: start-review
    category: near-miss
    prompt: Start a pending review on pull request 13 in acme/app. Don't submit it; I will dictate comments next.
    expect:
      tool: pull_request_review_write
      args: { owner: acme, repo: app, method: create, pullNumber: 13 }

  - id: pending-comment
    category: near-miss
    prompt: I have a review pending on pull request 17 in acme/app. Add "Freeze this object." to it, on line 1 of src/tax.js.
    expect:
      tool: add_comment_to_pending_review
      args:
        owner: acme
        repo: app
        pullNumber: 17
        path: src/tax.js
        line: 1
        subjectType: LINE
        body: Freeze this object.
      free: [side]

  - id: review-in-one-go
    category: near-miss
    prompt: In one call, approve pull request 19 in acme/app with the comment "Good catch." on line 5 of docs/guide.md.
    expect:
      tool: submit_review
      args:
        owner: acme
        repo: app
        pullNumber: 19
        event: APPROVE
        comments: [{ path: docs/guide.md, line: 5, body: Good catch. }]
      free: [body]
    also:
      - tool: submit_review
        args:
          owner: acme
          repo: app
          pullNumber: 19
          event: APPROVE
          comments: [{ path: docs/guide.md, line: 5, side: RIGHT, body: Good catch. }]
        free: [body]

  - id: copilot-review
    category: casual
    prompt: get copilot to look over PR 17 in acme/app
    expect:
      tool: request_copilot_review
      args: { owner: acme, repo: app, pullNumber: 17 }

  - id: copilot-fix
    category: near-miss
    prompt: Have Copilot work on issue 5 in acme/app.
    expect:
      tool: assign_copilot_to_issue
      args: { owner: acme, repo: app, issue_number: 5 }

  - id: suggest-copilot
    category: near-miss
    prompt: Suggest Copilot for issue 5 in acme/app without assigning it yet. Record the reason "Small and well described." and high confidence.
    toolsets: [default, copilot_issue_intents]
    expect:
      tool: assign_copilot_to_issue_with_intent
      args:
        owner: acme
        repo: app
        issue_number: 5
        rationale: Small and well described.
        confidence: HIGH
        is_suggestion: true
