"""What every process starts with: its environment, its logging and the agents' profiles."""
