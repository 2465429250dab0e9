"""Ways to watch a bench more closely than a player could, and to hurry it."""


def watch(device, part, method):
    """A list that gains the time and the arguments of each call, such as a write to the OLED."""
    calls, real = [], getattr(part, method)

    def noted(*arguments):
        calls.append((device.clock.ms, *arguments))
        return real(*arguments)

    setattr(part, method, noted)
    return calls


def skip(device, ms):
    """Lets a long time pass in one step of the firmware's loop."""
    device.clock.advance(ms)
    device.wait(200)


def queue(device, keys):
    """Has the keypad scan these while the firmware's loop is held up."""
    for key in keys:
        device.hold(key)
        device.clock.advance(20)
        device.release(key)
        device.clock.advance(20)


def ms_until(device, happened, most_ms, step_ms=20):
    began = device.clock.ms
    while not happened():
        assert device.clock.ms - began < most_ms, device.screen
        device.wait(step_ms)
    return device.clock.ms - began
