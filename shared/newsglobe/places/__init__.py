"""Places by their ids, with their names: `countries`, and the towns and regions of the `gazetteer`."""
