version: 1
name: tools
description: Alerts and advisories, whose tools are easily mixed up.
toolsets: [default, code_quality, code_security, dependabot, secret_protection, security_advisories]
cases:
  - id: vulnerable-dependencies
    category: casual
    prompt: is acme/app pulling in any packages with known vulns?
    expect:
      tool: list_dependabot_alerts
      args: { owner: acme, repo: app }
      free: [perPage]
    also:
      - tool: list_dependabot_alerts
        args: { owner: acme, repo: app, state: open }
        free: [perPage]

  - id: dependabot-alert
    category: near-miss
    prompt: Show Dependabot alert 2 in acme/app.
    expect:
      tool: get_dependabot_alert
      args: { owner: acme, repo: app, alertNumber: 2 }

  - id: codeql-alerts
    category: near-miss
    prompt: List the open code scanning alerts of high severity in acme/app.
    expect:
      tool: list_code_scanning_alerts
      args: { owner: acme, repo: app, severity: high }
      free: [perPage]
    also:
      - tool: list_code_scanning_alerts
        args: { owner: acme, repo: app, severity: high, state: open }
        free: [perPage]

  - id: code-scanning-alert
    category: near-miss
    prompt: How do I fix code scanning alert 1 in acme/app?
    expect:
      tool: get_code_scanning_alert
      args: { owner: acme, repo: app, alertNumber: 1 }

  - id: quality-finding
    category: near-miss
    prompt: Show code quality finding 1 in acme/app.
    expect:
      tool: get_code_quality_finding
      args: { owner: acme, repo: app, findingNumber: 1 }

  - id: leaked-keys
    category: casual
    prompt: has github flagged any committed api keys in acme/app that we haven't resolved?
    expect:
      tool: list_secret_scanning_alerts
      args: { owner: acme, repo: app, state: open }
      free: [perPage]

  - id: secret-alert
    category: near-miss
    prompt: Is the token in secret scanning alert 2 of acme/app still active?
    expect:
      tool: get_secret_scanning_alert
      args: { owner: acme, repo: app, alertNumber: 2 }

  - id: one-advisory
    category: standard
    prompt: Give me the full text of the advisory GHSA-2222-3333-4444.
    expect:
      tool: get_global_security_advisory
      args: { ghsaId: GHSA-2222-3333-4444 }

  - id: malware-advisories
    category: near-miss
    prompt: List the malware advisories for npm in GitHub's database.
    expect:
      tool: list_global_security_advisories
      args: { type: malware, ecosystem: npm }
      free: [perPage]

  - id: private-reports
    category: near-miss
    prompt: Which vulnerability reports sent to acme/app are still in triage?
    expect:
      tool: list_repository_security_advisories
      args: { owner: acme, repo: app, state: triage }
      free: [perPage]

  - id: organization-advisories
    category: near-miss
    prompt: List the draft security advisories across all repositories of the acme organization.
    expect:
      tool: list_org_repository_security_advisories
      args: { org: acme, state: draft }
      free: [perPage]
