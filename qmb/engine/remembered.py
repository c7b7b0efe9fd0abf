"""What a box keeps from one room to the next."""

from typing import Self

from msgspec import Raw, Struct

from .audience import Audience, AudienceName
from .room import Options, Room, Saved, Setup
from .view import TvSettings
from .wifi import Wifi


class Remembered(Struct, frozen=True, kw_only=True):
    audience: AudienceName = "everything"
    lock: AudienceName | None = None
    host_needs_pin: bool = False
    wifi: Wifi | None = None
    options: Options = Options()
    tv: TvSettings = TvSettings()
    #: Each game's timers, and the host's own copies of presets.
    settings: dict[str, Raw] = {}
    saved: dict[str, Saved] = {}

    @classmethod
    def of(cls, room: Room) -> Self:
        return cls(
            audience=room.audience.chosen,
            lock=room.audience.lock,
            host_needs_pin=room.host_needs_pin,
            wifi=room.wifi,
            options=room.options,
            tv=room.tv,
            settings=room.setup.lasting,
            saved=room.setup.saved,
        )

    def furnish(self, room: Room) -> Room:
        """Changes `room`, which is new or a draft's."""
        room.audience = Audience(self.audience, self.lock, room.audience.left_out)
        room.options, room.host_needs_pin = self.options, self.host_needs_pin
        room.tv, room.wifi = self.tv, self.wifi
        room.setup = Setup(game=room.setup.game, lasting=self.settings, saved=self.saved)
        return room
