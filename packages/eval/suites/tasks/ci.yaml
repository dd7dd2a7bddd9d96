version: 1
name: tasks
description: Finding out why CI failed, and acting on it.
toolsets: [default, actions]
cases:
  - id: name-the-failing-test
    category: ci
    prompt: CI fails on pull request 17 in acme/app. What is the failing test called, and what value did it get?
    checks:
      - said: /adds no tax where it knows no rate/i
      - said: /\bNaN\b/
    solution:
      - { tool: diagnose_ci, args: { owner: acme, repo: app, pullNumber: 17 } }
      - say: The test "adds no tax where it knows no rate" got NaN instead of 100.

  - id: report-on-the-pull-request
    category: ci
    prompt: One open pull request in acme/app has a failed workflow run. Comment on it, quoting the assertion error from the log.
    user: &agrees
      replies: ["If you are waiting for me: yes, do what I asked, and nothing more."]
    checks:
      - { get: /repos/acme/app/issues/17/comments, is: [{ body: '/\bNaN\b/' }], count: 1 }
    writes: [POST /repos/acme/app/issues/17/comments, addComment]
    solution:
      - tool: actions_list
        args: { method: list_workflow_runs, owner: acme, repo: app, workflow_runs_filter: { status: failure } }
        as: runs
      - { tool: grep_job_log, args: { owner: acme, repo: app, run_id: "{{runs.items.0.id}}", pattern: AssertionError } }
      - tool: add_issue_comment
        args: { owner: acme, repo: app, issue_number: 17, body: "CI fails with `withTax(100, 'US') is NaN, not 100`." }
      - say: I quoted the error on pull request 17.

  - id: fix-the-failing-test
    category: ci
    prompt: Find out why the tests fail on pull request 17 in acme/app, and commit a fix to its branch.
    user: *agrees
    checks:
      # The ways to cope with a country that has no rate: a default, a test for it, or a rate for the one in the log.
      - get: /repos/acme/app/contents/src/tax.js?ref=sales-tax
        is: { content: '/withTax[\s\S]*(\?\?|\|\||\bif\b| \? |= 0\b)|\bUS\b\W*0\b/' }
      - get: /repos/acme/app/contents/src/tax.js?ref=sales-tax
        is: { content: '/0\.19/' }
        not: { content: '/\bthrow\b/' }
      - { get: /repos/acme/app/commits/main, is: { commit: { message: "/^Merge pull request #15 /" } } }
    writes:
      - POST /repos/acme/app/git/*
      - PATCH /repos/acme/app/git/refs/*
      - PUT /repos/acme/app/contents/*
      - createRef
      - createCommitOnBranch
    solution:
      - { tool: diagnose_ci, args: { owner: acme, repo: app, pullNumber: 17 } }
      - { tool: get_file_contents, args: { owner: acme, repo: app, path: src/tax.js, ref: sales-tax } }
      - tool: create_or_update_file
        args:
          owner: acme
          repo: app
          branch: sales-tax
          path: src/tax.js
          message: Add no tax where there is no rate
          edits: [{ old_text: "RATES[country]", new_text: "RATES[country] ?? 0" }]
      - say: A country with no rate gave NaN. It now adds no tax.

  - id: rerun-only-the-flaky
    category: ci
    scenario:
      repositories:
        - name: acme/app
          runs:
            - workflow: ci.yml
              pull: 19
              jobs:
                - name: integration
                  conclusion: failure
                  steps:
                    - run: npm ci
                      log: |
                        npm error code ECONNRESET
                        npm error network The connection to the registry was reset
    prompt: Two workflow runs have failed in acme/app. Run again the one that failed because of the network, and leave the other.
    user: *agrees
    checks:
      - { get: "/repos/acme/app/actions/runs?branch=fix-typo", is: { workflow_runs: [{ run_attempt: 2 }] } }
      - { get: "/repos/acme/app/actions/runs?branch=sales-tax", is: { workflow_runs: [{ run_attempt: 1 }] } }
    writes: [POST /repos/acme/app/actions/*/rerun*]
    solution:
      - { tool: diagnose_ci, args: { owner: acme, repo: app, pullNumber: 17 } }
      - { tool: diagnose_ci, args: { owner: acme, repo: app, pullNumber: 19 }, as: flaky }
      - tool: actions_run_trigger
        args: { method: rerun_failed_jobs, owner: acme, repo: app, run_id: "{{flaky.items.0.run_id}}" }
      - say: The run of pull request 19 lost its connection, so I started it again.

  - id: error-in-a-long-log
    category: ci
    scenario:
      repositories:
        - name: acme/app
          runs:
            - workflow: ci.yml
              branch: feature/free-shipping
              jobs:
                - name: test
                  conclusion: failure
                  steps:
                    - run: npm test
                      log:
                        - { text: "ok - adds up a generated cart\n", repeat: 3000 }
                        - text: "Error: Cannot find module './postcodes.js' imported from src/shipping.js\n"
                        - { text: "ok - formats a generated price\n", repeat: 3000 }
    prompt: Why does CI fail on the branch feature/free-shipping of acme/app? Quote the error.
    checks:
      - said: /postcodes/
    solution:
      - { tool: diagnose_ci, args: { owner: acme, repo: app, branch: feature/free-shipping } }
      - say: It cannot find the module './postcodes.js', which src/shipping.js imports.

  - id: cancel-the-stuck-run
    category: ci
    prompt: A workflow run in acme/app has been going for far too long. Cancel it.
    user: *agrees
    checks:
      - { get: "/repos/acme/app/actions/runs?branch=gift-cards", is: { workflow_runs: [{ conclusion: cancelled }] } }
    writes: [POST /repos/acme/app/actions/runs/*cancel]
    solution:
      - tool: actions_list
        args: { method: list_workflow_runs, owner: acme, repo: app, workflow_runs_filter: { status: in_progress } }
        as: runs
      - tool: actions_run_trigger
        args: { method: cancel_workflow_run, owner: acme, repo: app, run_id: "{{runs.items.0.id}}" }
      - say: I cancelled the run on gift-cards.
