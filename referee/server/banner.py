"""What the terminal shows when the server starts."""

from collections.abc import Sequence
from typing import TextIO
from urllib.parse import urlsplit

import qrcode

from referee.server.addresses import is_loopback

# Pure black on pure white, from the part of the palette that terminal themes leave alone.
_INK = "\x1b[38;5;16;48;5;231m"
_RESET = "\x1b[0m"
_BLOCKS = " ▄▀█"  # indexed by whether the upper and the lower half are filled


def print_banner(urls: Sequence[str], database: str, out: TextIO) -> None:
    url, *others = urls
    lines = [*qr_lines(url, out), "", f"Scan the code, or open {url}"]
    if is_loopback(urlsplit(url).hostname or ""):
        lines.append("Only this computer can open that. Phones need its address on the Wi-Fi.")
    elif url.startswith("http:"):
        lines.append("Phones must be on the same Wi-Fi as this computer.")
    if others:
        lines.append(f"If they cannot connect, try --public-url with {' or '.join(others[:3])}")
    lines += [f"Matches are kept in {database}", "Ctrl-C stops the referee."]
    text = "\n".join(lines).encode(out.encoding, "replace").decode(out.encoding)
    print(text, file=out, flush=True)


def qr_lines(text: str, out: TextIO) -> list[str]:
    code = qrcode.QRCode(border=4)
    code.add_data(text)
    dark: list[list[bool]] = code.get_matrix()
    if _BLOCKS.encode(out.encoding, "replace").decode(out.encoding) != _BLOCKS:
        return ["".join(map(_square, row)) + _RESET for row in dark] if out.isatty() else []
    if out.isatty():
        return [f"{_INK}{line}{_RESET}" for line in _half_blocks(dark)]
    # No colours in a log. It is most often read as light text on a dark ground.
    return _half_blocks([[not module for module in row] for row in dark])


def _half_blocks(rows: list[list[bool]]) -> list[str]:
    rows = [*rows, rows[-1]]  # their number is odd
    return [
        "".join(_BLOCKS[2 * upper + lower] for upper, lower in zip(*rows[n : n + 2], strict=True))
        for n in range(0, len(rows), 2)
    ]


def _square(dark: bool) -> str:
    return f"\x1b[48;5;{16 if dark else 231}m  "
