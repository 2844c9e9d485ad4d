"""Scores labels against right answers: call `trials.run_trials`, then `experiments.run_experiments`."""
