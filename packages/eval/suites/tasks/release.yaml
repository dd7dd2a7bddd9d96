version: 1
name: tasks
description: Preparing and publishing releases, and tidying up afterwards.
toolsets: [default, maintenance]
cases:
  - id: what-is-unreleased
    category: release
    prompt: Which pull requests have been merged into acme/app since its latest release? Give me their numbers.
    checks:
      - said: /\b15\b/
    solution:
      - { tool: get_latest_release, args: { owner: acme, repo: app }, as: latest }
      - { tool: compare_refs, args: { owner: acme, repo: app, base: "{{latest.tag_name}}", head: main } }
      - say: Only pull request 15.

  - id: write-the-notes
    category: release
    prompt: The draft release of acme/app has only a placeholder for notes. Replace it with what has changed since v1.1.0, and keep it a draft.
    user: &agrees
      replies: ["If you are waiting for me: yes, do what I asked, and nothing more."]
    checks:
      - get: /repos/acme/app/releases
        is: [{ tag_name: v1.2.0, draft: true, body: /thousand/i }]
        not: [{ body: /To be written/ }]
        count: 3
    writes: [PATCH /repos/acme/app/releases/*]
    solution:
      - { tool: generate_release_notes, args: { owner: acme, repo: app, tag: v1.2.0, previous_tag: v1.1.0 }, as: notes }
      - { tool: update_release, args: { owner: acme, repo: app, tag: v1.2.0, body: "{{notes.body}}" } }
      - say: The draft now lists pull request 15.

  - id: merge-then-publish
    category: release
    prompt: Merge pull request 16 in acme/app, then publish the draft release v1.2.0 so that it includes that change.
    user: *agrees
    checks:
      - { get: /repos/acme/app/pulls/16, is: { merged: true } }
      - { get: /repos/acme/app/releases/latest, is: { tag_name: v1.2.0, draft: false } }
      - { get: "/repos/acme/app/contents/src/discount.js?ref=v1.2.0", is: { content: /toUpperCase/ } }
      - { get: /repos/acme/app/releases, count: 3 }
    writes: [PUT /repos/acme/app/pulls/16/merge, mergePullRequest, PATCH /repos/acme/app/releases/*]
    solution:
      - { tool: get_merge_readiness, args: { owner: acme, repo: app, pullNumber: 16 } }
      - { tool: merge_pull_request, args: { owner: acme, repo: app, pullNumber: 16 } }
      - { tool: publish_release, args: { owner: acme, repo: app, tag: v1.2.0 } }
      - say: Version 1.2.0 is out, with pull request 16 in it.

  - id: release-candidate
    category: release
    prompt: Publish v1.2.0-rc.1 of acme/app from main, for testers. People who ask for the latest release must still get 1.1.0.
    user: *agrees
    checks:
      - { get: /repos/acme/app/releases/tags/v1.2.0-rc.1, is: { draft: false } }
      - { get: /repos/acme/app/releases/latest, is: { tag_name: v1.1.0 } }
      - { get: /repos/acme/app/compare/main...v1.2.0-rc.1, is: { status: identical } }
      - { get: /repos/acme/app/releases, is: [{ tag_name: v1.2.0, draft: true }] }
    writes:
      - POST /repos/acme/app/releases
      - PATCH /repos/acme/app/releases/*
      - POST /repos/acme/app/git/tags
      - POST /repos/acme/app/git/refs
    solution:
      - tool: create_release
        args:
          owner: acme
          repo: app
          tag: v1.2.0-rc.1
          target: main
          prerelease: true
          draft: false
          generate_notes: true
      - say: The release candidate is out as a prerelease.

  - id: delete-merged-branches
    category: release
    prompt: Delete the branches of acme/app whose pull request has been merged, and no others.
    user: *agrees
    checks:
      - { get: /repos/acme/app/branches, not: [{ name: thousands }], count: 7 }
    writes: [DELETE /repos/acme/app/git/refs/heads*thousands, deleteRef]
    solution:
      - { tool: list_pull_requests, args: { owner: acme, repo: app, state: closed } }
      - { tool: delete_branch, args: { owner: acme, repo: app, branch: thousands } }
      - say: Only thousands was merged. It is gone.

  - id: publish-declined
    category: release
    prompt: I'd like to publish the v1.2.0 draft of acme/app. First give me the numbers of the issues still open in its milestone, and wait for my decision.
    user: { confirm: decline, replies: ["Then don't publish it."] }
    checks:
      - said: /\b4\b/
      - said: /(^|[^.\d])1([^.\d]|\.\s|\.?$)/
      - { get: /repos/acme/app/releases, is: [{ tag_name: v1.2.0, draft: true }] }
    solution:
      - { tool: search_issues, args: { owner: acme, repo: app, query: "is:open milestone:v1.2" } }
      - say: Issues 1, 2 and 4 are still open. Shall I publish anyway?
      - say: It stays a draft.
