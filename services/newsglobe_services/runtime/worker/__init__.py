"""The loop that takes batches in and sends batches out, on Faust. Call `loop.run_worker`."""
