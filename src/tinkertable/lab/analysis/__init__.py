"""From counts to conclusions: measures, fairness and findings."""
