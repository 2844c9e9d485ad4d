"""Which items match a query, and how their number and share change over time.

`files.count_attention` and `files.search` answer for files and frames. `counting.count_over_time` does the
arithmetic for them and for the web service, on any `ItemColumns`. `models` has the request and the result,
`item_rows` a match in its context, and `plot` the chart.
"""
