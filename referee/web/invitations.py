"""Links to a table, and their QR codes."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from markupsafe import Markup
from qrcode import QRCode
from qrcode.image.svg import SvgPathFillImage

from referee.web.context import settings


def link(secret: str) -> str:
    return f"{settings().public_url}/j/{secret}"


def qr_svg(url: str) -> Markup:
    # Filled with white, or a camera could not read it in the dark theme.
    code = QRCode(image_factory=SvgPathFillImage)
    code.add_data(url)
    return Markup(code.make_image().to_string(encoding="unicode"))


def is_nearby(url: str) -> bool:
    """Whether phones probably have to be on the server's own network to reach it."""
    parts = urlsplit(url)
    try:
        return not ip_address(parts.hostname or "").is_global
    except ValueError:
        return parts.scheme == "http"
