"""Pages in Chromium. As a package, its tests share one pipeline and stop it when they end."""
