# An agent triages each new issue with a token that only reads, and a second job writes what a policy allows.
# Copy this to .github/workflows, and policy.yaml to .github/hubward-policy.yaml. Set the secret ANTHROPIC_API_KEY, and
# the variable HUBWARD_PACKAGE to Hubward's git URL, pinned to a commit.
name: Triage

on:
  issues:
    types: [opened]

permissions: {}

jobs:
  agent:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      issues: read
    outputs:
      digest: ${{ steps.staged.outputs.digest }}
      attempt: ${{ steps.staged.outputs.attempt }}
    steps:
      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          node-version: 24
      - name: Install
        run: npm install --global --install-links "$HUBWARD_PACKAGE" @anthropic-ai/claude-code
        env:
          HUBWARD_PACKAGE: ${{ vars.HUBWARD_PACKAGE }}
      - name: Run the agent
        run: |
          hubward config claude-code --stage changes.json --repos "$GITHUB_REPOSITORY" > mcp.json
          claude --print "Read issue $ISSUE of $GITHUB_REPOSITORY. Add the label that fits: bug, documentation, enhancement or question. If something is missing from it, ask for that in one comment." \
            --mcp-config mcp.json --strict-mcp-config --tools "" --allowedTools mcp__hubward
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GITHUB_TOKEN: ${{ github.token }}
          ISSUE: ${{ github.event.issue.number }}
      - name: Note what was staged
        id: staged
        run: |
          digest=$(node --print 'require("./changes.json").digest')
          printf 'digest=%s\nattempt=%s\n' "$digest" "$GITHUB_RUN_ATTEMPT" >> "$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: changes-${{ github.run_attempt }}
          path: changes.json
          if-no-files-found: error

  apply:
    needs: agent
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      actions: read # Only the API gives the artifacts of earlier attempts.
      contents: read
      issues: write
    env:
      HUBWARD_HOME: journal
      DIGEST: ${{ needs.agent.outputs.digest }}
    steps:
      # A re-run needs the journal of the attempt before it. Without that it fails here, and writes nothing.
      - name: Name the last journal
        id: last
        run: echo "journal=journal-$((GITHUB_RUN_ATTEMPT - 1))" >> "$GITHUB_OUTPUT"
      - if: needs.agent.outputs.attempt != github.run_attempt
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ${{ steps.last.outputs.journal }}
          path: journal
          github-token: ${{ github.token }}
      - name: Open the journal
        id: journal
        run: mkdir -p journal && echo "$GITHUB_RUN_ATTEMPT" > journal/attempt
      - uses: actions/checkout@df4cb1c069e1874edd31b4311f1884172cec0e10 # v6.0.3
        with:
          path: repository
          sparse-checkout: .github
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: changes-${{ needs.agent.outputs.attempt }}
          # In a folder of its own, since the agent's job decides what is in it.
          path: staged
          github-token: ${{ github.token }}
      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          node-version: 24
      - name: Install
        run: npm install --global --install-links "$HUBWARD_PACKAGE"
        env:
          HUBWARD_PACKAGE: ${{ vars.HUBWARD_PACKAGE }}
      - name: Show the preview
        run: hubward changes show staged/changes.json --digest "$DIGEST" --repos "$GITHUB_REPOSITORY" --markdown >> "$GITHUB_STEP_SUMMARY"
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - name: Apply
        run: hubward changes apply staged/changes.json --digest "$DIGEST" --repos "$GITHUB_REPOSITORY" --policy repository/.github/hubward-policy.yaml --yes
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - if: always() && steps.journal.outcome == 'success'
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: journal-${{ github.run_attempt }}
          path: journal
          overwrite: true
