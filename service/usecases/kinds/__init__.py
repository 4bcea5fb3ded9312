"""What the store is told about each kind of stream: its rules, its projections and its jobs."""
