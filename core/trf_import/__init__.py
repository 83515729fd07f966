"""Going on with an event that another program began: a TRF file as our own rules and facts."""

from core.trf_import.findings import CannotImport, Caveat, Obstacle
from core.trf_import.plan import TrfImport, plan_import

__all__ = ["CannotImport", "Caveat", "Obstacle", "TrfImport", "plan_import"]
