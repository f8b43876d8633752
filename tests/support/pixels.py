"""What a tab really shows, since the cards are on a canvas."""

from io import BytesIO

from PIL import Image, ImageChops, ImageStat


async def picture_of(tab, box=None):
    """Of the window, or of a bounding box."""
    return Image.open(BytesIO(await tab.page.screenshot(clip=box))).convert("RGB")


def share_of(picture, colour, within=24):
    """The share of its pixels that have about that colour."""
    counts = picture.getcolors(picture.width * picture.height)
    near = (
        n
        for n, rgb in counts
        if all(abs(a - b) <= within for a, b in zip(rgb, colour, strict=True))
    )
    return sum(near) / (picture.width * picture.height)


def difference(one, other):
    """The mean, from 0 to 255."""
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3
