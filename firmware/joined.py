"""Where each screen is, if not in its own file.

`deploy` joins the screens into a few files, and fills this table in for the board.
"""

JOINED: dict[str, str] = {}
