"""Games being played: seats, take-backs, bots and storage. Nothing here knows HTTP."""
