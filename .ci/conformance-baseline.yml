# The scenarios and checks of the MCP conformance suite that do not apply to Hubward. All others must pass, and an entry
# that starts to pass fails the run.
server:
  # Each calls a `test_*` tool of the suite's own example server, by name.
  - tools-call-simple-text
  - tools-call-image
  - tools-call-audio
  - tools-call-embedded-resource
  - tools-call-mixed-content
  - tools-call-error
  - tools-call-with-progress
  - tools-call-sampling
  - tools-call-elicitation
  - elicitation-sep1034-defaults
  - elicitation-sep1330-enums
  - input-required-result-basic-elicitation
  - input-required-result-basic-sampling
  - input-required-result-basic-list-roots
  - input-required-result-request-state
  - input-required-result-multiple-input-requests
  - input-required-result-multi-round
  - input-required-result-missing-input-response
  - input-required-result-result-type
  - input-required-result-tampered-state
  - input-required-result-capability-check
  - input-required-result-ignore-extra-params
  - server-stateless:sep-2575-server-rejects-undeclared-capability
  - server-stateless:sep-2575-missing-capability-http-400
  - server-stateless:sep-2575-http-server-no-independent-requests-on-stream
  - server-stateless:sep-2575-server-no-log-without-loglevel

  # It looks for that server's `json_schema_2020_12_tool`.
  - json-schema-2020-12

  # Each asks for one of that server's `test_*` prompts.
  - prompts-get-simple
  - prompts-get-with-args
  - prompts-get-embedded-resource
  - prompts-get-with-image
  - completion-complete
  - input-required-result-non-tool-request

  # Each reads one of that server's `test://` resources.
  - resources-read-text
  - resources-read-binary
  - resources-templates-read

  # Logging is optional, deprecated, and not declared.
  - logging-set-level
  - tools-call-with-logging

  # Subscriptions are optional and not declared: GitHub does not tell Hubward when a file changes.
  - resources-subscribe
  - resources-unsubscribe

  # `x-mcp-header` is optional, and no tool uses it.
  - http-custom-header-server-validation

  # Two warnings: resuming a broken stream is optional and not offered, so events have no id and no `retry`.
  - server-sse-polling

  # It needs a skill with a subfolder, and each skill is one file.
  - sep-2640-skills-directory:sep-2640-directory-read-subdir-mimetype
