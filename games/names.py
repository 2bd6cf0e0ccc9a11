"""Names for players who have not given one. They need not be unique."""

import random

_QUALITIES = (
    *("Bold", "Brave", "Bright", "Calm", "Canny", "Cheerful", "Clever", "Daring"),
    *("Deft", "Eager", "Gallant", "Gentle", "Jolly", "Keen", "Lively", "Lucky"),
    *("Merry", "Nimble", "Patient", "Plucky", "Quiet", "Steady", "Sunny", "Wise"),
)
_CREATURES = (
    *("Badger", "Crane", "Curlew", "Dolphin", "Falcon", "Finch", "Fox", "Hare"),
    *("Hedgehog", "Heron", "Kestrel", "Lark", "Lynx", "Marten", "Otter", "Owl"),
    *("Panda", "Penguin", "Puffin", "Raven", "Robin", "Seal", "Swan", "Wren"),
)


def friendly_name() -> str:
    return f"{random.choice(_QUALITIES)} {random.choice(_CREATURES)}"
