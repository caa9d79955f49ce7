"""The duel on hexagons that Hexagon Battlefield and its club both play."""
