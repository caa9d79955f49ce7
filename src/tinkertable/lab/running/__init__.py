"""Getting games played: on this machine or a cluster, with checkpoints and exports."""
