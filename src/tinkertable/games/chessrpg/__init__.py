"""ChessRPG: chess in which pieces have attack, health and an ability."""
