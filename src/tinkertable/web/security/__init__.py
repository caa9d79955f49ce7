"""Who a visitor is, and what a request must pass."""
