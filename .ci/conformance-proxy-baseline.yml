# What the MCP conformance suite faults in the proxy, before a server that has all that the suite asks for. All else must
# pass, and an entry that starts to pass fails the run.
server:
  # Two warnings: resuming a broken stream is optional and not offered to hosts, so events have no id and no `retry`.
  - server-sse-polling

  # The altered state is refused and reaches no server. The suite wants a JSON-RPC error, and gets a failed result with
  # `stale`, whose hint tells a model that has merely answered too late what to do.
  - input-required-result-tampered-state:sep-2322-reject-tampered-state

  # A warning: it sends answers with its very first call. The proxy passes on only answers to what the server has asked,
  # or a host could hand over roots and samples that the policy has not seen.
  - input-required-result-ignore-extra-params:sep-2322-ignore-unexpected-params
