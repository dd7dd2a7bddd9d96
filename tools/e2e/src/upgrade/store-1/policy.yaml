version: hubward-policy/v1
flow: { policy_input_mode: block }
rules:
  - { name: reads, effects: read, policy_input_mode: allow }
  - { name: bound, callers: careful, tools: merge_pull_request, policy_input_mode: review_required, read_first: true }
  - { name: branches, tools: create_branch, policy_input_mode: allow, budget: { calls: 1, per_minutes: 60 } }
  - { name: new issues, tools: issue_write, methods: create, policy_input_mode: allow }
  - { name: writes, effects: [write, risky, destructive], policy_input_mode: review_required }
