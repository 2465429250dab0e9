"""Looks at the real handheld for what the model cannot predict."""

import re
import struct
import zlib
from base64 import b64decode

PATIENCE_MS = 10_000  # for any thinking

_RECORD = re.compile(rb"([\x80-\xfe])((?:[A-Za-z0-9+/=]{4})+)")
_START, _MATCH_START, _RACE = 12, 13, 21


class Witness:
    def __init__(self, device):
        self._device = device
        self._seen = {}

    def read(self, pattern):
        """Waits for it to be on the screen, and gives the match."""
        return self._await(lambda: re.search(pattern, self._device.screen), pattern)

    def sees(self, words):
        """For what depends on how soon the key came."""
        return words in self._device.screen

    def pause(self):
        """For thinking that shows no sign."""
        self._device.wait(300)

    def dealt(self):
        """The number and the secret of the latest game, from the save."""
        return struct.unpack_from("<Ii", self._latest_game()[0][1], 7)

    def computers_tries(self):
        """From the save, since there may be no OLED."""
        races = self._await(
            lambda: [body for kind, body in self._latest_game() if kind == _RACE], "a saved race"
        )
        return races[0][1]

    def as_ever(self, question, answer):
        """Gives the answer, which must be the one that this question has always had."""
        assert self._seen.setdefault(question, answer) == answer, f"{question} is now {answer}"
        return answer

    def _await(self, look, what):
        for _ in range(PATIENCE_MS // 50):
            if found := look():
                return found
            self._device.wait(50)
        raise AssertionError(f"Waited in vain for {what} at\n{self._device.screen}")

    def _latest_game(self):
        """The kinds and bodies of the whole records from its start on."""
        records = []
        for marker, text in reversed(_RECORD.findall(self._device.kit.flash.data)):
            data = b64decode(text + b"==") if re.fullmatch(rb"[^=]+={0,2}", text) else b""
            if data[-4:] == struct.pack("<I", zlib.crc32(marker + data[:-4])):
                records.insert(0, (marker[0] - 0x80, data[:-4]))
                if records[0][0] in (_START, _MATCH_START):
                    return records
        raise AssertionError("The save has no game")
