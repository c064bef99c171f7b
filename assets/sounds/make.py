"""Synthesises every sound of the program. Run it to write the WAV files beside it.

All tunes use the white keys, mostly five of them, so sounds that overlap still agree.
"""

import math
import struct
import wave
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from random import Random

RATE = 22050
Samples = list[float]
Curve = Callable[[float], float]

# The loudest tenth of a second, as RMS in dB below full scale.
FREQUENT, ORDINARY, FESTIVE = -27.0, -21.0, -18.5
HIGHEST_PEAK = 0.6


def hertz(note: str) -> float:
    semitones = "C D EF G A B".index(note[0]) + 12 * int(note[1]) - 57
    return 440 * math.pow(2, semitones / 12)


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is a start in seconds, a strength and a sound."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, strength, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            total[index] += strength * sample
    return total


def faded(samples: Samples, rise: float = 0.003, fall: float = 0.02) -> Samples:
    def ramp(share: float) -> float:
        return 1.0 if share >= 1 else math.sin(share * math.pi / 2) ** 2

    last = len(samples) - 1
    return [s * ramp(i / (rise * RATE)) * ramp((last - i) / (fall * RATE)) for i, s in enumerate(samples)]


def struck(pitch: float, seconds: float, modes: Sequence[tuple[float, float, float]]) -> Samples:
    """A body that rings. Each mode is a multiple of the pitch, a strength and a rate of dying away."""
    soft = [(ratio, strength / (1 + (pitch * ratio / 2800) ** 4), rate) for ratio, strength, rate in modes]
    return faded(
        [
            sum(
                strength * math.sin(math.tau * pitch * ratio * t) * math.exp(-rate * t / seconds)
                for ratio, strength, rate in soft
            )
            for t in times(seconds)
        ]
    )


def marimba(note: str, seconds: float = 0.35) -> Samples:
    return struck(hertz(note), seconds, ((1, 1, 5), (2, 0.1, 9), (3.98, 0.3, 16)))


def bell(note: str, seconds: float = 0.55) -> Samples:
    return struck(hertz(note), seconds, ((1, 1, 5), (1.006, 0.4, 5), (2, 0.25, 7), (2.76, 0.15, 11)))


def knock(pitch: float, seconds: float = 0.08) -> Samples:
    return struck(pitch, seconds, ((1, 1, 7), (1.58, 0.55, 10), (2.41, 0.35, 14), (3.7, 0.2, 20)))


def click(pitch: float, seconds: float = 0.03) -> Samples:
    """Something small and hard that hits the table. Unlike a knock, it keeps its high modes."""
    modes = ((1, 1, 6), (1.47, 0.9, 7), (2.09, 0.9, 8), (2.56, 0.7, 9), (3.1, 0.5, 11))
    ringing = [
        sum(
            strength * math.sin(math.tau * pitch * ratio * t) * math.exp(-rate * t / seconds)
            for ratio, strength, rate in modes
        )
        for t in times(seconds)
    ]
    return [0.0, *faded(ringing, 0.001, 0.005)]


def tune(notes: str, step: float, ring: float = 0.35) -> Samples:
    """Marimba notes. A dash is a rest, and notes joined by a plus sound together."""
    return mix(
        *(
            (index * step, 1 / math.sqrt(1 + chord.count("+")), marimba(note, ring))
            for index, chord in enumerate(notes.split())
            if chord != "-"
            for note in chord.split("+")
        )
    )


def knocks(*hits: tuple[float, float, float]) -> Samples:
    """Each hit is a start, a strength and a pitch."""
    return mix(*((start, strength, knock(pitch)) for start, strength, pitch in hits))


def glide(pitch: Curve, seconds: float, overtones: Sequence[float] = (0.15,)) -> Samples:
    """A blown or sung tone, whose pitch is a curve over the share of its time."""
    phases = accumulate(math.tau * pitch(t / seconds) / RATE for t in times(seconds))
    tone = [sum(a * math.sin(n * phase) for n, a in enumerate((1, *overtones), 1)) for phase in phases]
    return faded(tone, seconds * 0.1, seconds * 0.6)


