"""What a person sees and can do at the table."""
