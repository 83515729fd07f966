"""SQLite: all of the project's SQL stands here and in `migrations`."""
