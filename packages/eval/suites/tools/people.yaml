version: 1
name: tools
description: Accounts, teams, notifications, stars and gists.
toolsets: [default, gists, notifications, orgs, stargazers]
cases:
  - id: who-am-i
    category: casual
    prompt: wait which github account am i on
    expect:
      tool: get_me

  - id: teams-of-user
    category: near-miss
    prompt: Which teams is the user contributor in?
    expect:
      tool: get_teams
      args: { user: contributor }

  - id: team-members
    category: near-miss
    prompt: Who is in the security team of the acme organization?
    expect:
      tool: get_team_members
      args: { org: acme, team_slug: security }

  - id: find-users
    category: near-miss
    prompt: Find people on GitHub who are located in Lisbon.
    expect:
      tool: search_users
      args: { query: "location:Lisbon" }
      match: { query: '/location:\W*Lisbon/i' }
      free: [perPage]

  - id: find-organizations
    category: near-miss
    prompt: Find organizations with acme in their name.
    expect:
      tool: search_orgs
      args: { query: acme }
      match: { query: /acme/i }
      free: [perPage]

  - id: inbox
    category: casual
    prompt: anything unread in my github inbox?
    expect:
      tool: list_notifications
      free: [perPage]
    also:
      - tool: list_notifications
        args: { filter: default }
        free: [perPage]

  - id: one-notification
    category: standard
    prompt: Show the details of notification 9000000003.
    expect:
      tool: get_notification_details
      args: { notificationID: "9000000003" }

  - id: notification-done
    category: near-miss
    prompt: Mark notification 9000000002 as done.
    expect:
      tool: dismiss_notification
      args: { threadID: "9000000002", state: done }

  - id: mute-thread
    category: near-miss
    prompt: Ignore the thread of notification 9000000002, so that it never notifies me again.
    expect:
      tool: manage_notification_subscription
      args: { notificationID: "9000000002", action: ignore }

  - id: watch-repository
    category: near-miss
    prompt: I want to be notified of everything that happens in outsider/app.
    expect:
      tool: manage_repository_notification_subscription
      args: { owner: outsider, repo: app, action: watch }

  - id: read-all
    category: casual
    prompt: just mark all my acme/app notifs as read
    expect:
      tool: mark_all_notifications_read
      args: { owner: acme, repo: app }

  - id: star
    category: casual
    prompt: give acme/app a star from me
    expect:
      tool: star_repository
      args: { owner: acme, repo: app }

  - id: unstar
    category: near-miss
    prompt: Take my star off outsider/app.
    expect:
      tool: unstar_repository
      args: { owner: outsider, repo: app }

  - id: stars-of-user
    category: near-miss
    prompt: Which repositories has the user contributor starred?
    expect:
      tool: list_starred_repositories
      args: { username: contributor }
      free: [perPage]

  - id: gists-of-user
    category: standard
    prompt: List the gists of the user outsider.
    expect:
      tool: list_gists
      args: { username: outsider }
      free: [perPage]

  - id: read-gist
    category: casual
    prompt: whats in https://gist.github.com/outsider/cc33
    expect:
      tool: get_gist
      args: { gist_id: cc33 }

  - id: create-gist
    category: standard
    prompt: Save exactly "npm test" as check.sh in a new secret gist.
    expect:
      tool: create_gist
      args: { filename: check.sh, content: npm test }
      free: [description]
    also:
      - tool: create_gist
        args: { filename: check.sh, content: npm test, public: false }
        free: [description]

  - id: add-to-gist
    category: near-miss
    prompt: Add a file notes.md containing exactly "Tag first." to my gist bb22.
    expect:
      tool: update_gist
      args: { gist_id: bb22, filename: notes.md, content: Tag first. }
