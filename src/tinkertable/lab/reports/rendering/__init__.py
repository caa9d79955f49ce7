"""Results as pages and as text."""
