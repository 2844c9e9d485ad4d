"""What an operator does to a running pipeline: `backup`, `dead_letters` and `forget`."""
