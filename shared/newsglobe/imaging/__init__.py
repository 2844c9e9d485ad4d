"""Word images, after Gawalt, Jia, Miratrix, El Ghaoui, Yu and Clavier (2010)."""
