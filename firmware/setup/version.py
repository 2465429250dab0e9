"""The one place that says which version this is. The packaging reads it too."""

VERSION = "3.0.0"
