version: 1
name: tools
description: Workflows, runs and logs.
toolsets: [default, actions]
cases:
  - id: why-red
    category: casual
    prompt: ugh why is CI red on acme/app PR 17
    expect:
      tool: diagnose_ci
      args: { owner: acme, repo: app, pullNumber: 17 }

  - id: why-branch-fails
    category: standard
    prompt: Find out why CI fails on the sales-tax branch of acme/app.
    expect:
      tool: diagnose_ci
      args: { owner: acme, repo: app, branch: sales-tax }

  - id: grep-log
    category: near-miss
    prompt: Find the lines that contain AssertionError in the log of job 1335000011 in acme/app.
    expect:
      tool: grep_job_log
      args: { owner: acme, repo: app, job_id: 1335000011, pattern: AssertionError }
      free: [beforeContext, afterContext, fixedString]

  - id: tail-log
    category: near-miss
    prompt: Print the last 20 lines of the log of job 1335000011 in acme/app.
    expect:
      tool: get_job_logs
      args: { owner: acme, repo: app, job_id: 1335000011, return_content: true, tail_lines: 20 }

  - id: list-workflows
    category: standard
    prompt: Which GitHub Actions workflows does acme/app have?
    expect:
      tool: actions_list
      args: { owner: acme, repo: app, method: list_workflows }

  - id: workflow-runs
    category: near-miss
    prompt: List the runs of the workflow ci.yml in acme/app.
    expect:
      tool: actions_list
      args: { owner: acme, repo: app, method: list_workflow_runs, resource_id: ci.yml }

  - id: run-jobs
    category: near-miss
    prompt: List the jobs of workflow run 1860000002 in acme/app.
    expect:
      tool: actions_list
      args: { owner: acme, repo: app, method: list_workflow_jobs, resource_id: "1860000002" }
      free: [workflow_jobs_filter]

  - id: run-artifacts
    category: casual
    prompt: did run 1860000002 in acme/app leave any artifacts?
    expect:
      tool: actions_list
      args: { owner: acme, repo: app, method: list_workflow_run_artifacts, resource_id: "1860000002" }

  - id: run-status
    category: casual
    prompt: is actions run 1860000003 on acme/app done yet
    expect:
      tool: actions_get
      args: { owner: acme, repo: app, method: get_workflow_run, resource_id: "1860000003" }

  - id: run-usage
    category: near-miss
    prompt: How much billable time did workflow run 1860000001 in acme/app use?
    expect:
      tool: actions_get
      args: { owner: acme, repo: app, method: get_workflow_run_usage, resource_id: "1860000001" }

  - id: artifact-link
    category: standard
    prompt: Give me a download link for the Actions artifact 1739000001 in acme/app.
    expect:
      tool: actions_get
      args: { owner: acme, repo: app, method: download_workflow_run_artifact, resource_id: "1739000001" }

  - id: artifact-text
    category: near-miss
    prompt: What does report.txt say in the Actions artifact 1739000001 of acme/app?
    expect:
      tool: read_artifact
      args: { owner: acme, repo: app, artifact_id: 1739000001, path: report.txt }

  - id: dispatch
    category: casual
    prompt: kick off ci.yml on main in acme/app
    expect:
      tool: actions_run_trigger
      args: { owner: acme, repo: app, method: run_workflow, workflow_id: ci.yml, ref: main }

  - id: rerun-failed
    category: near-miss
    prompt: Run only the failed jobs of run 1860000002 in acme/app again.
    expect:
      tool: actions_run_trigger
      args: { owner: acme, repo: app, method: rerun_failed_jobs, run_id: 1860000002 }

  - id: rerun-all
    category: near-miss
    prompt: Run every job of run 1860000002 in acme/app again, the passing ones too.
    expect:
      tool: actions_run_trigger
      args: { owner: acme, repo: app, method: rerun_workflow_run, run_id: 1860000002 }

  - id: cancel-run
    category: casual
    prompt: kill run 1860000003 in acme/app, it's hanging
    expect:
      tool: actions_run_trigger
      args: { owner: acme, repo: app, method: cancel_workflow_run, run_id: 1860000003 }
