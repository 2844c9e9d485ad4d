"""Word images, after Gawalt et al."""
