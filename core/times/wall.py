"""Between a wall clock's reading and Unix seconds, where daylight saving makes that hard."""

from datetime import datetime
from zoneinfo import ZoneInfo


def wall_time(at: float, zone: ZoneInfo) -> datetime:
    return datetime.fromtimestamp(at, zone).replace(tzinfo=None, fold=0)


def instants(wall: datetime, zone: ZoneInfo) -> list[float]:
    """When clocks show `wall`: never if they jump over it, twice if they go back over it."""
    both = {wall.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1)}
    return sorted(at for at in both if wall_time(at, zone) == wall)


def instant(wall: datetime, zone: ZoneInfo) -> float:
    """For times that nobody can be asked about: the first of two, and a skipped 02:30 becomes 03:30."""
    return wall.replace(tzinfo=zone, fold=0).timestamp()
