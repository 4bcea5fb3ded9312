"""PostgreSQL: the log, its writer, projections and jobs."""