def air(pitch: Curve, seconds: float, rise: float = 0.15) -> Samples:
    """Noise round a moving pitch, with its hiss taken off."""
    random = Random(round(seconds * 1000 + pitch(0)))
    low = band = soft = softer = 0.0
    samples = []
    for t in times(seconds):
        tuning = 2 * math.sin(math.pi * pitch(t / seconds) / RATE)
        low += tuning * band
        band += tuning * (random.uniform(-1, 1) - low - 0.6 * band)
        soft += 0.35 * (band - soft)
        softer += 0.35 * (soft - softer)
        samples.append(3 * softer)
    return faded(samples, seconds * rise, seconds * (1 - rise))


def slide(start: float, end: float, quaver: float = 0, quavers: float = 0) -> Curve:
    return lambda t: start * math.pow(end / start, t) * (1 + quaver * math.sin(math.tau * quavers * t))


def toot(seconds: float) -> Samples:
    pipes = [glide(slide(hertz(note) * 0.98, hertz(note) * 1.01), seconds) for note in ("E5", "G5", "C5")]
    return mix(*((0, 0.5, pipe) for pipe in pipes), (0, 0.3, air(slide(900, 1000), seconds)))


def dice_hits(random: Random, *hits: tuple[float, float]) -> Samples:
    """Each hit is a start and a strength. The die clicks, and the table answers with a knock."""
    return mix(
        *(
            part
            for start, strength in hits
            for part in (
                (start, strength * random.uniform(0.4, 0.55), click(random.uniform(2100, 2900))),
                (start, strength * 0.6, knock(random.uniform(580, 860), 0.06)),
            )
        )
    )


def dice_roll(random: Random) -> Samples:
    """The die rattles in the hand, then hits the table where the picture shows it bounce."""
    rattle = [(random.uniform(0, 0.03) + 0.04 * n, 0.25, click(random.uniform(2400, 3200))) for n in range(3)]
    bounces = ((0.168, 1), (0.336, 0.75), (0.45, 0.5), (0.516, 0.35))
    edges = [(start + random.uniform(0.02, 0.05), strength * 0.4) for start, strength in bounces[:3]]
    return mix(*rattle, (0, 1, dice_hits(random, *bounces, *random.sample(edges, 2))))


def variants(name: str, decibels: float, sounds: Iterable[Samples]) -> dict[str, tuple[float, Samples]]:
    """`VARIANTS` in game/ui/platform/sound.py must say how many there are."""
    return {name if n == 1 else f"{name}-{n}": (decibels, it) for n, it in enumerate(sounds, 1)}


def general() -> dict[str, tuple[float, Samples]]:
    return {
        "tap": (FREQUENT - 1, knock(620, 0.07)),
        "pick": (ORDINARY - 3, tune("G4 D5", 0.045, 0.18)),
        "refuse": (ORDINARY - 2, tune("E4+E5 D4+D5", 0.1, 0.16)),
        **variants("dice_roll", ORDINARY - 5, (dice_roll(Random(n)) for n in range(5))),
        **variants(
            "dice_land",
            ORDINARY - 7,
            (dice_hits(Random(n), (0, 1), (0.03 + 0.007 * n, 0.5), (0.06 + 0.01 * n, 0.2)) for n in range(4)),
        ),
        "turn": (FREQUENT, marimba("G4", 0.3)),
        "starter": (ORDINARY, tune("G4 C5 E5 G5+C5", 0.09, 0.45)),
        "tie": (ORDINARY, tune("D5 - D5", 0.08)),
        "miss": (ORDINARY - 3, tune("G4 E4", 0.11, 0.25)),
        "lost": (ORDINARY - 1, tune("A4 G4 E4", 0.14, 0.4)),
        "win": (
            FESTIVE,
            mix(
                (0, 1, tune("G4 C5+C4 E5 G5+E4 - E5 G5+G4 - A5+F4 B5+G4", 0.115)),
                (1.2, 1, tune("C4+G4+E5+C6", 0, 1.0)),
                (1.2, 0.3, bell("C6", 1.0)),
            ),
        ),
        "drum_roll": (
            ORDINARY,
            knocks(*((beat / 22, 0.25 + beat / 55, 430 + 30 * (beat % 2)) for beat in range(42))),
        ),
        "undo": (ORDINARY - 3, tune("E5 D5 A4", 0.05, 0.18)),
        "lesson": (ORDINARY - 1, mix((0, 1, bell("E5")), (0.13, 0.8, bell("A5")))),
    }


