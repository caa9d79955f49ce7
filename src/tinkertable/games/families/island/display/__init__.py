"""Pictures, clicks, log sentences and print-outs."""
