"""Everything that runs on a laptop. docs/architecture.md lists its folders."""
