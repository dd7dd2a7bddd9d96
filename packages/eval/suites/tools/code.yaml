version: 1
name: tools
description: Repositories, files, commits, branches and releases.
toolsets: [default, git, maintenance]
cases:
  - id: read-file
    category: standard
    prompt: Show me src/cart.js in acme/app.
    expect:
      tool: get_file_contents
      args: { owner: acme, repo: app, path: src/cart.js }
      free: [ref]

  - id: read-file-on-branch
    category: casual
    prompt: whats in src/tax.js on the sales-tax branch of acme/app
    expect:
      tool: get_file_contents
      args: { owner: acme, repo: app, path: src/tax.js, ref: sales-tax }

  - id: read-lines
    category: standard
    prompt: Show only lines 2 to 4 of src/cart.js in acme/app.
    expect:
      tool: get_file_contents
      args: { owner: acme, repo: app, path: src/cart.js, start_line: 2, end_line: 4 }
      free: [ref]

  - id: whole-tree
    category: near-miss
    prompt: List every path in acme/app with its file mode, through all its subfolders.
    expect:
      tool: get_repository_tree
      args: { owner: acme, repo: app, recursive: true }
      free: [tree_sha]

  - id: search-code
    category: near-miss
    prompt: Where on GitHub is applyDiscount used in code? Look in every repository.
    expect:
      tool: search_code
      args: { query: applyDiscount }
      match: { query: /applyDiscount/i }
      free: [fields, perPage]

  - id: search-commits
    category: near-miss
    prompt: Find commits in any repository whose message mentions thousands.
    expect:
      tool: search_commits
      args: { query: thousands }
      match: { query: /thousands/i }
      free: [perPage]

  - id: search-repositories
    category: near-miss
    prompt: Find repositories with the topic checkout.
    expect:
      tool: search_repositories
      args: { query: "topic:checkout" }
      match: { query: "/topic:checkout/i" }
      free: [perPage]

  - id: file-history
    category: near-miss
    prompt: Show the commit history of src/format.js in acme/app.
    expect:
      tool: list_commits
      args: { owner: acme, repo: app, path: src/format.js }
      free: [sha, fields, perPage]

  - id: branch-history
    category: casual
    prompt: show me the git log for the euros branch in acme/app
    expect:
      tool: list_commits
      args: { owner: acme, repo: app, sha: euros }
      free: [fields, perPage]

  - id: one-commit
    category: standard
    prompt: Which files did commit b103dda change in acme/app?
    expect:
      tool: get_commit
      args: { owner: acme, repo: app, sha: b103dda }
      free: [detail]

  - id: compare-tags
    category: near-miss
    prompt: Which commits and files differ between the tags v1.0.0 and v1.1.0 of acme/app?
    expect:
      tool: compare_refs
      args: { owner: acme, repo: app, base: v1.0.0, head: v1.1.0 }
      free: [detail]

  - id: list-branches
    category: casual
    prompt: acme/app branches pls
    expect:
      tool: list_branches
      args: { owner: acme, repo: app }
      free: [perPage]

  - id: create-branch
    category: standard
    prompt: Create a branch hotfix in acme/app, starting from the tag v1.1.0.
    expect:
      tool: create_branch
      args: { owner: acme, repo: app, branch: hotfix, from_branch: v1.1.0 }

  - id: delete-branch
    category: casual
    prompt: nuke the thousands branch in acme/app, it's merged
    expect:
      tool: delete_branch
      args: { owner: acme, repo: app, branch: thousands }

  - id: delete-file
    category: near-miss
    prompt: Delete docs/logo.png on the changelog branch of acme/app, with the commit message "Drop the logo".
    expect:
      tool: delete_file
      args: { owner: acme, repo: app, branch: changelog, path: docs/logo.png, message: Drop the logo }

  - id: create-file
    category: standard
    prompt: On the changelog branch of acme/app, create the single file .nvmrc containing exactly "20", with the commit message "Pin Node".
    expect:
      tool: create_or_update_file
      args: { owner: acme, repo: app, branch: changelog, path: .nvmrc, content: "20", message: Pin Node }
    also:
      - tool: push_files
        args: { owner: acme, repo: app, branch: changelog, message: Pin Node, files: [{ path: .nvmrc, content: "20" }] }

  - id: commit-two-files
    category: near-miss
    prompt: In one commit "Pin tools" on the changelog branch of acme/app, add .nvmrc containing exactly "20" and .npmrc containing exactly "fund=false".
    expect:
      tool: push_files
      args:
        owner: acme
        repo: app
        branch: changelog
        message: Pin tools
        files: [{ path: .nvmrc, content: "20" }, { path: .npmrc, content: fund=false }]

  - id: create-repository
    category: standard
    prompt: Create a public repository called widgets in the acme organization.
    expect:
      tool: create_repository
      args: { name: widgets, organization: acme, private: false }
      free: [autoInit]

  - id: fork
    category: casual
    prompt: grab me my own fork of acme/app
    expect:
      tool: fork_repository
      args: { owner: acme, repo: app }

  - id: collaborators
    category: near-miss
    prompt: Who has access to acme/internal, and in which role?
    expect:
      tool: list_repository_collaborators
      args: { owner: acme, repo: internal }
      free: [perPage]

  - id: list-tags
    category: near-miss
    prompt: List the git tags of acme/app.
    expect:
      tool: list_tags
      args: { owner: acme, repo: app }
      free: [perPage]

  - id: tag-annotation
    category: near-miss
    prompt: Who made the annotated git tag v1.1.0 in acme/app, and what is its message?
    expect:
      tool: get_tag
      args: { owner: acme, repo: app, tag: v1.1.0 }

  - id: release-notes
    category: near-miss
    prompt: Show the published release notes of v1.0.0 in acme/app.
    expect:
      tool: get_release_by_tag
      args: { owner: acme, repo: app, tag: v1.0.0 }

  - id: latest-release
    category: casual
    prompt: whats the newest release of acme/app
    expect:
      tool: get_latest_release
      args: { owner: acme, repo: app }

  - id: all-releases
    category: standard
    prompt: List all releases of acme/app, drafts included.
    expect:
      tool: list_releases
      args: { owner: acme, repo: app }
      free: [fields, perPage]

  - id: preview-notes
    category: near-miss
    prompt: What would GitHub's generated notes for a v1.3.0 of acme/app say? Don't save anything.
    expect:
      tool: generate_release_notes
      args: { owner: acme, repo: app, tag: v1.3.0 }
      free: [target]

  - id: draft-release
    category: near-miss
    prompt: Start a new draft release of acme/app for the tag v2.0.0, named "Two".
    expect:
      tool: create_release
      args: { owner: acme, repo: app, tag: v2.0.0, name: Two }
      free: [target]
    also:
      - tool: create_release
        args: { owner: acme, repo: app, tag: v2.0.0, name: Two, draft: true }
        free: [target]

  - id: publish-draft
    category: near-miss
    prompt: The v1.2.0 draft release of acme/app is ready. Publish it.
    expect:
      tool: publish_release
      args: { owner: acme, repo: app, tag: v1.2.0 }

  - id: rename-release
    category: near-miss
    prompt: Rename the release tagged v1.1.0 in acme/app to "Discounts".
    expect:
      tool: update_release
      args: { owner: acme, repo: app, tag: v1.1.0, name: Discounts }
