import numpy as np

TREE = '[0] button "Secret label" (0,0,200,100)\n[1] input "Search" (200,0,1000,100) empty'


def observation(message="", ui_tree=TREE, shade=255, size=(90, 200)):
    pixels = np.full((size[1], size[0], 3), shade, np.uint8)
    return {"screenshot": pixels, "instruction": "Order tea", "ui_tree": ui_tree, "message": message}
