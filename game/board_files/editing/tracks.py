"""What a pencil and a rubber do to a main track, which is a line or a loop."""

from collections.abc import Sequence

from game.board_files.editing.grid_paths import (
    REACH,
    Obstacles,
    Way,
    is_hairpin,
    nearest,
    steps_between,
    straight,
)
from game.board_files.grid import Cell

_SMALLEST_LOOP = 7
_SMALLEST_HELPED_LOOP = 12
"""The ends of a shorter track lie close together by chance, so they are not joined."""
_TIP = 3
"""This many squares count as a track's end, since a finger covers more than one."""


def is_loop(track: Way) -> bool:
    return len(track) >= _SMALLEST_LOOP and Obstacles().allow_link((*track, track[0]))


def closed(track: Way) -> Way:
    """A loop with its first square again at the end. Any other track is returned as it is."""
    return (*track, track[0]) if is_loop(track) else track


def drawn(track: Way, stroke: Way, others: Sequence[Way], *, as_loop: bool = False) -> Way:
    """The track after a stroke, which begins it, extends it or redraws a stretch, and avoids `others`."""
    track = track or stroke[:1]
    is_closed = as_loop and is_loop(track)
    stroke = _attached(track, stroke, is_closed) or _attached(track, stroke[::-1], is_closed)
    while len(stroke) > 1 and stroke[0] in track:
        if stroke[1] in track and not _cuts_a_corner(track, stroke):
            stroke = stroke[1:]
            continue
        obstacles = Obstacles(closed(track) if is_closed else track, *others)
        if not is_closed and stroke[0] == track[-1]:
            return _extended(track, stroke, others, as_loop)
        if not is_closed and stroke[0] == track[0]:
            return _extended(track[::-1], stroke, others, as_loop)[::-1]
        link = obstacles.link(stroke, track)
        is_met = link is not None and link == stroke[: len(link)]
        if not (is_closed or is_met) and stroke[0] in track[-_TIP:]:
            return _extended(track[: track.index(stroke[0]) + 1], stroke, others, as_loop)
        if not link:
            break
        redrawn = _spliced_into_loop(track, link) if is_closed else _spliced(track, link)
        if is_closed and not is_loop(redrawn):
            break
        track, stroke = redrawn, stroke[len(link) - 1 :] if is_met else ()
    return track


def rubbed(track: Way, stroke: Way, *, as_loop: bool = False) -> Way:
    """A track stays in one piece: a loop opens anywhere, and a line is rubbed out from its ends."""
    for cell in stroke:
        if cell not in track:
            continue
        index = track.index(cell)
        if as_loop and is_loop(track):
            track = track[index + 1 :] + track[:index]
        elif cell in track[-_TIP:]:
            track = track[:index]
        elif cell in track[:_TIP]:
            track = track[index + 1 :]
    return track


def _attached(track: Way, stroke: Way, is_closed: bool) -> Way:
    """The stroke from a square of the track. It is empty if the stroke begins far from all."""
    if stroke[0] in track:
        return stroke
    end = None if is_closed else nearest(stroke[0], (track[-1], track[0]), REACH)
    start = end or nearest(stroke[0], track, 1)
    if start is None:
        return ()
    if start in stroke[:_TIP]:
        return stroke[stroke.index(start) :]
    return (start, *straight(start, stroke[0]), *stroke[1:])


def _cuts_a_corner(track: Way, stroke: Way) -> bool:
    first, second = track.index(stroke[0]), track.index(stroke[1])
    return abs(first - second) == 2 and 0 < first < len(track) - 1


def _extended(track: Way, stroke: Way, others: Sequence[Way], as_loop: bool) -> Way:
    clear = Obstacles(track, *others).clear_part(stroke)
    longer = track + clear[1:]
    return _joined_up(longer, stroke[len(clear) :][:1], others) if as_loop else longer


def _joined_up(track: Way, met: Way, others: Sequence[Way]) -> Way:
    """The loop that is meant by a track that has `met` its own beginning, or has come near it."""
    obstacles = Obstacles(track, *others)
    starts = [it for it in met if it in track[: len(track) // 3]]
    if len(track) >= _SMALLEST_HELPED_LOOP:
        starts += [it for it in track[:_TIP] if steps_between(it, track[-1]) <= REACH]
    for start in starts:
        gap = (track[-1], *straight(track[-1], start))
        loop = track[track.index(start) :] + gap[1:-1]
        if obstacles.allow_link(gap) and is_loop(loop):
            return loop
    return track


def _spliced(track: Way, link: Way) -> Way:
    if track.index(link[0]) > track.index(link[-1]):
        link = link[::-1]
    spliced = track[: track.index(link[0])] + link + track[track.index(link[-1]) + 1 :]
    return _without_hairpin(_without_hairpin(spliced, link[0]), link[-1])


def _spliced_into_loop(loop: Way, link: Way) -> Way:
    """The link replaces the shorter way round. Square 0 stays where it is, if it can."""
    if (loop.index(link[-1]) - loop.index(link[0])) % len(loop) > len(loop) / 2:
        link = link[::-1]
    spliced = _spliced(beginning_at(loop, loop[loop.index(link[0]) - 1]), link)
    return beginning_at(spliced, loop[0])


def beginning_at(loop: Way, cell: Cell) -> Way:
    """The same loop from another square, or unchanged if it has none on that cell."""
    index = loop.index(cell) if cell in loop else 0
    return loop[index:] + loop[:index]


def _without_hairpin(track: Way, cell: Cell) -> Way:
    index = track.index(cell)
    if 0 < index < len(track) - 1 and is_hairpin(track[index - 1], track[index + 1]):
        return track[:index] + track[index + 1 :]
    return track
