"""The dashboard and the HTTP API. `service.run` starts them.

`projection` and `event_index` follow the topics into `store` and an index of events. The routes in `api` read
those through `backend`. `static` holds the pages, and `guard` says who may call.
"""
