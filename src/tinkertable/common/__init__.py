"""What every layer needs: errors, their messages, and reading files."""
