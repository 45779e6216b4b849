"""A portrait as a picture for a phone."""

from core.lab.figures import panels, png
from core.taste.explain import Portrait


def taste_chart(portrait: Portrait) -> bytes:
    return png(panels(title=portrait.sentence)[0])
