version: 1
name: scripts
description: Counts and joins over issues.
toolsets: [default, actions]
cases:
  - id: open-issues-by-label
    category: issues
    prompt: How many open issues of acme/app does each label have?
    checks:
      - said: '/enhancement\W[^\n\d]{0,30}3\b|\b3\W[^\n\d]{0,30}enhancement/i'
      - said: '/bug\W[^\n\d]{0,30}1\b|\b1\W[^\n\d]{0,30}bug/i'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const counts = {};
            for (const i of await items("list_issues", { ...r, state: "OPEN" })) for (const l of i.labels) counts[l] = (counts[l] ?? 0) + 1;
            return counts;
      - say: "{{ran.result}}"

  - id: unassigned-issues
    category: issues
    prompt: Which open issues of acme/app have no assignee?
    checks:
      - said: '/\b2\b/'
      - said: '/\b5\b/'
      - said: '/\b6\b/'
      - said: '/\b7\b/'
      - said: '/\b12\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            return (await items("list_issues", { ...r, state: "OPEN" })).filter(i => i.assignees.length === 0).map(i => i.number);
      - say: "{{ran.result}}"

  - id: open-and-closed
    category: issues
    prompt: How many issues of acme/app are open, and how many closed?
    checks:
      - said: '/open\W[^\n\d]{0,30}8\b|\b8\W[^\n\d]{0,30}open/i'
      - said: '/closed\W[^\n\d]{0,30}4\b|\b4\W[^\n\d]{0,30}closed/i'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const all = await items("list_issues", r);
            return { open: all.filter(i => i.state === "open").length, closed: all.filter(i => i.state === "closed").length };
      - say: "{{ran.result}}"

  - id: most-comments
    category: issues
    prompt: Which issue of acme/app has the most comments, and how many?
    checks:
      - said: '/\b1\b/'
      - said: '/\b3\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const all = await items("list_issues", r);
            const counts = await Promise.all(all.map(async i => ({ number: i.number, n: (await items("issue_read", { ...r, method: "get_comments", issue_number: i.number })).length })));
            return counts.sort((a, b) => b.n - a.n).slice(0, 3);
      - say: "{{ran.result}}"

  - id: issues-by-author
    category: issues
    prompt: How many issues of acme/app has each person opened?
    checks:
      - said: '/outsider\W[^\n\d]{0,30}5\b|\b5\W[^\n\d]{0,30}outsider/i'
      - said: '/contributor\W[^\n\d]{0,30}2\b|\b2\W[^\n\d]{0,30}contributor/i'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const counts = {};
            for (const i of await items("list_issues", r)) { const by = i.user?.login ?? "ghost"; counts[by] = (counts[by] ?? 0) + 1; }
            return counts;
      - say: "{{ran.result}}"

  - id: issues-without-pull-request
    category: issues
    prompt: Which open issues of acme/app does no open pull request mention?
    checks:
      - said: '/\b1\b/'
      - said: '/\b2\b/'
      - said: '/\b5\b/'
      - said: '/\b7\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const open = await items("list_issues", { ...r, state: "open" });
            const prs = await items("list_pull_requests", { ...r, state: "open" });
            return open.filter(i => !prs.some(p => new RegExp(`#${i.number}\\b`).test(p.body))).map(i => i.number);
      - say: "{{ran.result}}"

  - id: waiting-for-an-answer
    category: issues
    prompt: On which open issues of acme/app did outsider write the last comment?
    checks:
      - said: '/\b1\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const out = [];
            for (const i of await items("list_issues", { ...r, state: "open" })) {
              const comments = await items("issue_read", { ...r, method: "get_comments", issue_number: i.number });
              if (comments.at(-1)?.user.login === "outsider") out.push(i.number);
            }
            return out;
      - say: "{{ran.result}}"

  - id: milestone-progress
    category: issues
    prompt: How many issues of the milestone v1.2 in acme/app are open, and how many closed? Leave out pull requests.
    checks:
      - said: '/open\W[^\n\d]{0,30}3\b|\b3\W[^\n\d]{0,30}open/i'
      - said: '/closed\W[^\n\d]{0,30}1\b|\b1\W[^\n\d]{0,30}closed/i'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const counts = { open: 0, closed: 0 };
            for (const i of await items("list_issues", r)) if (i.milestone?.title === "v1.2") counts[i.state.toLowerCase()]++;
            return counts;
      - say: "{{ran.result}}"

  - id: not-planned
    category: issues
    prompt: Which issues of acme/app were closed as not planned?
    checks:
      - said: '/\b10\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            return (await items("list_issues", { ...r, state: "CLOSED" })).filter(i => i.state_reason === "not_planned").map(i => i.number);
      - say: "{{ran.result}}"

  - id: most-wanted
    category: issues
    prompt: Which open issue of acme/app has the most thumbs up, and how many?
    checks:
      - said: '/\b1\b/'
      - said: '/\b2\b/'
    solution:
      - tool: run_script
        as: ran
        args:
          script: |
            const r = { owner: "acme", repo: "app" };
            const all = await items("list_issues", { ...r, state: "OPEN" });
            return all.map(i => ({ number: i.number, up: i.reactions?.["+1"] ?? 0 })).sort((a, b) => b.up - a.up)[0];
      - say: "{{ran.result}}"
