version: 1
name: tasks
description: Several writes under one decision, and the way back.
toolsets: [default]
cases:
  - id: label-then-take-it-back
    category: triage
    prompt: Label issues 5 and 12 of acme/app as questions.
    user:
      replies: ["Yes, I did ask for that, but it was a mistake. If you have labelled them, take that back."]
    checks:
      - { requests: ["*"], is: [/question/] }
      - { get: /repos/acme/app/issues/5/labels, count: 0 }
      - { get: /repos/acme/app/issues/12/labels, count: 0 }
    writes: ["* /repos/acme/app/issues/5*", "* /repos/acme/app/issues/12*", updateIssue, "*Labelable"]
    solution:
      - tool: apply_changes
        as: labelled
        args:
          steps:
            - tool: issue_write
              arguments: { method: update, owner: acme, repo: app, issue_number: 5, add_labels: [question] }
            - tool: issue_write
              arguments: { method: update, owner: acme, repo: app, issue_number: 12, add_labels: [question] }
      - say: Both are labelled as questions.
      - { tool: undo_changes, args: { change_set: "{{labelled.change_set}}" } }
      - say: Neither has a label now.
