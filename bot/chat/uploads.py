"""Keeping files under the size that Discord accepts in a server."""

import asyncio
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.screens.layout import Box, Part, Screen, Upload, uploads
from bot.views.mishaps import Mishap
from rules import Refused


def too_large(limit: int) -> Refused:
    return Refused(Mishap.UPLOAD_TOO_LARGE, megabytes=round(limit / 2**20))


async def within(limit: int, screen: Screen) -> Screen:
    """A file over the limit is zipped, and refused if that is not enough."""
    if all(len(upload.content) <= limit for upload in uploads(screen)):
        return screen
    return await asyncio.to_thread(lambda: tuple(_zipped(part, limit) for part in screen))


def _zipped(part: Part, limit: int) -> Part:
    if isinstance(part, Box):
        return part._replace(parts=tuple(_zipped(each, limit) for each in part.parts))
    if not isinstance(part, Upload) or len(part.content) <= limit:
        return part
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(part.name, part.content)
    if packed.tell() > limit:
        raise too_large(limit)
    return Upload(f"{part.name}.zip", packed.getvalue())
