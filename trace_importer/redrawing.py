from PIL import Image

from phoneworld.trace_importer.perception import Screen


def redrawn(screen: Screen, image: Image.Image) -> Image.Image:
    return image
