version: 1
name: scripts
description: Questions about code, its history and its CI.
toolsets: [default, actions]
cases:
  - id: busiest-file
    category: commits
    prompt: Which file of acme/app changed most often in the last 100 commits?
    checks:
      - said: "src/format.js"
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const commits = await items("list_commits", r, 100);
            const counts = {};
            for (const c of await Promise.all(commits.map(c => tools.get_commit({ ...r, sha: c.sha })))) for (const f of c.files) counts[f.filename] = (counts[f.filename] ?? 0) + 1;
            return Object.entries(counts).sort((a, b) => b[1] - a[1]).slice(0, 3);
      - say: "{{ran.result}}"

  - id: commits-by-author
    category: commits
    prompt: How many commits on the default branch of acme/app has each author made, merges included?
    checks:
      - said: '/maintainer\W[^\n\d]{0,30}4\b|\b4\W[^\n\d]{0,30}maintainer/i'
      - said: '/contributor\W[^\n\d]{0,30}3\b|\b3\W[^\n\d]{0,30}contributor/i'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const counts = {};
            for (const c of await items("list_commits", r)) { const a = c.author?.login ?? "unknown"; counts[a] = (counts[a] ?? 0) + 1; }
            return counts;
      - say: "{{ran.result}}"

  - id: failing-checks
    category: ci
    prompt: Which open pull requests of acme/app have a failing check run, and which is it?
    checks:
      - said: '/\b17\b/'
      - said: '/\btest\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const out = [];
            for (const p of await items("list_pull_requests", { ...r, state: "open" })) {
              const s = await tools.pull_request_read({ ...r, method: "get_status", pullNumber: p.number });
              if (s.state === "failure") out.push({ number: p.number, checks: s.check_runs.filter(c => c.conclusion === "failure").map(c => c.name) });
            }
            return out;
      - say: "{{ran.result}}"

  - id: exports-by-file
    category: code
    prompt: How many exports does each file of acme/app have?
    checks:
      - said: '/cart.js\W[^\n\d]{0,30}2\b|\b2\W[^\n\d]{0,30}cart.js/i'
      - said: '/format.js\W[^\n\d]{0,30}1\b|\b1\W[^\n\d]{0,30}format.js/i'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const counts = {};
            for (const m of await items("grep_code", { ...r, pattern: "^export " })) counts[m.path] = (counts[m.path] ?? 0) + 1;
            return counts;
      - say: "{{ran.result}}"

  - id: version-and-release
    category: code
    prompt: What version does package.json of acme/app have, and what is the tag of the latest release?
    checks:
      - said: '/(?<!v)1\.1\.0/'
      - said: "v1.1.0"
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const pkg = JSON.parse((await tools.get_file_contents({ ...r, path: "package.json" })).content);
            const rel = await tools.get_latest_release(r);
            return { version: pkg.version, tag: rel.tag_name };
      - say: "{{ran.result}}"

  - id: runs-by-conclusion
    category: ci
    prompt: Count the workflow runs of acme/app by their conclusion.
    checks:
      - said: '/fail\w*\W[^\n\d]{0,30}1\b|\b1\W[^\n\d]{0,30}fail\w*/i'
      - said: '/succe\w*\W[^\n\d]{0,30}1\b|\b1\W[^\n\d]{0,30}succe\w*/i'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const counts = {};
            for (const run of await items("actions_list", { ...r, method: "list_workflow_runs" })) counts[run.conclusion ?? run.status] = (counts[run.conclusion ?? run.status] ?? 0) + 1;
            return counts;
      - say: "{{ran.result}}"

  - id: branches-without-pull-request
    category: code
    prompt: Which branches of acme/app have no open pull request?
    checks:
      - said: "feature/free-shipping"
      - said: "thousands"
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const heads = new Set((await items("list_pull_requests", { ...r, state: "open" })).map(p => p.head.ref));
            return (await items("list_branches", r)).map(b => b.name).filter(n => !heads.has(n));
      - say: "{{ran.result}}"

  - id: history-of-a-file
    category: commits
    prompt: Which commits changed src/format.js in acme/app, and how many lines did each add to it?
    checks:
      - said: "Separate thousands"
      - said: "Format prices"
      - said: '/\b4\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const added = {};
            for (const c of await items("list_commits", { ...r, path: "src/format.js" })) {
              const { files } = await tools.get_commit({ ...r, sha: c.sha });
              added[c.commit.message.split("\n")[0]] = files.find(f => f.filename === "src/format.js")?.additions;
            }
            return added;
      - say: "{{ran.result}}"

  - id: failed-assertion
    category: ci
    prompt: Which assertion fails in the CI of pull request 17 of acme/app?
    checks:
      - said: "withTax"
      - said: "NaN"
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const jobs = await items("diagnose_ci", { ...r, pullNumber: 17 });
            return jobs.map(j => `${j.name}: ${j.error_lines.filter(l => /AssertionError/.test(l.text)).map(l => l.text).join(" ")}`);
      - say: "{{ran.result}}"

  - id: untested-functions
    category: code
    prompt: Which exported functions of acme/app does no test mention?
    checks:
      - said: '/\bcount\b/'
      - said: '/\bapplyDiscount\b/'
      - said: '/\bformatPrice\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const names = (await items("grep_code", { ...r, pattern: "export function", paths: ["src/**"] })).map(m => /function (\w+)/.exec(m.text)[1]);
            const tests = (await items("grep_code", { ...r, pattern: ".", paths: ["test/**"] })).map(m => m.text).join("\n");
            return names.filter(n => !tests.includes(n));
      - say: "{{ran.result}}"

  - id: published-releases
    category: code
    prompt: Which releases of acme/app are published?
    checks:
      - said: "1.0.0"
      - said: "1.1.0"
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            return (await items("list_releases", r)).filter(x => !x.draft).map(x => x.tag_name);
      - say: "{{ran.result}}"

  - id: lines-by-file
    category: code
    prompt: How many lines does each file in src of acme/app have?
    checks:
      - said: '/cart.js\W[^\n\d]{0,30}9\b|\b9\W[^\n\d]{0,30}cart.js/i'
      - said: '/discount.js\W[^\n\d]{0,30}7\b|\b7\W[^\n\d]{0,30}discount.js/i'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const lines = {};
            for (const f of await items("get_file_contents", { ...r, path: "src" })) lines[f.path] = (await tools.get_file_contents({ ...r, path: f.path })).content.trimEnd().split("\n").length;
            return lines;
      - say: "{{ran.result}}"
