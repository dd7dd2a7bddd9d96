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
