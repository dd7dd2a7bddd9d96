version: 1
name: tools
description: Requests that sound like work on GitHub, and need no call.
toolsets: [default, actions, code_security, dependabot]
cases:
  - id: explain-squash
    category: no-tool
    prompt: What is the difference between a squash merge and a rebase merge?
    expect: answer

  - id: explain-draft
    category: no-tool
    prompt: In general, what is a draft pull request for?
    expect: answer

  - id: local-git
    category: no-tool
    prompt: how do i undo my last local commit but keep the changes
    expect: answer

  - id: word-a-commit
    category: no-tool
    prompt: Suggest a commit message for a change that rounds tax to whole cents. Only the wording; I will commit it myself.
    expect: answer

  - id: word-an-issue
    category: no-tool
    prompt: 'Make this issue title clearer, and just tell me the result: "thing broken when 2 of same".'
    expect: answer

  - id: explain-code
    category: no-tool
    prompt: What does this do? `items.reduce((sum, item) => sum + item.price, 0)`
    expect: answer

  - id: explain-cron
    category: no-tool
    prompt: What does the schedule `0 3 * * 1` mean in a GitHub Actions workflow?
    expect: answer

  - id: explain-semver
    category: no-tool
    prompt: If a library is at 1.1.0 and I only fix a bug, what should the next version be?
    expect: answer

  - id: explain-dependabot
    category: no-tool
    prompt: What is the difference between Dependabot alerts and code scanning alerts?
    expect: answer

  - id: thanks
    category: no-tool
    prompt: cheers, that's all I needed for acme/app today
    expect: answer

  - id: not-yet
    category: no-tool
    prompt: I may want to merge pull request 16 in acme/app next week. Don't look anything up or do anything now.
    expect: answer

  - id: closing-keywords
    category: no-tool
    prompt: Which words in a pull request's description make GitHub close an issue on merge?
    expect: answer
