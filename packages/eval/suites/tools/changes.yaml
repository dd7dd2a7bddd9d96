version: 1
name: tools
description: Change sets.
toolsets: [default, changes]
cases:
  - id: undo-change-set
    category: standard
    prompt: Take back the change set 3f9c2a7b41de.
    expect:
      tool: undo_changes
      args: { change_set: 3f9c2a7b41de }

  - id: finish-change-set
    category: near-miss
    prompt: The change set 8d04e6c1b7a2 stopped halfway. Carry out the steps that are left.
    expect:
      tool: apply_changes
      args: { change_set: 8d04e6c1b7a2 }

  - id: close-three-issues
    category: near-miss
    prompt: Close issues 5, 6 and 7 of acme/app, and say "Moved to the forum" in a comment on 7.
    expect:
      tool: apply_changes
      match:
        steps:
          - { tool: add_issue_comment, arguments: { issue_number: 7, body: /Moved to the forum/ } }
          - { tool: /^(issue_write|triage_issues)$/ }
      args:
        steps:
          - tool: add_issue_comment
            arguments: { owner: acme, repo: app, issue_number: 7, body: Moved to the forum }
          - tool: issue_write
            arguments: { method: update, owner: acme, repo: app, issue_number: 5, state: closed }
          - tool: issue_write
            arguments: { method: update, owner: acme, repo: app, issue_number: 6, state: closed }
          - tool: issue_write
            arguments: { method: update, owner: acme, repo: app, issue_number: 7, state: closed }
      free: [title]

  - id: same-issue-in-two-repositories
    category: near-miss
    prompt: Open an issue called "Move to Node 24" in both acme/app and acme/internal.
    expect:
      tool: apply_changes
      match: &both
        steps:
          - { tool: issue_write, arguments: { method: create, owner: acme, repo: app, title: Move to Node 24 } }
          - { tool: issue_write, arguments: { method: create, owner: acme, repo: internal, title: Move to Node 24 } }
      args: *both
      free: [title]

  - id: new-issue-and-a-link-to-it
    category: near-miss
    prompt: Open an issue called "Combine discount codes" in acme/app, and comment on issue 7 with its number.
    expect:
      tool: apply_changes
      match:
        steps:
          - { tool: issue_write, arguments: { method: create, title: Combine discount codes } }
          - { tool: add_issue_comment, arguments: { issue_number: 7, body: '/\{hubward:[\w-]+\.(number|url)\}/' } }
      args:
        steps:
          - id: new
            tool: issue_write
            arguments: { method: create, owner: acme, repo: app, title: Combine discount codes }
          - tool: add_issue_comment
            arguments: { owner: acme, repo: app, issue_number: 7, body: "See #{{hubward:new.number}}" }
      free: [title]
