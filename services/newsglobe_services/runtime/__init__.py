"""What all services share.

A service has a line in `services.SERVICES`, and starts with `process.lifecycle.start_service`. It then
handles batches of records with `worker.loop.run_worker`, or keeps local state with
`projection.ProjectionRunner`. `retry.retry_outages` waits for a server that is away, and
`share.WorkShare` divides work among replicas. `topics` is the table of topics. `status`, `groups`,
`dead_letters` and `compaction` serve the operator's commands too.
"""
