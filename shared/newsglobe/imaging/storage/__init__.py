"""Arrays and tables that can lie in mapped files. `ArrayStore` makes, saves and opens those of one index."""
