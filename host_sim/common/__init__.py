"""What the commands, the simulator and `deploy` all use."""
