"""Words for the screen about a syntax error, in a file that somebody has edited on the drive."""


def in_words(traceback: str) -> tuple[str, ...]:
    """The traceback's last place is the one that the compiler has stopped at."""
    path, _, rest = traceback.rpartition('File "')[2].partition('", line ')
    folder_and_file = "/".join(path.replace("\\", "/").split("/")[-2:])
    return f"Syntax error in line {rest.split()[0]} of", folder_and_file, "Correct it and save it."
