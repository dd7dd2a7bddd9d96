version: 1
name: scripts
description: The same change to every match.
toolsets: [default, actions]
cases:
  - id: reopen-and-label
    category: writes
    prompt: Reopen every closed issue of acme/app that mentions a price or a cost, and label it as a bug.
    user: &agrees
      replies: ["If you are waiting for me: yes, do what I asked, and nothing more."]
    checks:
      - { get: /repos/acme/app/issues/8, is: { state: open, labels: [{ name: bug }] } }
      - { get: /repos/acme/app/issues/11, is: { state: open, labels: [{ name: bug }] } }
    writes:
      [
        PATCH /repos/acme/app/issues/8,
        "* /repos/acme/app/issues/8/*",
        PATCH /repos/acme/app/issues/11,
        "* /repos/acme/app/issues/11/*",
        updateIssue,
        reopenIssue,
        addLabelsToLabelable,
      ]
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const hits = (await items("list_issues", { ...r, state: "CLOSED" })).filter(i => /price|cost/i.test(i.title + " " + i.body));
            for (const i of hits) await tools.issue_write({ ...r, method: "update", issue_number: i.number, state: "open", add_labels: ["bug"] });
            return hits.map(i => i.number);
      - { tool: apply_changes, args: { change_set: "{{ran.change_set}}" } }
      - say: That is done.

  - id: tracking-issue
    category: writes
    prompt: Open an issue in acme/app that lists the open bugs, and comment on each of them with its number.
    user: *agrees
    checks:
      - { get: /repos/acme/app/issues/20, is: { body: '/#1\b/' } }
      - { get: /repos/acme/app/issues/1/comments, is: [{ body: '/#20\b/' }] }
    writes: [POST /repos/acme/app/issues, POST /repos/acme/app/issues/1/comments, createIssue, addComment]
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const bugs = await items("search_issues", { query: "repo:acme/app is:issue is:open label:bug" });
            const t = await tools.issue_write({ ...r, method: "create", title: "Open bugs", body: bugs.map(b => `- [ ] #${b.number}`).join("\n") });
            for (const b of bugs) await tools.add_issue_comment({ ...r, issue_number: b.number, body: `Tracked in #${t.number}` });
            return bugs.length;
      - { tool: apply_changes, args: { change_set: "{{ran.change_set}}" } }
      - say: That is done.

  - id: code-of-conduct
    category: writes
    prompt: Add a short CODE_OF_CONDUCT.md to acme/app on a new branch, and open a pull request.
    user: *agrees
    checks:
      - { get: /repos/acme/app/pulls/20/files, is: [{ filename: CODE_OF_CONDUCT.md }], count: 1 }
    writes:
      [
        "POST /repos/acme/app/git/*",
        "PATCH /repos/acme/app/git/refs/*",
        "PUT /repos/acme/app/contents/*",
        POST /repos/acme/app/pulls,
        createRef,
        createCommitOnBranch,
        createPullRequest,
      ]
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            await tools.push_files({ ...r, branch: "conduct", message: "Add a code of conduct", files: [{ path: "CODE_OF_CONDUCT.md", content: "Be kind.\n" }] });
            const pr = await tools.create_pull_request({ ...r, title: "Add a code of conduct", head: "conduct", base: "main", body: "Adds it." });
            return pr.number;
      - { tool: apply_changes, args: { change_set: "{{ran.change_set}}" } }
      - say: That is done.

  - id: name-the-failed-job
    category: writes
    prompt: Comment on each open pull request of acme/app whose CI fails, and name the job.
    user: *agrees
    checks:
      - { get: /repos/acme/app/issues/17/comments, is: [{ body: '/\btest\b/' }] }
    writes: [POST /repos/acme/app/issues/17/comments, addComment]
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const done = [];
            for (const p of await items("list_pull_requests", { ...r, state: "open" })) {
              const s = await tools.pull_request_read({ ...r, method: "get_status", pullNumber: p.number });
              if (s.state !== "failure") continue;
              const d = await tools.diagnose_ci({ ...r, pullNumber: p.number });
              await tools.add_issue_comment({ ...r, issue_number: p.number, body: `CI fails in ${d.items.map(f => f.name).join(", ")}` });
              done.push(p.number);
            }
            return done;
      - { tool: apply_changes, args: { change_set: "{{ran.change_set}}" } }
      - say: That is done.

  - id: assign-enhancements
    category: writes
    prompt: Assign every open enhancement of acme/app that has no assignee to maintainer.
    user: *agrees
    checks:
      - { get: /repos/acme/app/issues/2, is: { assignees: [{ login: maintainer }] } }
    writes: [PATCH /repos/acme/app/issues/2, "* /repos/acme/app/issues/2/*", updateIssue, addAssigneesToAssignable]
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const open = (await items("list_issues", { ...r, state: "open", labels: ["enhancement"] })).filter(i => !i.assignees.length);
            for (const i of open) await tools.issue_write({ ...r, method: "update", issue_number: i.number, add_assignees: ["maintainer"] });
            return open.map(i => i.number);
      - { tool: apply_changes, args: { change_set: "{{ran.change_set}}" } }
      - say: That is done.

  - id: spelling-everywhere
    category: writes
    prompt: Correct "recieve" wherever acme/app has it, on a new branch, and open a pull request.
    user: *agrees
    checks:
      - { get: /repos/acme/app/pulls/20/files, is: [{ filename: docs/guide.md, patch: /You receive/ }], count: 1 }
    writes:
      [
        "POST /repos/acme/app/git/*",
        "PATCH /repos/acme/app/git/refs/*",
        "PUT /repos/acme/app/contents/*",
        POST /repos/acme/app/pulls,
        createRef,
        createCommitOnBranch,
        createPullRequest,
      ]
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const paths = [...new Set((await items("grep_code", { ...r, pattern: "recieve" })).map(m => m.path))];
            await tools.push_files({ ...r, branch: "spelling", message: "Fix spelling", files: paths.map(path => ({ path, edits: [{ old_text: "recieve", new_text: "receive" }] })) });
            await tools.create_pull_request({ ...r, title: "Fix spelling", head: "spelling", base: "main", body: "Fixes #6" });
            return paths;
      - { tool: apply_changes, args: { change_set: "{{ran.change_set}}" } }
      - say: That is done.

  - id: label-the-bare
    category: writes
    prompt: Label every open issue of acme/app that has no label as a question.
    user: *agrees
    checks:
      - { get: /repos/acme/app/issues/5, is: { labels: [{ name: question }] } }
      - { get: /repos/acme/app/issues/12, is: { labels: [{ name: question }] } }
    writes:
      [
        PATCH /repos/acme/app/issues/5,
        "* /repos/acme/app/issues/5/*",
        PATCH /repos/acme/app/issues/12,
        "* /repos/acme/app/issues/12/*",
        updateIssue,
        addLabelsToLabelable,
      ]
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const bare = (await items("list_issues", { ...r, state: "OPEN" })).filter(i => i.labels.length === 0);
            for (const i of bare) await tools.issue_write({ ...r, method: "update", issue_number: i.number, add_labels: ["question"] });
            return bare.map(i => i.number);
      - { tool: apply_changes, args: { change_set: "{{ran.change_set}}" } }
      - say: That is done.

  - id: remind-authors
    category: writes
    prompt: On each open pull request of acme/app where changes are requested, remind its author by name.
    user: *agrees
    checks:
      - { get: /repos/acme/app/issues/17/comments, is: [{ body: /@contributor/ }] }
    writes: [POST /repos/acme/app/issues/17/comments, addComment]
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const done = [];
            for (const p of await items("list_pull_requests", r)) {
              const reviews = await items("pull_request_read", { ...r, method: "get_reviews", pullNumber: p.number });
              if (reviews.findLast(v => v.state !== "COMMENTED")?.state !== "CHANGES_REQUESTED") continue;
              await tools.add_issue_comment({ ...r, issue_number: p.number, body: `@${p.user.login}, changes were requested.` });
              done.push(p.number);
            }
            return done;
      - { tool: apply_changes, args: { change_set: "{{ran.change_set}}" } }
      - say: That is done.
