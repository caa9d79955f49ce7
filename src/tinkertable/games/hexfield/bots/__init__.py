"""What the bots are told about Hexagon Battlefield."""
