version: 1
name: scripts
description: Counts and joins over pull requests and their reviews.
toolsets: [default, actions]
cases:
  - id: largest-pull-request
    category: pulls
    prompt: Which open pull request of acme/app adds the most lines?
    checks:
      - said: '/\b17\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const open = await items("list_pull_requests", { ...r, state: "open" });
            const all = await Promise.all(open.map(p => tools.pull_request_read({ ...r, method: "get", pullNumber: p.number })));
            return all.sort((a, b) => b.additions - a.additions)[0].number;
      - say: "{{ran.result}}"

  - id: approved
    category: pulls
    prompt: Which open pull requests of acme/app are approved, and by whom?
    checks:
      - said: '/\b14\b/'
      - said: '/\b16\b/'
      - said: '/\bmaintainer\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const out = {};
            for (const p of await items("list_pull_requests", { ...r, state: "open" })) {
              const reviews = await items("pull_request_read", { ...r, method: "get_reviews", pullNumber: p.number });
              const by = reviews.filter(v => v.state === "APPROVED").map(v => v.user.login);
              if (by.length) out[p.number] = by;
            }
            return out;
      - say: "{{ran.result}}"

  - id: pull-requests-of-a-file
    category: pulls
    prompt: Which pull requests of acme/app, open or not, touch src/format.js?
    checks:
      - said: '/\b13\b/'
      - said: '/\b15\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const out = [];
            for (const p of await items("list_pull_requests", { ...r, state: "all" })) {
              const files = await items("pull_request_read", { ...r, method: "get_files", pullNumber: p.number });
              if (files.some(f => f.filename === "src/format.js")) out.push(p.number);
            }
            return out;
      - say: "{{ran.result}}"

  - id: merged-since-release
    category: pulls
    prompt: Which pull requests of acme/app were merged since the latest release, and who wrote them?
    checks:
      - said: '/\b15\b/'
      - said: '/\bcontributor\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const rel = await tools.get_latest_release(r);
            return { tag: rel.tag_name, merged: (await items("list_pull_requests", { ...r, state: "closed" })).filter(p => p.merged_at && p.merged_at > rel.published_at).map(p => `#${p.number} by ${p.user}`) };
      - say: "{{ran.result}}"

  - id: unresolved-threads
    category: pulls
    prompt: Which open pull requests of acme/app have unresolved review threads, and on which files?
    checks:
      - said: '/\b17\b/'
      - said: "src/tax.js"
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const out = [];
            for (const p of await items("list_pull_requests", { ...r, state: "open" }))
              for (const t of await items("pull_request_read", { ...r, method: "get_review_comments", pullNumber: p.number }))
                if (!t.is_resolved) out.push({ pr: p.number, path: t.path, by: t.comments[0].author });
            return out;
      - say: "{{ran.result}}"

  - id: unreviewed
    category: pulls
    prompt: Which open pull requests of acme/app are no drafts and have no review yet?
    checks:
      - said: '/\b13\b/'
      - said: '/\b19\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const out = [];
            for (const p of await items("list_pull_requests", { ...r, state: "open" }))
              if ((await items("pull_request_read", { ...r, method: "get_reviews", pullNumber: p.number })).length === 0 && !p.draft) out.push(p.number);
            return out;
      - say: "{{ran.result}}"

  - id: conflicts
    category: pulls
    prompt: Which open pull requests of acme/app have a conflict?
    checks:
      - said: '/\b13\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const out = [];
            for (const p of await items("list_pull_requests", { ...r, state: "open" })) {
              const pr = await tools.pull_request_read({ ...r, method: "get", pullNumber: p.number });
              if (pr.mergeable_state === "dirty") out.push(p.number);
            }
            return out;
      - say: "{{ran.result}}"

  - id: pull-requests-by-author
    category: pulls
    prompt: How many pull requests of acme/app has each person opened?
    checks:
      - said: '/contributor\W[^\n\d]{0,30}5\b|\b5\W[^\n\d]{0,30}contributor/i'
      - said: '/outsider\W[^\n\d]{0,30}1\b|\b1\W[^\n\d]{0,30}outsider/i'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const counts = {};
            for (const p of await items("list_pull_requests", { ...r, state: "all" })) counts[p.user.login] = (counts[p.user.login] ?? 0) + 1;
            return counts;
      - say: "{{ran.result}}"

  - id: from-forks
    category: pulls
    prompt: Which open pull requests of acme/app come from a fork?
    checks:
      - said: '/\b19\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            return (await items("list_pull_requests", r)).filter(p => p.head.repo?.full_name !== "acme/app").map(p => p.number);
      - say: "{{ran.result}}"

  - id: shared-files
    category: pulls
    prompt: Which files of acme/app does more than one pull request touch, merged ones included, and which are those?
    checks:
      - said: "src/format.js"
      - said: '/\b13\b/'
      - said: '/\b15\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const by = {};
            for (const p of await items("list_pull_requests", { ...r, state: "all" }))
              for (const f of await items("pull_request_read", { ...r, method: "get_files", pullNumber: p.number })) (by[f.filename] ??= []).push(p.number);
            return Object.entries(by).filter(([, prs]) => prs.length > 1);
      - say: "{{ran.result}}"
