"""Drafts a report to a regulator: one model, built from the ledger, and a renderer for each format."""

from tieout.domain.reports.building import build
from tieout.domain.reports.rendering import ReportFile, render
from tieout.domain.reports.sources import Sources
from tieout.domain.reports.stationery import Stationery

__all__ = ["ReportFile", "Sources", "Stationery", "build", "render"]
