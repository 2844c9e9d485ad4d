"""The pydantic models of every message, one module for each family."""
