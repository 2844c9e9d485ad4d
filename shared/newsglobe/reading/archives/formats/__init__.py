"""Reads one file format each as rows. Call them through `archives.table.TableFile`, which picks one."""
