"""The one place that says which version this is. The packaging reads it too."""

VERSION = "4.0.0"
