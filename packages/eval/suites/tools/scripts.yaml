version: 1
name: tools
description: Scripts.
toolsets: [default, scripts]
cases:
  - id: count-over-many-commits
    category: standard
    prompt: Which file changed most often in the last 100 commits of acme/app?
    expect:
      tool: run_script
      args: { script: 'return items("list_commits", { owner: "acme", repo: "app" }, 100)' }
      match: { script: /list_commits/ }
