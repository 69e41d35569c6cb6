"""What lets a browser install a site and keep it: a manifest, icons and a service worker."""

from __future__ import annotations

import io
import json
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from tutor.app.kit.scripts import bundle
from tutor.publish.export.fragments import Files

WEB_MANIFEST = "tutor.webmanifest"
SERVICE_WORKER = "tutor-offline.js"
_STATIC = Path(__file__).with_name("static")
_ACCENT, _PAPER = "#3a46cf", "#ffffff"
_SIDE = 512


def _two_cards() -> Image.Image:
    """The header's mark, for a tutorial with no logo."""
    icon = Image.new("RGB", (_SIDE, _SIDE), _ACCENT)
    for left, tilt, colour in ((125, 12, "#aab9e8"), (200, -8, _PAPER)):
        card = Image.new("L", icon.size)
        ImageDraw.Draw(card).rounded_rectangle((left, 130, left + 185, 385), 28, 255)
        icon.paste(colour, mask=card.rotate(tilt, Image.Resampling.BICUBIC))
    return icon


def _on_paper(picture: bytes) -> Image.Image:
    """With a margin, since a phone crops an icon to a shape of its own."""
    icon, room = Image.new("RGB", (_SIDE, _SIDE), _PAPER), _SIDE * 3 // 4
    logo = ImageOps.contain(Image.open(io.BytesIO(picture)).convert("RGBA"), (room, room))
    icon.paste(logo, ((_SIDE - logo.width) // 2, (_SIDE - logo.height) // 2), logo)
    return icon


def add_manifest(files: Files, title: str, logo: str) -> str:
    """Returns the path of the icon for an iPhone, which takes no SVG."""
    drawn = logo.endswith(".svg")
    icon = _on_paper(files[logo]) if logo and not drawn else _two_cards()
    icons = []
    for side in (192, _SIDE):
        icon.resize((side, side), Image.Resampling.LANCZOS).save(png := io.BytesIO(), "PNG")
        path = files.add("art", ".png", png.getvalue())
        icons.append({"src": path, "sizes": f"{side}x{side}", "type": "image/png"})
    manifest = {
        "name": title,
        "short_name": title,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _ACCENT,
        "icons": [{"src": logo, "sizes": "any", "type": "image/svg+xml"}] if drawn else icons,
    }
    files[WEB_MANIFEST] = json.dumps(manifest).encode()
    return icons[0]["src"]


def add_service_worker(files: Files, version: str, kept: Iterable[str]) -> None:
    """`kept` are the files that must be there with no network."""
    edition = json.dumps({"version": version, "files": sorted(kept)})
    script = bundle(_STATIC / "service-worker.js")
    files[SERVICE_WORKER] = f"const EDITION = {edition};\n{script}".encode()


def retire_service_worker(files: Files) -> None:
    """A copy that was installed from an earlier export must hear that this one has no engine."""
    files[SERVICE_WORKER] = bundle(_STATIC / "retired-worker.js").encode()
