"""Decides which stories of a day belong together. Call `days.group_day`.

Its steps are `terms`, `clustering`, and `languages`, which links clusters that share no language.
"""
