"""Words, sentences and stories: what both methods need from raw text."""
