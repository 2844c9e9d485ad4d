"""What every service needs: settings, topics, the processing loop and health."""
