"""The save's bytes: its records, and how they are written, read and compacted."""
