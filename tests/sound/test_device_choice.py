import numpy as np
import pytest

from voiceclock.desktop.devices.device_choice import Device, choose
from voiceclock.desktop.devices.sound_card import Wanted
from voiceclock.desktop.devices.streams import BLOCK_BYTES, Played, QuietBatch
from voiceclock.sound.channels import Downmix


def chosen(wanted, speakers, microphones):
    """The first of each list is the default."""
    lists = ([Device(name, name, name == names[0]) for name in names] for names in (speakers, microphones))
    return choose(wanted, *lists)


def test_part_of_a_name_chooses_and_a_lost_name_falls_back():
    speaker, microphone = chosen(Wanted("hdmi", "usb"), ["Speakers"], ["MacBook Microphone", "USB Headset"])
    assert (speaker.device, speaker.not_found, microphone.device.name) == (Device(""), "hdmi", "USB Headset")


def test_pulseaudios_stand_ins_are_not_devices():
    assert [each.device for each in chosen(Wanted(), ["Dummy Output"], ["Monitor of Dummy Output"])] == [
        None
    ] * 2


@pytest.mark.parametrize("own_sound", ["Monitor of Speakers", "Stereo Mix (Realtek)"])
def test_an_input_that_hears_only_the_game_gives_way_unless_it_was_named(own_sound):
    inputs = [own_sound, "Monitor of HDMI", "Built in"]
    microphone = chosen(Wanted(), ["Speakers", "HDMI"], inputs)[1]
    assert (microphone.device.name, microphone.stand_in) == ("Built in", True)
    assert chosen(Wanted("", own_sound), ["Speakers"], inputs)[1].device.name == own_sound


def test_a_named_device_is_opened_again_when_it_returns_or_the_default_moves():
    def microphone(*names):
        return chosen(Wanted("", "usb"), ["Speakers"], names)[1]

    assert microphone("Built in", "USB").same_as(microphone("Built in", "USB", "Webcam"))
    assert not microphone("Built in").same_as(microphone("Built in", "USB"))
    assert not microphone("Built in", "USB").same_as(microphone("AirPods", "USB"))


@pytest.mark.parametrize(("gains", "kept"), [((1, 1), 1), ((1, -1), 1), ((-0.5, 1), 0.75), ((1, 0), 0.5)])
def test_channels_add_up_whichever_way_they_are_wired(gains, kept):
    sound, downmix = np.sin(np.arange(512, dtype=np.float32)), Downmix(2)
    first, second = (downmix(np.outer(sound, gains).astype(np.float32)) for _ in range(2))
    assert np.abs(first).max() == pytest.approx(kept, rel=0.01)
    assert np.array_equal(first, second)


def test_what_was_played_keeps_in_step_and_a_backlog_is_dropped():
    played, taken = Played(), []
    for number in range(1, 200):
        played.add(bytes([number]) * BLOCK_BYTES)
        if not 50 <= number < 60:  # the microphone loses ten blocks
            taken.append(number - played.take(BLOCK_BYTES)[0])
    assert (set(taken[:49]), taken[50], set(taken[-50:])) == ({0}, 10, {0})


def test_a_still_room_goes_in_batches_and_a_sound_goes_at_once_with_nothing_lost():
    batch, hiss, word = (
        QuietBatch(),
        np.full(64, 50, np.int16).tobytes(),
        np.full(64, 900, np.int16).tobytes(),
    )
    passed = [batch.add(block, bytes(128)) for block in [hiss] * 105 + [word] + [hiss] * 40]
    assert sum(map(bool, passed[55:105])) == 5
    assert all(passed[105:])
    assert b"".join(each[0] for each in passed if each) == hiss * 105 + word + hiss * 40
