"""How the whole pipeline is. Call `report.read_status`, and add new checks to `checks.CHECKS`."""
