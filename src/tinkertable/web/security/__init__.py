"""What a request must pass: allowed addresses, same-origin checks and rate limits."""
