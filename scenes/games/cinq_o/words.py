"""The captions of a game of Cinq-O."""

from game.cinq_o.moves import Move, Rack
from game.cinq_o.rules import GOAL, State
from game.cinq_o.scoring import ROW_POINTS, HiLo
from game.cinq_o.tray import HI_LO, Place, Tray
from game.faces import DICE, without
from game.match import AnyMatch, Player
from scenes.platform.input.actions import Device
from scenes.platform.input.pad_labels import PadLabels
from scenes.play.board import Caption
from scenes.words import N_, _, ngettext
from scenes.words.names import is_you, name_of
from scenes.words.phrases import dice_in_words, listed

_HOW_TO_RACK = {
    Device.MOUSE: N_("Click at least one die, to rack it."),
    Device.TOUCH: N_("Tap at least one die, to rack it."),
    Device.KEYBOARD: N_("Enter racks a die, B banks it. Rack at least one."),
    Device.GAMEPAD: N_("{press} racks a die, {bank} banks it. Rack at least one."),
}
# By whether dice are banked, and whether the Hi/Lo die is locked.
_RACK_MOVES = {
    (False, False): N_("rack {faces}"),
    (False, True): N_("rack {faces}, lock"),
    (True, False): N_("rack {faces}, bank {banked}"),
    (True, True): N_("rack {faces}, bank {banked}, lock"),
}


def arrow(hi_lo: HiLo) -> str:
    return _("Hi") if hi_lo.high else _("Lo")


def hi_lo_face(hi_lo: HiLo) -> str:
    return _("{arrow} times {times}", arrow=arrow(hi_lo), times=hi_lo.times)


def under_sum(match: AnyMatch, total: int, hi_lo: HiLo) -> str:
    if HiLo.HI1.row(total) < HiLo.LO1.row(total) and not hi_lo.high:
        return _("a total of {total} is Hi, but the die says Lo", total=total)
    if HiLo.LO1.row(total) < HiLo.HI1.row(total) and hi_lo.high:
        return _("a total of {total} is Lo, but the die says Hi", total=total)
    if not match.state.throws:
        seat = match.steps[-1].before.seat
        if is_you(match, seat):
            return _("you scored on a total of {total}", total=total)
        name = name_of(match.players[seat])
        return _("{name} scored on a total of {total}", name=name, total=total)
    if match.player.is_human:
        return _("if you stop now, on a total of {total}", total=total)
    return _("so far, on a total of {total}", total=total)


def for_person(state: State, move: Rack, device: Device, pad: PadLabels) -> Caption:
    if move.faces and state.ends_turn(move):
        return Caption(_("All set!"), _("Score it, or take a die back."))
    if not (to_come := state.throws_to_come(move)):
        return Caption(_("Last roll"), _("Rack a die, then score the turn."))
    headline = _("Roll {roll} of {rolls}", roll=state.throws, rolls=state.throws + to_come)
    if move.faces:
        return Caption(headline, _what_roll_throws(state, move))
    return Caption(headline, _(_HOW_TO_RACK[device], **pad.names()))


def for_computer(player: Player, state: State, so_far: Rack, intent: Move | None) -> Caption:
    name, rolls = name_of(player), state.throws + state.throws_to_come(so_far)
    headline = _("{name}: roll {roll} of {rolls}", name=name, roll=state.throws, rolls=rolls)
    if not isinstance(intent, Rack):
        return Caption(headline)
    if state.ends_turn(intent):
        return Caption(_("{name} takes {points}", name=name, points=state.points))
    message = N_("Racking {faces}.")
    if intent.lock:
        message = N_("Racking {faces}, and locking the Hi/Lo die.")
    return Caption(headline, _(message, faces=dice_in_words(intent.faces)))


def say(state: State, move: Move) -> str:
    if not isinstance(move, Rack):
        return _("roll")
    if state.ends_turn(move):
        return _("rack all for {points}", points=state.points)
    banked = dice_in_words(without(move.bank, state.bank))
    return _(_RACK_MOVES[bool(banked), move.lock], faces=_racked(state, move), banked=banked)


def speech(tray: Tray, state: State) -> tuple[str, str]:
    def at(place: Place) -> str:
        return listed(tray.faces[n] for n in range(DICE) if tray.places[n] is place)

    rack, bank = at(Place.RACK), at(Place.BANK)
    places = (
        _("Rack {faces}", faces=rack) if rack else _("Rack empty"),
        _("Bank {faces}", faces=bank) if bank else _("Bank empty"),
        _("Hi/Lo locked") if tray.places[HI_LO] is Place.RACK else _("Hi/Lo free"),
        _spoken_sum(state),
    )
    return listed([*tray.faces[:DICE], hi_lo_face(HiLo(tray.faces[HI_LO]))]), ". ".join(places)


def spoken_die(tray: Tray, position: int) -> str:
    face, place = tray.faces[position], tray.places[position]
    if position == HI_LO:
        locked = place is Place.RACK
        message = N_("Hi/Lo die: {face}, locked") if locked else N_("Hi/Lo die: {face}")
        return _(message, face=hi_lo_face(HiLo(face)))
    message = {
        Place.TABLE: N_("Die {number}: {face}, on the table"),
        Place.BANK: N_("Die {number}: {face}, in the Bank"),
        Place.RACK: N_("Die {number}: {face}, in the Rack"),
    }[place]
    return _(message, number=position + 1, face=face)


def last_turn(match: AnyMatch) -> str:
    before, after = match.steps[-1].before, match.state
    message = N_("{name} scored {points}.")
    if is_you(match, before.seat):
        message = N_("You scored {points}.")
    sentences = [_(message, name=name_of(match.players[before.seat]), points=before.points)]
    if max(after.totals) >= GOAL and not after.finished:
        sentences.append(_("This is the last round!"))
    return " ".join(sentences)


def _racked(state: State, move: Rack) -> str:
    """The table's dice are meant first, as the hint's arrows mean them."""
    leaving = without(state.bank, move.bank)
    thrown_again = without(state.bank + state.table, move.faces + move.bank)
    if set(leaving).isdisjoint(thrown_again):
        return dice_in_words(move.faces)
    from_bank = _("{faces} from the Bank", faces=dice_in_words(leaving))
    return from_bank if leaving == move.faces else f"{dice_in_words(move.faces)} ({from_bank})"


def _spoken_sum(state: State) -> str:
    total, hi_lo = sum(state.dice), state.hi_lo
    return _(
        "A total of {total}, going {arrow}, pays {points} times {times}, which is {score}",
        total=total,
        arrow=arrow(hi_lo),
        points=ROW_POINTS[hi_lo.row(total)],
        times=hi_lo.times,
        score=state.points,
    )


def _what_roll_throws(state: State, move: Rack) -> str:
    count = DICE - len(state.rack + move.faces + move.bank)
    if state.locked or move.lock:
        return ngettext("Ready to roll {count} die.", "Ready to roll {count} dice.", count)
    if not count:
        return _("Ready to roll the Hi/Lo die alone.")
    return ngettext(
        "Ready to roll {count} die and the Hi/Lo die.",
        "Ready to roll {count} dice and the Hi/Lo die.",
        count,
    )
