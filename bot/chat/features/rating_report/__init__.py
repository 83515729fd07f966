"""The report for a rating officer: /report and /details."""
