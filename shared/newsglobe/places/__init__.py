"""Countries, towns and regions by their ids, with their names: start at `countries` or `gazetteer`.

`lookup` finds what a user typed, `grid` helps to index places, and `geojson` and `columns` write them.
`newsmap.towns` finds places in text.
"""
