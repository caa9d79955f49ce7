"""The Hexagon Battlefield club: a campaign of battles, with areas, gifts and a market."""
