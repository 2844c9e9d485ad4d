"""Sends an alert to a destination.

`destinations.make_destination` checks and encrypts an address, and `destinations.send_alert` sends there: by
`webhook`, or by `apprise_process` with the text of `wording`.
"""