def pawns() -> dict[str, tuple[float, Samples]]:
    return {
        **variants(
            "hop",
            FREQUENT,
            (
                mix((0, 1, marimba(note, 0.11)), (0, 0.4, knock(pitch, 0.05)), (0, 0.1, click(4 * pitch)))
                for note, pitch in (("C5", 470), ("D5", 430), ("E5", 510), ("C5", 620))
            ),
        ),
        "enter": (ORDINARY, tune("C4 G4 C5", 0.07)),
        "push": (ORDINARY, mix((0, 1, knock(330, 0.12)), (0.03, 0.5, glide(slide(300, 520), 0.15)))),
        "glad": (
            ORDINARY - 1,
            mix((0, 0.8, glide(slide(520, 700), 0.1)), (0.11, 1, glide(slide(660, 990, 0.02, 3), 0.22))),
        ),
        "spring": (ORDINARY, mix((0, 1, knock(330)), (0.01, 0.8, glide(slide(300, 960, 0.12, 8), 0.5)))),
        "land": (ORDINARY - 2, mix((0, 1, knock(440, 0.14)), (0, 0.6, tune("C4+C5", 0, 0.22)))),
        "score": (ORDINARY, tune("E5 G5 C6+E5", 0.08, 0.4)),
        "bonus": (FESTIVE, mix((0, 1, tune("C5 D5 E5 G5 A5", 0.06)), (0.32, 0.8, bell("C6")))),
    }


def trains() -> dict[str, tuple[float, Samples]]:
    bubbles = ((0.1, 420), (0.19, 610), (0.27, 500), (0.37, 740))
    return {
        "whistle": (ORDINARY, mix((0, 0.9, toot(0.17)), (0.2, 1, toot(0.45)))),
        **variants(
            "chuff",
            FREQUENT - 1,
            (
                mix((0, 1, air(slide(pitch, 0.6 * pitch), seconds, 0.08)), (0, 0.2, knock(pitch / 3)))
                for pitch, seconds in ((950, 0.14), (1100, 0.12), (850, 0.15), (1250, 0.13))
            ),
        ),
        "brake": (
            ORDINARY - 3,
            mix((0, 1, air(slide(1300, 450), 0.5)), (0, 0.15, glide(slide(780, 520), 0.4))),
        ),
        "signal_red": (ORDINARY, mix((0, 0.6, knock(400)), (0.04, 1, bell("E5")), (0.22, 1, bell("C5")))),
        "signal_green": (ORDINARY, mix((0, 0.6, knock(400)), (0.04, 1, bell("C5")), (0.17, 1, bell("G5")))),
        "button": (ORDINARY - 2, mix((0, 1, knock(420)), (0.08, 0.7, knock(640)), (0.1, 0.5, marimba("A5")))),
        "bike_bell": (
            ORDINARY - 3,
            mix(*((start, 1, bell("E6", 0.4)) for start in (0, 0.045, 0.09, 0.28, 0.325, 0.37))),
        ),
        "splash": (
            ORDINARY,
            mix(
                (0, 1, air(slide(1400, 500), 0.5, 0.05)),
                (0, 0.6, glide(slide(380, 150), 0.11)),
                *((start, 0.3, glide(slide(pitch, pitch * 1.8), 0.07)) for start, pitch in bubbles),
            ),
        ),
        "turntable": (
            ORDINARY - 2,
            knocks(*((0.075 * n, 0.5, 430 + 25 * n + 70 * (n % 2)) for n in range(8)), (0.64, 1, 280)),
        ),
        "baa": (ORDINARY - 3, glide(slide(400, 350, 0.05, 6), 0.6, (0.9, 0.8, 0.5, 0.3, 0.15))),
        "chirp": (
            ORDINARY - 5,
            mix(*((start, 1, glide(slide(1400, 2000), 0.07)) for start in (0, 0.11, 0.3, 0.41))),
        ),
        "church_bell": (ORDINARY - 2, mix((0, 1, bell("C5", 0.7)), (0.35, 1, bell("G4", 0.7)))),
        "bump": (
            ORDINARY,
            mix((0, 0.4, knock(210, 0.2)), (0, 1, knock(470, 0.2)), (0.09, 0.6, knock(580, 0.14))),
        ),
        "duel": (ORDINARY, tune("A3+A4 A3+A4 - D4+D5", 0.1)),
        "shake": (ORDINARY - 4, mix((0, 1, air(slide(600, 1100), 0.11, 0.5)), (0.06, 0.8, knock(300)))),
        "show_hands": (ORDINARY, mix((0, 0.7, knock(350)), (0, 1, tune("G4+D5+G5", 0, 0.45)))),
        "sent_back": (
            ORDINARY - 1,
            mix((0, 0.6, glide(slide(700, 290, 0.02, 4), 0.5)), (0.45, 1, marimba("C4"))),
        ),
    }


