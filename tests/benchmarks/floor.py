"""The least that a pygame-ce program can do: the yardstick for `budgets.py`."""

import json
import os
import sys
import time

import pygame

pygame.display.init()
pygame.font.init()
window = pygame.Window(size=[int(side) for side in os.environ["BENCHMARK_SIZE"].split("x")])
picture = window.get_surface().copy()
picture.fill("wheat")
picture.blit(pygame.font.Font(None, 60).render("One line of text", True, "black"), (100, 100))


def frame():
    began = time.perf_counter()
    pygame.event.get()
    window.get_surface().blit(picture)
    window.flip()
    return time.perf_counter() - began


frame()
if "frames" in sys.argv:
    print(json.dumps([time.sleep(1 / 60) or frame() for _ in range(900)]))
else:
    while not pygame.event.get(pygame.QUIT):
        time.sleep(1 / 30)
