"""What the table says during a game of Cinq-O."""

from game.cinq_o.moves import Move, Rack
from game.cinq_o.rules import GOAL, State
from game.cinq_o.scoring import ROW_POINTS, HiLo
from game.cinq_o.tray import HI_LO, Place, Tray
from game.faces import DICE, without, write_faces
from game.match import Player
from scenes.platform.input.actions import Device
from scenes.platform.input.pad_labels import PadLabels
from scenes.play.board import Caption
from scenes.words.phrases import capital, counted

# The averages are measured, then rounded: see docs/computer-players.md.
LEVELS = {
    "easy": "Never banks. Averages 8 a turn",
    "normal": "Has a plan. Averages 10.7 a turn",
    "hard": "Never errs. Averages 11.8 a turn",
    "master": "Plays to win, exactly",
}
_HOW_TO_RACK = {
    Device.MOUSE: "Click a die to rack it",
    Device.TOUCH: "Tap a die to rack it",
    Device.KEYBOARD: "Enter racks a die, B banks it",
    Device.GAMEPAD: "{pad.press} racks a die, {pad.bank} banks it",
}


def the_sum(state: State) -> str:
    """The dice as they lie: "27 Hi is 6 points, times 3: 18"."""
    total, hi_lo = sum(state.dice), state.hi_lo
    points = counted(ROW_POINTS[hi_lo.row(total)], "point")
    return f"{total} {hi_lo.arrow} is {points}, times {hi_lo.times}: {state.points}"


def for_person(state: State, move: Rack, device: Device, pad: PadLabels) -> Caption:
    throw = f"{capital(_which_throw(state, move))}."
    if not move.faces and not state.throws_to_come(move):
        return Caption(the_sum(state), f"{throw} Rack a die, then score the turn.")
    if not move.faces:
        how = _HOW_TO_RACK[device].format(pad=pad)
        return Caption(the_sum(state), f"{throw} {how}. Rack at least one.")
    if state.ends_turn(move):
        return Caption(the_sum(state), "That ends the turn. Score it, or take a die back.")
    return Caption(the_sum(state), f"{throw} Roll throws {_loose(state, move)}.")


def for_computer(player: Player, state: State, so_far: Rack, intent: Move | None) -> Caption:
    if not isinstance(intent, Rack):
        return Caption(the_sum(state), f"{player.name}: {_which_throw(state, so_far)}.")
    if state.ends_turn(intent):
        return Caption(the_sum(state), f"{player.name} takes the {state.points}.")
    lock = " and locks the Hi/Lo die" * intent.lock
    return Caption(
        the_sum(state), f"{player.name} racks the {write_faces(intent.faces, '-')}{lock}."
    )


def say(state: State, move: Move) -> str:
    if not isinstance(move, Rack):
        return "roll"
    if state.ends_turn(move):
        return f"rack all for {state.points}"
    banked = without(move.bank, without(state.bank, move.faces))
    bank = f", bank {write_faces(banked, '-')}" if banked else ""
    return f"rack {write_faces(move.faces, '-')}{bank}{', lock' * move.lock}"


def aloud(throw: str, tray: Tray) -> list[str]:
    def at(place: Place) -> str:
        faces = [str(tray.faces[n]) for n in range(DICE) if tray.places[n] is place]
        return ", ".join(faces) or "empty"

    hi_lo, locked = HiLo(tray.faces[HI_LO]), tray.places[HI_LO] is Place.RACK
    return [
        f"{throw}: {', '.join(map(str, tray.faces[:DICE]))}, {hi_lo.arrow} times {hi_lo.times}",
        f"Rack {at(Place.RACK)}. Bank {at(Place.BANK)}. Hi/Lo {'locked' if locked else 'free'}",
    ]


def scored(name: str, before: State, after: State) -> str:
    last_round = max(after.totals) >= GOAL and not after.finished
    sentence = f"{name} scored {before.points} with {sum(before.dice)} {before.hi_lo.arrow}."
    return f"{sentence} This is the last round!" if last_round else sentence


def _which_throw(state: State, move: Rack) -> str:
    to_come = state.throws_to_come(move)
    return f"throw {state.throws} of {state.throws + to_come}" if to_come else "last throw"


def _loose(state: State, move: Rack) -> str:
    count = DICE - len(state.rack + move.faces + move.bank)
    dice = f"{count} {'die' if count == 1 else 'dice'}"
    if state.locked or move.lock:
        return dice
    return f"{dice} and the Hi/Lo die" if count else "the Hi/Lo die alone"
