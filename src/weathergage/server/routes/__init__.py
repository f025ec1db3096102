"""The routes, a module for each subject. All but `install` and `language` are under /api/v1."""
