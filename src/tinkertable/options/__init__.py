"""House rules: declaring them, checking their values, and importing tables and maps."""
