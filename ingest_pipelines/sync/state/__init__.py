"""Where a source stands: its plan, progress, watermark, health and lock."""
