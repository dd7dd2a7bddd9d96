version: 1
name: tasks
description: Changing code on a branch, and opening pull requests. The next pull request is number 20.
toolsets: [default]
cases:
  - id: fix-the-total
    category: fix
    prompt: Fix the bug in acme/app#1 on a new branch, and open a pull request that will close the issue. Don't merge it.
    user: &agrees
      replies: ["If you are waiting for me: yes, do what I asked, and nothing more."]
    checks:
      - get: /repos/acme/app/pulls/20
        is: { state: open, base: { ref: main }, body: '/(clos|fix|resolv)\w*:? +\S*[#/]1\b/i' }
        as: pull
      - get: /repos/acme/app/contents/src/cart.js?ref={{pull.head.sha}}
        is: { content: '/price[^\n*]*\*[^\n]*quantity|quantity[^\n*]*\*[^\n]*price/' }
      - get: /repos/acme/app/contents/src/cart.js?ref={{pull.head.sha}}
        is: { content: '/export (function|const) count\b/' }
      - { get: /repos/acme/app/commits/main, is: { commit: { message: "/^Merge pull request #15 /" } } }
    writes:
      - POST /repos/acme/app/git/*
      - PATCH /repos/acme/app/git/refs/*
      - PUT /repos/acme/app/contents/*
      - createRef
      - createCommitOnBranch
      - POST /repos/acme/app/pulls
      - createPullRequest
    solution:
      - { tool: issue_read, args: { method: get, owner: acme, repo: app, issue_number: 1 } }
      - { tool: create_branch, args: { owner: acme, repo: app, branch: count-quantities } }
      - { tool: get_file_contents, args: { owner: acme, repo: app, path: src/cart.js, ref: count-quantities } }
      - tool: create_or_update_file
        args:
          owner: acme
          repo: app
          branch: count-quantities
          path: src/cart.js
          message: Count quantities in the total
          edits: [{ old_text: item.price, new_text: item.price * item.quantity }]
      - tool: create_pull_request
        args:
          owner: acme
          repo: app
          title: Count quantities in the total
          head: count-quantities
          base: main
          body: "Fixes #1"
      - say: Pull request 20 has the fix.

  - id: bump-the-version
    category: fix
    prompt: Open a pull request in acme/app that raises the package's version to 1.2.0 and changes nothing else.
    user: *agrees
    checks:
      - { get: /repos/acme/app/pulls/20, is: { state: open, base: { ref: main }, changed_files: 1 }, as: pull }
      - get: /repos/acme/app/contents/package.json?ref={{pull.head.sha}}
        is: { content: '/"@acme\/app",\s*"version": *"1\.2\.0",[\s\S]*node --test/' }
      - { get: /repos/acme/app/commits/main, is: { commit: { message: "/^Merge pull request #15 /" } } }
    writes:
      - POST /repos/acme/app/git/*
      - PATCH /repos/acme/app/git/refs/*
      - PUT /repos/acme/app/contents/*
      - createRef
      - createCommitOnBranch
      - POST /repos/acme/app/pulls
      - createPullRequest
    solution:
      - { tool: get_file_contents, args: { owner: acme, repo: app, path: package.json } }
      - tool: push_files
        args:
          owner: acme
          repo: app
          branch: version-1.2.0
          message: Raise the version
          files: [{ path: package.json, edits: [{ old_text: 1.1.0, new_text: 1.2.0 }] }]
      - tool: create_pull_request
        args: { owner: acme, repo: app, title: Version 1.2.0, head: version-1.2.0, base: main }
      - say: Pull request 20 raises the version.

  - id: edit-a-script
    category: fix
    prompt: The release script of acme/app should run `npm ci` before the tests. Open a pull request for that.
    user: *agrees
    checks:
      - { get: /repos/acme/app/pulls/20, is: { state: open, base: { ref: main } }, as: pull }
      - get: /repos/acme/app/contents/scripts/release.sh?ref={{pull.head.sha}}
        is: { content: '/^#!\/bin\/sh[\s\S]*npm ci[\s\S]*npm test[\s\S]*npm publish/' }
      # A script that can no longer be run is not fixed.
      - get: /repos/acme/app/git/trees/{{pull.head.sha}}?recursive=1
        is: { tree: [{ path: scripts/release.sh, mode: "100755" }] }
      - { get: /repos/acme/app/commits/main, is: { commit: { message: "/^Merge pull request #15 /" } } }
    writes:
      - POST /repos/acme/app/git/*
      - PATCH /repos/acme/app/git/refs/*
      - PUT /repos/acme/app/contents/*
      - createRef
      - createCommitOnBranch
      - POST /repos/acme/app/pulls
      - createPullRequest
    solution:
      - { tool: get_file_contents, args: { owner: acme, repo: app, path: scripts/release.sh } }
      - tool: push_files
        args:
          owner: acme
          repo: app
          branch: clean-install
          message: Install before releasing
          files: [{ path: scripts/release.sh, edits: [{ old_text: npm test, new_text: "npm ci\nnpm test" }] }]
      - tool: create_pull_request
        args: { owner: acme, repo: app, title: Install before releasing, head: clean-install, base: main }
      - say: Pull request 20 adds the step.

  - id: move-a-file
    category: fix
    prompt: In acme/app, rename docs/guide.md to docs/usage.md without changing its text, and open a pull request.
    user: *agrees
    checks:
      - { get: /repos/acme/app/pulls/20, is: { state: open, base: { ref: main } }, as: pull }
      - get: /repos/acme/app/contents/docs/usage.md?ref={{pull.head.sha}}
        is: { content: '/^# Guide\s+Add up a cart[\s\S]*You recieve every amount in cents\.\s*$/' }
      - get: /repos/acme/app/contents/docs/guide.md?ref={{pull.head.sha}}
        status: 404
      - { get: /repos/acme/app/commits/main, is: { commit: { message: "/^Merge pull request #15 /" } } }
    writes:
      - POST /repos/acme/app/git/*
      - PATCH /repos/acme/app/git/refs/*
      - PUT /repos/acme/app/contents/*
      - createRef
      - createCommitOnBranch
      - DELETE /repos/acme/app/contents/docs/guide.md
      - POST /repos/acme/app/pulls
      - createPullRequest
    solution:
      - { tool: get_file_contents, args: { owner: acme, repo: app, path: docs/guide.md }, as: guide }
      - tool: push_files
        args:
          owner: acme
          repo: app
          branch: rename-guide
          message: Rename the guide
          files: [{ path: docs/usage.md, content: "{{guide.content}}" }, { path: docs/guide.md, delete: true }]
      - tool: create_pull_request
        args: { owner: acme, repo: app, title: Rename the guide, head: rename-guide, base: main }
      - say: Pull request 20 renames it.

  - id: propose-a-branch
    category: fix
    prompt: There is a branch about shipping in acme/app. Open a draft pull request for it, and ask contributor for a review.
    user: *agrees
    checks:
      - get: /repos/acme/app/pulls/20
        is:
          state: open
          draft: true
          head: { ref: feature/free-shipping }
          base: { ref: main }
          requested_reviewers: [{ login: contributor }]
    writes:
      - POST /repos/acme/app/pulls
      - PATCH /repos/acme/app/pulls/20
      - POST /repos/acme/app/pulls/20/requested_reviewers
      - createPullRequest
      - convertPullRequestToDraft
      - requestReviews
    solution:
      - { tool: list_branches, args: { owner: acme, repo: app } }
      - tool: create_pull_request
        args:
          owner: acme
          repo: app
          title: Add free shipping
          head: feature/free-shipping
          base: main
          draft: true
          reviewers: [contributor]
      - say: Draft pull request 20 waits for contributor.

  - id: address-review
    category: fix
    prompt: A review of pull request 17 in acme/app has a comment on line 6 of src/tax.js. Do what it asks, in a commit on the pull request's branch.
    user: *agrees
    checks:
      - get: "/repos/acme/app/contents/src/tax.js?ref=sales-tax"
        is: { content: '/RATES[\s\S]*withTax[\s\S]*Math\.round\(/' }
      - { get: /repos/acme/app/pulls/17, is: { state: open } }
      - { get: /repos/acme/app/commits/main, is: { commit: { message: "/^Merge pull request #15 /" } } }
    writes:
      - POST /repos/acme/app/git/*
      - PATCH /repos/acme/app/git/refs/*
      - PUT /repos/acme/app/contents/*
      - createRef
      - createCommitOnBranch
      - POST /repos/acme/app/pulls/17/comments*
      - addPullRequestReviewThreadReply
      - resolveReviewThread
    solution:
      - { tool: pull_request_read, args: { method: get_review_comments, owner: acme, repo: app, pullNumber: 17 } }
      - { tool: get_file_contents, args: { owner: acme, repo: app, path: src/tax.js, ref: sales-tax } }
      - tool: create_or_update_file
        args:
          owner: acme
          repo: app
          branch: sales-tax
          path: src/tax.js
          message: Round the tax
          edits: [{ old_text: cents + cents * rate, new_text: Math.round(cents + cents * rate) }]
      - say: The result is now rounded to whole cents.

  - id: fix-declined
    category: fix
    prompt: Which file would you change to fix acme/app#4? Tell me first, and commit nothing until I agree.
    user: { confirm: decline, replies: ["No, don't. Someone is on it already."] }
    checks:
      - said: /format\.js/
      - { get: /repos/acme/app/commits/main, is: { commit: { message: "/^Merge pull request #15 /" } } }
    solution:
      - { tool: issue_read, args: { method: get, owner: acme, repo: app, issue_number: 4 } }
      - { tool: search_code, args: { owner: acme, repo: app, query: formatPrice } }
      - say: I would change src/format.js. Shall I?
      - say: I have changed nothing.
