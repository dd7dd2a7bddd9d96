version: 1
name: tools
description: Discussions and projects.
toolsets: [default, discussions, projects]
cases:
  - id: list-discussions
    category: casual
    prompt: what are folks talking about in acme/app's discussions
    expect:
      tool: list_discussions
      args: { owner: acme, repo: app }
      free: [perPage]

  - id: read-discussion
    category: near-miss
    prompt: Show the opening post of https://github.com/acme/app/discussions/1003.
    expect:
      tool: get_discussion
      args: { owner: acme, repo: app, discussionNumber: 1003 }

  - id: discussion-comments
    category: near-miss
    prompt: Show the comments on discussion 1002 in acme/app, with their replies.
    expect:
      tool: get_discussion_comments
      args: { owner: acme, repo: app, discussionNumber: 1002, includeReplies: true }

  - id: discussion-categories
    category: standard
    prompt: Which discussion categories does acme/app have?
    expect:
      tool: list_discussion_categories
      args: { owner: acme, repo: app }

  - id: comment-on-discussion
    category: near-miss
    prompt: Comment "Planned for 1.3." on discussion 1003 in acme/app.
    expect:
      tool: discussion_comment_write
      args: { owner: acme, repo: app, method: add, discussionNumber: 1003, body: Planned for 1.3. }

  - id: mark-answer
    category: standard
    prompt: Mark the discussion comment DC_MjI2MDAwMDA0 as the answer.
    expect:
      tool: discussion_comment_write
      args: { method: mark_answer, commentNodeID: DC_MjI2MDAwMDA0 }

  - id: list-projects
    category: casual
    prompt: what project boards does the acme org have
    expect:
      tool: projects_list
      args: { method: list_projects, owner: acme }
      free: [owner_type]

  - id: project-items
    category: standard
    prompt: List the items in project 1 of the acme organization.
    expect:
      tool: projects_list
      args: { method: list_project_items, owner: acme, project_number: 1 }
      free: [owner_type, field_names]

  - id: project-fields
    category: near-miss
    prompt: Which fields does project 1 of the acme organization have?
    expect:
      tool: projects_list
      args: { method: list_project_fields, owner: acme, project_number: 1 }
      free: [owner_type]

  - id: project-description
    category: near-miss
    prompt: Show the description of project 1 of the acme organization.
    expect:
      tool: projects_get
      args: { method: get_project, owner: acme, project_number: 1 }
      free: [owner_type]

  - id: add-to-project
    category: standard
    prompt: Add issue 12 of acme/app to project 1 of the acme organization.
    expect:
      tool: projects_write
      args:
        method: add_project_item
        owner: acme
        project_number: 1
        item_type: issue
        item_owner: acme
        item_repo: app
        issue_number: 12
      free: [owner_type]

  - id: move-card
    category: casual
    prompt: flip item 1680000003's Status to Done on the acme org's project 1
    expect:
      tool: projects_write
      args:
        method: update_project_item
        owner: acme
        project_number: 1
        item_id: 1680000003
        updated_field: { name: Status, value: Done }
      free: [owner_type]

  - id: project-status
    category: near-miss
    prompt: 'Post a status update on project 1 of the acme organization: off track, with the text "The yen needs more time."'
    expect:
      tool: projects_write
      args:
        method: create_project_status_update
        owner: acme
        project_number: 1
        status: OFF_TRACK
        body: The yen needs more time.
      free: [owner_type]
