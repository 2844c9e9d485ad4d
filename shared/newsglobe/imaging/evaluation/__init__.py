"""The two evaluations of the word images paper: by prediction, and by readers."""
