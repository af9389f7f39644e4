"""A run as one HTML page that needs no network."""

from merit.reports.html.page import write_html

__all__ = ["write_html"]
