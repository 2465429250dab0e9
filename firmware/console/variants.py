"""What the text games say under each variant."""


class Plain:
    """The usual words. A variant's class has those that differ. None is a line left unsaid."""

    rule: str | None = None  # what a player who knows the classic game has to be told
    order = "no special order"
    # Where the computer guesses.
    my_rule: str | None = None
    how = "as black, then white, such as 1 2"
    question = "Black and white"
    example = "1 2, 1 black 2 white, XOO and +-- are all the same score"


class Starter(Plain):
    """The marks go by place."""

    rule = "The marks are in order, one for each place: X is black, O white, a dot neither."
    order = "the order of the guess"
    my_rule = rule
    how = "with marks such as X{}O, place by place"
    question = "Marks"
    example = "Go place by place: X for black, O for white, a dot for neither"


class Hard(Plain):
    """A guess must fit."""

    rule = "Every guess must fit all the scores so far."
    my_rule = "Each of my guesses will fit all your scores so far."


class Dodge(Plain):
    """The maker has no secret."""

    rule = "I will dodge: I have no secret, and give the score that leaves the most codes."
    my_rule = "Dodging is the maker's part, so I guess as in the classic game."


WORDS = (Plain, Starter, Hard, Dodge)  # by the variant's number
