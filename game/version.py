"""The one place that holds the version number."""

__version__ = "1.2.0"
