"""A tournament as a drawing that stands alone: it runs no script and loads nothing."""
