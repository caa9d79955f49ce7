"""What belongs to a person on a site: saved maps, armies, rosters and house rules, and their private link."""
