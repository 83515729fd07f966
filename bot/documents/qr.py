"""The QR code of a page's address."""

import segno


def qr_svg(address: str) -> str:
    """Black on white whatever is around it, with the quiet zone that scanners need."""
    svg: str = segno.make_qr(address, error="m").svg_inline(omitsize=True, light="#fff", border=3)
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg" shape-rendering="crispEdges"', 1)
