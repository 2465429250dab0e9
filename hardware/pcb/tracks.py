"""The copper: every track, and a ground plane on each side.

A route starts at a pad, such as "U1.9", and lists where to go next: X(31) sideways until x is 31,
Y(47) up or down until y is 47, VIA through to the other side, or another pad. The rule check finds
any route that goes astray.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import copysign, dist

import pcbnew

from hardware.pcb import placement
from hardware.pcb.kicad import on_board, on_sheet
from hardware.pcb.placement import Point, X, Y

FRONT, BACK = pcbnew.F_Cu, pcbnew.B_Cu
SIGNAL, POWER = 0.3, 0.8  # track widths


VIA = None
_BY_PIXEL = (-1, -4.3), (5.8, 3.4)  # beside its ground pad, and beside its capacitor's

Route = tuple[int, float, list[str | X | Y | None]]  # the first layer, a width, and a path


def routes() -> Iterator[Route]:
    for group in _keys, _screen, _lights, _sound, _supply, _latch:
        yield from group()


def _keys() -> Iterator[Route]:
    # The rows cross the front. Three of them get there down the back, between two columns.
    yield FRONT, SIGNAL, ["U1.9", Y(51), "SW4.1"]
    for n in range(1, 4):
        lane: list[X | Y] = [Y(49.5 + 0.6 * n), X(56.5 - n), Y(placement.KEY_YS[n] - 2.25)]
        yield BACK, SIGNAL, [f"U1.{9 + n}", *lane, f"SW{4 * n + 4}.1"]
    for n in 1, 5, 9, 13:
        yield FRONT, SIGNAL, [f"SW{n}.1", f"SW{n + 3}.1>"]

    # The columns run down the back, between each key's legs. They leave the Pico in the opposite
    # order to the keys, so two pass above its pins and two below.
    first, second, third, fourth = placement.KEY_XS
    bottom = Y(placement.KEY_YS[-1] + 2.25)
    yield BACK, SIGNAL, ["U1.14", Y(47.1), X(first), bottom]
    yield BACK, SIGNAL, ["U1.15", Y(50.6), X(second), bottom]
    yield FRONT, SIGNAL, ["U1.16", Y(50.6), X(44), VIA, Y(52.75), X(third), bottom]
    yield FRONT, SIGNAL, ["U1.17", Y(47.1), X(63.07), Y(50.7), VIA, X(fourth), bottom]
    for n in range(1, 17):
        yield BACK, SIGNAL, [f"SW{n}.2", f"SW{n}.2>"]


def _screen() -> Iterator[Route]:
    yield BACK, SIGNAL, ["U1.6", Y(34.1), X(50.37), Y(5.2), X(41.81), "DS1.4"]
    yield BACK, SIGNAL, ["U1.7", Y(34.9), X(47.83), Y(6), X(39.27), "DS1.3"]
    yield BACK, SIGNAL, ["U1.36", Y(33.2), X(52.91), Y(29), X(52), Y(7.1), VIA, X(18.23), "JP1.4"]
    yield FRONT, 0.4, ["JP1.2", Y(1.2), X(34.19), "DS1.1"]
    yield FRONT, 0.4, ["JP1.3", X(36.73), "DS1.2"]


def _lights() -> Iterator[Route]:
    y = placement.PIXEL_Y
    yield FRONT, SIGNAL, ["U1.21", X(19), Y(29.5), "U2.2"]
    yield FRONT, SIGNAL, ["R9.1", Y(31)]
    yield FRONT, SIGNAL, ["U2.4", "R1.1"]
    yield FRONT, SIGNAL, ["R1.2", Y(34.6), X(9), Y(y + 1.65), "LED1.4"]
    for n, x in enumerate(placement.PIXEL_XS[:-1], start=1):
        yield FRONT, SIGNAL, [f"LED{n}.2", X(x + 8), Y(y + 1.65), f"LED{n + 1}.4"]

    rail = Y(45.7)
    yield FRONT, POWER, ["JP2.2", Y(29.1), X(24), VIA, rail, VIA]
    yield FRONT, POWER, ["LED1.1", rail, "C4.1"]
    for n in range(2, 5):
        yield FRONT, POWER, [f"LED{n}.1", rail]
    yield FRONT, POWER, ["C4.1", "C6.1"]
    yield FRONT, 0.4, ["C5.1", "U2.5", X(14), Y(26.4), X(24), Y(29.1)]


def _sound() -> Iterator[Route]:
    yield FRONT, SIGNAL, ["U1.24", Y(33.2), "R2.1"]
    yield FRONT, SIGNAL, ["R2.2", X(19), VIA, X(7), "BZ1.1"]


def _supply() -> Iterator[Route]:
    yield FRONT, POWER, ["J1.1", "F1.1"]
    yield FRONT, POWER, ["F1.2", Y(8.3), X(71.2), "R3.1", "C7.1", "Q1.2"]
    yield FRONT, POWER, ["Q1.3", "D1.2"]
    yield FRONT, POWER, ["D1.1", "U1.39"]
    yield FRONT, POWER, ["D1.1", X(69.3), VIA, Y(22.4), X(57.91), "U3.1"]
    yield BACK, POWER, ["U3.3", X(55.63), "JP2.1"]
    yield BACK, POWER, ["U1.40", Y(28.9), X(65.84), "JP2.3"]


def _latch() -> Iterator[Route]:
    yield FRONT, SIGNAL, ["Q1.1", "C7.2", "R3.2", X(74.7), VIA, Y(19.8), X(65.5), VIA, "C8.2"]
    yield FRONT, SIGNAL, ["R3.2", X(74.7), VIA, Y(8.3), X(63), VIA, X(4.8), "Q2.3"]
    yield FRONT, SIGNAL, ["C8.2", "R4.2"]
    yield FRONT, SIGNAL, ["R4.1", "C8.1", Y(15.9)]
    yield FRONT, SIGNAL, ["D1.2", X(68.5), Y(25.04), X(5.85), "R5.1"]
    yield FRONT, SIGNAL, ["Q2.1", Y(15.9), "SW18.2"]
    yield FRONT, SIGNAL, ["Q2.1", "R6.1", "R5.2"]
    yield FRONT, SIGNAL, ["Q3.3", "SW18.2"]
    yield BACK, SIGNAL, ["U1.29", Y(29), X(30), Y(23.8), X(20.3), VIA, "R7.1", "R8.1"]
    yield FRONT, SIGNAL, ["R7.2", "Q3.1"]
    for ref in "SW17", "SW18":
        yield FRONT, SIGNAL, [f"{ref}.2", f"{ref}.2>"]


def lay(board: pcbnew.BOARD) -> None:
    vias = {}  # two routes may share one
    for layer, width, (first, *steps) in routes():
        start = _pad(board, str(first))
        points = [on_board(start.GetPosition())]
        for step in steps:
            x, y = points[-1]
            match step:
                case X(to):
                    points.append((to, y))
                case Y(to):
                    points.append((x, to))
                case str(name):
                    points += _approach((x, y), on_board(_pad(board, name).GetPosition()))
                case None:
                    _track(board, start.GetNet(), layer, width, points)
                    vias[x, y] = start.GetNet()
                    layer, points = FRONT + BACK - layer, [(x, y)]
        _track(board, start.GetNet(), layer, width, points)
    for point, net in vias.items():
        _via(board, net, point)


def _track(
    board: pcbnew.BOARD, net: pcbnew.NETINFO_ITEM, layer: int, width: float, points: list[Point]
) -> None:
    for one, other in pairwise(_chamfered(points) if len(points) > 1 else []):
        track = pcbnew.PCB_TRACK(board)
        track.SetStart(on_sheet(*one))
        track.SetEnd(on_sheet(*other))
        track.SetLayer(layer)
        track.SetWidth(pcbnew.FromMM(width))
        track.SetNet(net)
        board.Add(track)


def _via(board: pcbnew.BOARD, net: pcbnew.NETINFO_ITEM, at: Point) -> None:
    via = pcbnew.PCB_VIA(board)
    via.SetPosition(on_sheet(*at))
    via.SetWidth(pcbnew.FromMM(0.8))
    via.SetDrill(pcbnew.FromMM(0.4))
    via.SetNet(net)
    board.Add(via)


def _pad(board: pcbnew.BOARD, name: str) -> pcbnew.PAD:
    """A key has two pads of each number: "SW1.1" is the left one and "SW1.1>" the right."""
    ref, number = name.removesuffix(">").split(".")
    pads = [pad for pad in board.FindFootprintByReference(ref).Pads() if pad.GetNumber() == number]
    return (max if name.endswith(">") else min)(pads, key=lambda pad: pad.GetPosition().x)


def _approach(start: Point, end: Point) -> list[Point]:
    """At 45 degrees until level with the end, and then straight."""
    across, down = end[0] - start[0], end[1] - start[1]
    slant = min(abs(across), abs(down))
    bend = start[0] + copysign(slant, across), start[1] + copysign(slant, down)
    return [to for at, to in pairwise((start, bend, end)) if dist(at, to) > 0.001]


def _chamfered(points: list[Point]) -> list[Point]:
    """Cuts the corner off each right angle."""

    def toward(corner: Point, other: Point, length: float) -> Point:
        share = length / dist(corner, other)
        return (
            corner[0] + (other[0] - corner[0]) * share,
            corner[1] + (other[1] - corner[1]) * share,
        )

    result = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        legs = dist(before, corner), dist(corner, after)
        if abs(legs[0] ** 2 + legs[1] ** 2 - dist(before, after) ** 2) < 0.01:
            cut = min(1.0, min(legs) * 0.45)
            result += toward(corner, before, cut), toward(corner, after, cut)
        else:
            result.append(corner)
    return [*result, points[-1]]


def pour_ground(board: pcbnew.BOARD) -> None:
    ground = board.FindNet("GND")
    for layer in FRONT, BACK:
        zone = pcbnew.ZONE(board)
        zone.SetLayer(layer)
        zone.SetNet(ground)
        zone.SetLocalClearance(pcbnew.FromMM(0.3))
        zone.SetMinThickness(pcbnew.FromMM(0.25))
        # Thin spokes keep the plane from drawing off a small iron's heat.
        zone.SetPadConnection(pcbnew.ZONE_CONNECTION_THERMAL)
        zone.SetThermalReliefGap(pcbnew.FromMM(0.35))
        zone.SetThermalReliefSpokeWidth(pcbnew.FromMM(0.4))
        zone.Outline().NewOutline()
        for x, y in (0, 0), (1, 0), (1, 1), (0, 1):
            corner = on_sheet(x * placement.WIDTH, y * placement.HEIGHT)
            zone.Outline().Append(corner.x, corner.y)
        board.Add(zone)

    # Vias give each pixel a short way back to its capacitor, and tie the planes among the keys.
    stitches = [
        (x + across, placement.PIXEL_Y + down)
        for x in placement.PIXEL_XS
        for across, down in _BY_PIXEL
    ]
    stitches += [(x, y) for x in (5, 22, 38, 74) for y in placement.KEY_YS[:-1]]
    stitches += [(22, 94), (38, 94), (54, 94), (30, 15), (44, 15), (44, 27), (8, 13), (8, 19)]
    stitches += [(15, 18.2), (22.8, 27.8), (16.5, 32), (12, 34.3), (62, 13), (72, 39), (3, 30)]
    for point in stitches:
        _via(board, ground, point)
