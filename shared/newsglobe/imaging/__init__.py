"""Word images, after Gawalt, Jia, Miratrix, El Ghaoui, Yu and Clavier (2010).

Call `corpus.Corpus` for items in memory, or `image.image_of` on an index. Each part imports only those after
it: `evaluation`, `selection` (which rows and words), `solver` (the regression), `index` (the text as arrays).
"""
