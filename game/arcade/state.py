"""A run as the player sees it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from game.arcade.balance import Balance
from game.arcade.card import Card
from game.arcade.modifiers import Charm, Modifier, Moment, Payout, Twist
from game.arcade.summary import Summary
from game.five_dice import rules as five_dice
from game.five_dice.boxes import Box

FLOORS, RIVALS_A_FLOOR, TURNS_A_RIVAL = 3, 3, 3
RIVALS = FLOORS * RIVALS_A_FLOOR
HEARTS = 3
SLOTS, OFFERED = 5, 3


@dataclass(frozen=True, kw_only=True)
class State(five_dice.State):
    """Rivals and floors count from 0."""

    cards: tuple[Card]
    balance: Balance
    rival: int = 0
    # What each turn so far has paid.
    paid: tuple[int, ...] = ()
    charms: tuple[Charm, ...] = ()
    # One for each floor that has been shown.
    twists: tuple[Twist, ...] = ()
    offer: tuple[Charm, ...] = ()
    # The charms that have changed a die in this turn.
    used: tuple[str, ...] = ()

    @property
    def card(self) -> Card:
        return self.cards[0]

    @property
    def floor(self) -> int:
        return self.rival // RIVALS_A_FLOOR

    @property
    def target(self) -> int:
        return self.balance.targets[self.rival]

    @property
    def made(self) -> int:
        """Points towards the target."""
        return self.made_against(self.rival)

    @property
    def turns_left(self) -> int:
        """Against this rival, with any turn that is under way."""
        return (self.rival + 1) * TURNS_A_RIVAL - len(self.paid)

    @property
    def twist(self) -> Twist | None:
        return self.twist_of(self.rival)

    @cached_property
    def awake(self) -> tuple[Charm, ...]:
        return self.charms[self.twist.sleeps if self.twist else 0 :]

    @cached_property
    def modifiers(self) -> tuple[Modifier, ...]:
        return (*self.awake, self.twist) if self.twist else self.awake

    @property
    def rolls(self) -> int:
        return five_dice.ROLLS + sum(modifier.rolls for modifier in self.modifiers)

    @property
    def moment(self) -> Moment:
        return Moment(TURNS_A_RIVAL + 1 - self.turns_left, self.throws, self.rolls_left)

    @cached_property
    def surpluses(self) -> tuple[int, ...]:
        """For each rival whose turns are all played: points over the target, or under it."""
        done = self.balance.targets[: len(self.paid) // TURNS_A_RIVAL]
        return tuple(self.made_against(rival) - target for rival, target in enumerate(done))

    @property
    def hearts(self) -> int:
        """A miss costs one, and the ninth takes them all."""
        misses = [surplus < 0 for surplus in self.surpluses]
        return 0 if len(misses) == RIVALS and misses[-1] else HEARTS - sum(misses)

    @property
    def finished(self) -> bool:
        return not self.turns_left and (self.rival == RIVALS - 1 or not self.hearts)

    @property
    def cleared(self) -> bool:
        return len(self.surpluses) == RIVALS and self.surpluses[-1] >= 0

    @property
    def heart_bonus(self) -> int:
        return self.hearts * self.balance.heart_bonus if self.finished else 0

    @property
    def totals(self) -> tuple[int, ...]:
        return (sum(self.paid) + self.heart_bonus,)

    @property
    def turns(self) -> tuple[int, ...]:
        return (len(self.paid),)

    @property
    def summary(self) -> Summary:
        beaten = {rival: over for rival, over in enumerate(self.surpluses) if over >= 0}
        families = Counter(charm.family for charm in self.charms)
        return Summary(
            cleared=int(self.cleared),
            reached=self.rival + 1,
            beaten=len(beaten),
            hearts=self.hearts,
            best_box=max(self.paid, default=0),
            twists_beaten=sum(self.twist_of(rival) is not None for rival in beaten),
            charms=len(self.charms),
            families=len(families),
            most_of_a_family=max(families.values(), default=0),
            closest=min(beaten.values(), default=-1) + 1,
            zeros=self.paid.count(0),
        )

    def parts(self, seat: int) -> tuple[int, ...]:
        return tuple(self.summary)

    def made_against(self, rival: int) -> int:
        return sum(self.paid[rival * TURNS_A_RIVAL : (rival + 1) * TURNS_A_RIVAL])

    def twist_of(self, rival: int) -> Twist | None:
        """A floor's last rival has one. It is None, too, until that floor has been shown."""
        floor, place = divmod(rival, RIVALS_A_FLOOR)
        return (
            self.twists[floor] if place == RIVALS_A_FLOOR - 1 and floor < len(self.twists) else None
        )

    def payout(self, box: Box) -> Payout:
        """What the dice would pay in `box`. Previews and scores both come from here."""
        dice, moment = self.dice, self.moment
        hits = ((each, each.hits(box, dice) * each.per(moment)) for each in self.modifiers)
        return Payout.of(self.card.points(box, dice), hits)

    def pays(self, box: Box) -> int:
        return self.payout(box).points
