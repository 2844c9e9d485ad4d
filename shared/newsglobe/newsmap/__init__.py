"""Country labels, after Watanabe's Newsmap."""
