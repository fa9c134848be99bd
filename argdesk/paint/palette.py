"""The colours of the window and of exported figures."""

from dataclasses import dataclass

from argdesk.domain.argument import Relation, Speaker


@dataclass(frozen=True, eq=False)
class Palette:
    """A set of colours, each as "#rrggbb"."""

    paper: str
    """The fill of cards, pages and text panes."""
    background: str
    """What lies behind cards and panes."""
    ink: str
    """Ordinary text."""
    muted: str
    rule: str
    """Dividing lines."""
    outline: str
    accent: str
    on_accent: str
    result: str
    """The fill of the result's card."""
    support: str
    attack: str
    caution: str
    speakers: dict[Speaker, str]

    def of(self, relation: Relation) -> str:
        return self.support if relation is Relation.SUPPORT else self.attack


def blend(colour: str, ground: str, share: float) -> str:
    """The opaque colour of `colour` laid over `ground` with an opacity of `share`, from 0 to 1."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(ground[1:]), strict=True)
    return "#" + bytes(round(over * share + under * (1 - share)) for over, under in pairs).hex()


LIGHT = Palette(
    paper="#ffffff",
    background="#f4f5f8",
    ink="#1b2130",
    muted="#5d677c",
    rule="#dcdfe6",
    outline="#a9b1c1",
    accent="#2461c8",
    on_accent="#ffffff",
    result="#1f3b70",
    support="#187a5a",
    attack="#c0332e",
    caution="#9a5b00",
    speakers={
        Speaker.COURT: "#2461c8",
        Speaker.APPLICANT: "#7c45bd",
        Speaker.RESPONDENT: "#ab5a06",
        Speaker.THIRD_PARTY: "#0b7a8a",
        Speaker.EARLIER_BODY: "#66730f",
        Speaker.SEPARATE_OPINION: "#b3367f",
        Speaker.UNATTRIBUTED: "#5d677c",
        Speaker.ANALYST: "#3d4a63",
    },
)

DARK = Palette(
    paper="#1f232c",
    background="#171a21",
    ink="#e5e8ef",
    muted="#9ba4b7",
    rule="#333947",
    outline="#586176",
    accent="#78a9ff",
    on_accent="#10141c",
    result="#28467e",
    support="#52c79c",
    attack="#ff8379",
    caution="#f2c063",
    speakers={
        Speaker.COURT: "#78a9ff",
        Speaker.APPLICANT: "#c09af5",
        Speaker.RESPONDENT: "#f0ad5c",
        Speaker.THIRD_PARTY: "#5ccbdb",
        Speaker.EARLIER_BODY: "#bccb62",
        Speaker.SEPARATE_OPINION: "#f58fc8",
        Speaker.UNATTRIBUTED: "#9ba4b7",
        Speaker.ANALYST: "#c5cddd",
    },
)
