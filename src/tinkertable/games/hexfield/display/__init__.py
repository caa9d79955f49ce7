"""What only this game shows. The rest is the duel's."""
