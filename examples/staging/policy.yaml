# What the second job may write, whatever the agent has staged. Copy it to .github/hubward-policy.yaml.
version: hubward-policy/v1
rules:
  - name: read
    effects: read
    policy_input_mode: allow
  - name: comments
    tools: add_issue_comment
    policy_input_mode: allow
    budget: { calls: 3, per_minutes: 60 }
  - name: labels
    tools: issue_write
    methods: update
    policy_input_mode: allow
    budget: { calls: 3, per_minutes: 60 }
    argument_rules:
      - { field: add_labels, required: true, allowed_values: [bug, documentation, enhancement, question] }
      - { field: title, forbidden: true }
      - { field: body, forbidden: true }
      - { field: edits, forbidden: true }
      - { field: labels, forbidden: true }
      - { field: remove_labels, forbidden: true }
      - { field: assignees, forbidden: true }
      - { field: add_assignees, forbidden: true }
      - { field: remove_assignees, forbidden: true }
      - { field: milestone, forbidden: true }
      - { field: type, forbidden: true }
      - { field: issue_fields, forbidden: true }
      - { field: state, forbidden: true }
      - { field: state_reason, forbidden: true }
      - { field: duplicate_of, forbidden: true }
      - { field: clear, forbidden: true }
