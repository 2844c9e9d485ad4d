"""The dashboard and HTTP API."""