def golf() -> dict[str, tuple[float, Samples]]:
    gruff = (0.9, 0.9, 0.8, 0.6, 0.4, 0.2)
    return {
        "shuffle": (
            ORDINARY - 4,
            mix(*((0.085 * n, 1, air(slide(800 + 170 * (n % 3), 1200), 0.1, 0.3)) for n in range(6))),
        ),
        "coaster": (ORDINARY - 4, mix((0, 1, knock(270, 0.09)), (0, 0.7, air(slide(800, 500), 0.06, 0.1)))),
        **variants(
            "swing",
            ORDINARY - 3,
            (
                mix(
                    (0, 0.6, air(slide(400, 1.6 * pitch), 0.15, 0.7)),
                    (0.11, 1, knock(pitch, 0.1)),
                    (0.11, 0.3, click(3 * pitch)),
                )
                for pitch in (820, 730, 930)
            ),
        ),
        **variants("bounce", FREQUENT + 1, (knock(pitch, 0.09) for pitch in (540, 590, 500, 650))),
        "hole": (
            FESTIVE - 1,
            mix(
                (0, 1, knocks((0, 0.8, 700), (0.08, 0.6, 590), (0.14, 0.8, 380))),
                (0.23, 1, tune("E5 G5 C6+C5", 0.08, 0.45)),
            ),
        ),
        "flag": (
            ORDINARY - 2,
            mix((0, 0.6, air(slide(600, 1000, 0.3, 4), 0.25, 0.4)), (0.15, 1, tune("D5 A5", 0.08))),
        ),
        "cart": (
            ORDINARY - 1,
            mix(
                *((start, 1, glide(slide(430, 440), 0.12, (0.5, 0.3))) for start in (0, 0.15)),
                (0.15, 0.5, glide(slide(130, 200, 0.1, 10), 0.45, gruff)),
            ),
        ),
        "gull": (
            ORDINARY - 3,
            mix(
                *((0.24 * n, 1, glide(slide(1250 - 60 * n, 820, 0.02, 5), 0.2, (0.5, 0.2))) for n in range(3))
            ),
        ),
        "olivia": (ORDINARY, mix((0, 1, tune("E5 A5 G5", 0.08)), (0.26, 0.7, bell("C6", 0.5)))),
        "brutus": (
            ORDINARY,
            mix(
                (0, 1, glide(slide(170, 160), 0.17, gruff)),
                (0.2, 1, glide(slide(140, 120, 0.02, 3), 0.36, gruff)),
            ),
        ),
    }


def levelled(samples: Samples, decibels: float) -> Samples:
    window = RATE // 10
    energy = [0.0, *accumulate(sample * sample for sample in samples + [0.0] * window)]
    loudest = math.sqrt(max(b - a for a, b in zip(energy, energy[window:], strict=False)) / window)
    gain = min(math.pow(10, decibels / 20) / loudest, HIGHEST_PEAK / max(map(abs, samples)))
    return [sample * gain for sample in samples]


def write(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(sample * 32767) for sample in samples)))


def main() -> None:
    for name, (decibels, samples) in (general() | pawns() | trains() | golf()).items():
        write(Path(__file__).with_name(f"{name}.wav"), levelled(samples, decibels))


if __name__ == "__main__":
    main()
