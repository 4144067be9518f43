"""Shipped sound as the real mixer decodes it."""

import numpy as np
import pygame

from common.about import ASSETS

RATE = 44100


def heard(path):
    if pygame.mixer.get_init() != (RATE, -16, 1):
        pygame.mixer.quit()
        pygame.mixer.init(RATE, channels=1, allowedchanges=0)
    return np.frombuffer(pygame.Sound(ASSETS / path).get_raw(), np.int16) / 32768
