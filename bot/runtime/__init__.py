"""What any long-running program needs: a clock, background jobs and worker processes."""
