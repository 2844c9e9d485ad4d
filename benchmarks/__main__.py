"""Every speed benchmark in turn: `python -m benchmarks [--quick] [--data FOLDER]`."""

import subprocess
import sys

NAMES = (
    "commands",
    "classify",
    "archives",
    "images",
    "up",
    "pipeline",
    "live",
    "live_during_runs",
    "images_worker",
    "web",
    "million",
    "events",
    "events_service",
    "alerts",
    "alerts_service",
    "ingest",
    "install",
)

failed = []
for name in NAMES:
    print(f"\n## {name}\n", flush=True)
    # A process each, so that none inherits another's memory.
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *sys.argv[1:]]).returncode:
        failed.append(name)
sys.exit(f"Missed a target or failed: {', '.join(failed)}" if failed else 0)
