"""What there is to know about a unit in order to draw it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Looks:
    name: str
    #: Its Move is 0.
    building: bool = False
    air: bool = False
    #: Water or Semi-water.
    swims: bool = False
    water_only: bool = False
    #: It has an attack with a range of an inch or less.
    melee: bool = False
    #: It has a longer attack.
    ranged: bool = False
    #: Damage radius.
    blast: bool = False
    #: Transport.
    carries: bool = False
    #: A transport with a range.
    throws: bool = False
    magic: bool = False
    provides: bool = False
    #: Heal.
    mends: bool = False
    powers_up: bool = False
    #: A building that makes units.
    builds: bool = False
    #: Size 2 or more.
    big: bool = False
