"""What the MC has said tonight."""


class Memory:
    """This one lasts as long as the process. The hub's is written down."""

    def __init__(self) -> None:
        #: Each line before its blanks were filled.
        self.said: set[str] = set()
        #: When he last spoke, by the room's clock.
        self.spoke_at: int | None = None

    def note(self, text: str, now: int) -> None:
        self.said.add(text)
        self.spoke_at = now

    def forget(self) -> None:
        self.said, self.spoke_at = set(), None
