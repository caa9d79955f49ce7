"""What a page is shown, built from what its viewer may know."""
