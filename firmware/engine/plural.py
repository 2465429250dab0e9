"""A number with its noun."""


def counted(count: int, one: str, many: str = "") -> str:
    """Such as `1 try` or `2 tries`."""
    return f"{count} " + (one if count == 1 else many or one + "s")
