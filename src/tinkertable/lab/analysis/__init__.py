"""From counts to conclusions: confidence intervals, measures and findings."""
