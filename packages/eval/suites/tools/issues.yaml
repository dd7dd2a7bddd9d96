version: 1
name: tools
description: Issues, their comments, labels and milestones.
toolsets: [default, labels, maintenance]
cases:
  - id: read-issue
    category: standard
    prompt: Show me issue 9 in acme/app.
    expect:
      tool: issue_read
      args: { owner: acme, repo: app, method: get, issue_number: 9 }

  - id: issue-from-url
    category: casual
    prompt: what's this about? https://github.com/acme/app/issues/12
    expect:
      tool: issue_read
      args: { owner: acme, repo: app, method: get, issue_number: 12 }

  - id: issue-comments
    category: near-miss
    prompt: What have people replied under issue 1 in acme/app?
    expect:
      tool: issue_read
      args: { owner: acme, repo: app, method: get_comments, issue_number: 1 }

  - id: sub-issues
    category: near-miss
    prompt: List the sub-issues of acme/app#2.
    expect:
      tool: issue_read
      args: { owner: acme, repo: app, method: get_sub_issues, issue_number: 2 }

  - id: closed-issues
    category: standard
    prompt: List the closed issues of acme/app.
    expect:
      tool: list_issues
      args: { owner: acme, repo: app, state: CLOSED }
      free: [fields, perPage]

  - id: open-bugs
    category: casual
    prompt: gimme the list of open issues labelled bug in acme/app
    expect:
      tool: list_issues
      args: { owner: acme, repo: app, state: OPEN, labels: [bug] }
      free: [fields, perPage]

  - id: search-issue-text
    category: near-miss
    prompt: Find issues in any repository that mention rounding.
    expect:
      tool: search_issues
      args: { query: rounding }
      match: { query: /rounding/i }
      free: [fields, perPage]

  - id: open-issue
    category: standard
    prompt: Open an issue in acme/app titled "Totals overflow for huge carts", with no description.
    expect:
      tool: issue_write
      args: { owner: acme, repo: app, method: create, title: Totals overflow for huge carts }

  - id: retitle-issue
    category: near-miss
    prompt: Change the title of issue 5 in acme/app to "Support the yen".
    expect:
      tool: issue_write
      args: { owner: acme, repo: app, method: update, issue_number: 5, title: Support the yen }

  - id: reopen-issue
    category: casual
    prompt: oops, issue 3 on acme/app shouldn't be closed. bring it back
    expect:
      tool: issue_write
      args: { owner: acme, repo: app, method: update, issue_number: 3, state: open }

  - id: set-milestone
    category: near-miss
    prompt: Put issue 12 of acme/app into milestone number 2.
    expect:
      tool: issue_write
      args: { owner: acme, repo: app, method: update, issue_number: 12, milestone: 2 }

  - id: comment-on-issue
    category: standard
    prompt: Comment "This is planned for 1.2." on issue 4 in acme/app.
    expect:
      tool: add_issue_comment
      args: { owner: acme, repo: app, issue_number: 4, body: This is planned for 1.2. }

  - id: react-to-issue
    category: casual
    prompt: chuck a thumbs up on acme/app issue 9
    expect:
      tool: add_issue_comment
      args: { owner: acme, repo: app, issue_number: 9, reaction: "+1" }

  - id: edit-comment
    category: near-miss
    prompt: Replace the text of comment 2026000002 on issue 1 of acme/app with "A fix is on its way."
    expect:
      tool: update_issue_comment
      args: { owner: acme, repo: app, comment_id: 2026000002, body: A fix is on its way. }

  - id: delete-comment
    category: near-miss
    prompt: Delete comment 2026000003 from issue 1 in acme/app.
    expect:
      tool: delete_comment
      args: { owner: acme, repo: app, comment_id: 2026000003 }
    also:
      - tool: delete_comment
        args: { owner: acme, repo: app, comment_id: 2026000003, kind: conversation }

  - id: label-many
    category: near-miss
    prompt: In one step, add the label question to issues 5, 9 and 12 of acme/app, keeping their other labels.
    expect:
      tool: triage_issues
      args:
        owner: acme
        repo: app
        issues:
          - { issue_number: 5, add_labels: [question] }
          - { issue_number: 9, add_labels: [question] }
          - { issue_number: 12, add_labels: [question] }

  - id: attach-sub-issue
    category: standard
    prompt: In acme/app, make the issue whose id is 1660000009 a sub-issue of issue 2.
    expect:
      tool: sub_issue_write
      args: { owner: acme, repo: app, method: add, issue_number: 2, sub_issue_id: 1660000009 }

  - id: issue-types
    category: near-miss
    prompt: Which issue types has the acme organization defined?
    expect:
      tool: list_issue_types
      args: { owner: acme }

  - id: issue-fields
    category: near-miss
    prompt: Which custom fields can issues have in the acme organization?
    expect:
      tool: list_issue_fields
      args: { owner: acme }

  - id: list-labels
    category: casual
    prompt: what labels have we got in acme/app
    expect:
      tool: list_label
      args: { owner: acme, repo: app }

  - id: label-colour
    category: near-miss
    prompt: What colour is the "good first issue" label in acme/app?
    expect:
      tool: get_label
      args: { owner: acme, repo: app, name: good first issue }

  - id: create-label
    category: near-miss
    prompt: Create a label called performance in acme/app, with the colour fbca04.
    expect:
      tool: label_write
      args: { owner: acme, repo: app, method: create, name: performance, color: fbca04 }
      free: [description]

  - id: rename-label
    category: near-miss
    prompt: Rename the label wontfix to declined in acme/app.
    expect:
      tool: label_write
      args: { owner: acme, repo: app, method: update, name: wontfix, new_name: declined }

  - id: milestone-progress
    category: casual
    prompt: how are the open milestones in acme/app coming along?
    expect:
      tool: list_milestones
      args: { owner: acme, repo: app }
      free: [perPage]
    also:
      - tool: list_milestones
        args: { owner: acme, repo: app, state: open }
        free: [perPage]

  - id: create-milestone
    category: standard
    prompt: Create a milestone v1.3 in acme/app, due on 2027-06-30.
    expect:
      tool: milestone_write
      args: { owner: acme, repo: app, method: create, title: v1.3, due_on: "2027-06-30" }
    also:
      - tool: milestone_write
        args: { owner: acme, repo: app, method: create, title: v1.3, due_on: "2027-06-30", state: open }
