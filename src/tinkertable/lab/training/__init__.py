"""Teaching a bot its weights, under the rules in force."""
