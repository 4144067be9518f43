"""The toy's paints."""

INK = "#4a2f1f"
CREAM = "#fff8e7"
WHITE = "#ffffff"
SAND = "#efe0bf"
GOLD = "#ffd45e"
LEAF = "#8fd16a"
GRASS = "#62c446"
SHADE = "#342014"
WOOD = "#6f4a2d"

PAINT = {"red": "#b2182b", "yellow": "#f0e442", "green": "#3fbf9f", "blue": "#0050b0"}
PAINT |= {"purple": "#bd8af5", "white": "#4b4a5c"}  # the white duck's neckerchief shows on cream
LETTERING = {"red": WHITE, "yellow": INK, "green": INK, "blue": WHITE}
"""What can be read on each paint."""
